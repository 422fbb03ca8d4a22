"""Paper sizes, and what the PDF fonts can draw."""

from collections.abc import Iterable
from itertools import groupby

from ..draw.fonts import FONT, can_draw

PAPERS = {"a4": (595.276, 841.89), "a5": (419.528, 595.276), "letter": (612.0, 792.0), "6x9": (432.0, 648.0)}
"""In points."""


def undrawable(text: str, font: str = FONT) -> str:
    return "".join(dict.fromkeys(c for c in text if not (c.isspace() or can_draw(c, font))))


def drawable(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, undrawable(text)), "?"))


def font_runs(text: str, *fonts: str) -> list[tuple[str, str]]:
    """Stretches of the text, each with the first of the fonts that draws it. What none draws becomes `?`."""
    known = [font for font in fonts if font]
    ours = next(font for font in (*known, FONT) if can_draw("?", font))
    signs = (next(((c, font) for font in known if can_draw(c, font)), ("?", ours)) for c in " ".join(text.split()))
    return [("".join(c for c, _ in run), font) for font, run in groupby(signs, lambda sign: sign[1])]


def font_warnings(texts: Iterable[str], own_font: str = "") -> list[str]:
    advice = "" if own_font else "; --font takes a font file that can"
    return [
        f"the PDF font cannot draw {missing!r} in {text!r}, so it shows '?' there{advice}"
        for text in dict.fromkeys(texts)
        if (missing := undrawable(undrawable(text), own_font or FONT))
    ]
