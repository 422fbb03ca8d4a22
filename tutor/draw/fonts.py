"""The fonts that a PDF embeds. They draw the Latin, Greek and Cyrillic alphabets."""

from importlib.resources import files
from io import BytesIO
from typing import Any, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

FONT, BOLD = "SourceSansPro-Regular", "SourceSansPro-Bold"

_FONTS = [
    TTFont(name, BytesIO((files("font_source_sans_pro") / "files" / f"{name}.ttf").read_bytes()))
    for name in (FONT, BOLD)
]
for _font in _FONTS:
    pdfmetrics.registerFont(_font)  # pyright: ignore[reportUnknownMemberType]
pdfmetrics.registerFontFamily(FONT, FONT, BOLD, FONT, BOLD)  # pyright: ignore[reportUnknownMemberType]


def can_draw(character: str) -> bool:
    return all(ord(character) in cast("Any", font).face.charToGlyph for font in _FONTS)
