"""Paper sizes, and what the PDF font can draw."""

from collections.abc import Iterable

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
"""In points."""
_SYMBOLS = "↑→↓←"


def undrawable(text: str) -> str:
    return "".join(dict.fromkeys(c for c in text if c not in _SYMBOLS and not c.encode("cp1252", "ignore")))


def drawable(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, undrawable(text)), "?"))


def font_warnings(texts: Iterable[str]) -> list[str]:
    return [
        f"the PDF font cannot draw {missing!r} in {text!r}, so it shows '?' there"
        for text in dict.fromkeys(texts)
        if (missing := undrawable(text))
    ]
