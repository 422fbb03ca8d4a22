"""Paper sizes, and what the PDF font can draw."""

from collections.abc import Iterable

PAPERS = {"a4": (595.276, 841.89), "a5": (419.528, 595.276), "letter": (612.0, 792.0)}
"""In points."""


def undrawable(text: str) -> str:
    from ..draw.fonts import can_draw  # slow to load, and the commands need `PAPERS` at once

    return "".join(dict.fromkeys(c for c in text if not (c.isspace() or can_draw(c))))


def drawable(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, undrawable(text)), "?"))


def font_warnings(texts: Iterable[str]) -> list[str]:
    return [
        f"the PDF font cannot draw {missing!r} in {text!r}, so it shows '?' there"
        for text in dict.fromkeys(texts)
        if (missing := undrawable(text))
    ]
