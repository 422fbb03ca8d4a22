"""The fonts that a PDF embeds. Ours draw the Latin, Greek and Cyrillic alphabets."""

from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Any, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ...puzzles.errors import PuzzleError

_LARGEST = 100_000_000
FONT, BOLD = "SourceSansPro-Regular", "SourceSansPro-Bold"

_FONTS = [
    TTFont(name, BytesIO((files("font_source_sans_pro") / "files" / f"{name}.ttf").read_bytes()))
    for name in (FONT, BOLD)
]
for _font in _FONTS:
    pdfmetrics.registerFont(_font)  # pyright: ignore[reportUnknownMemberType]
pdfmetrics.registerFontFamily(FONT, FONT, BOLD, FONT, BOLD)  # pyright: ignore[reportUnknownMemberType]


def can_draw(character: str, font: str = FONT) -> bool:
    return ord(character) in cast("Any", pdfmetrics).getFont(font).face.charToGlyph


def load_font(path: Path) -> str:
    """Registers someone's own TrueType font, and gives its name."""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            raise PuzzleError(f"cannot read the font {path}: expected a .ttf file of at most {_LARGEST // 10**6} MB")
        content = path.read_bytes()
    except OSError as error:
        raise PuzzleError(f"cannot read the font {path}: {error.strerror}") from error
    name = f"own-{sha256(content).hexdigest()[:12]}"
    try:
        pdfmetrics.registerFont(TTFont(name, BytesIO(content)))  # pyright: ignore[reportUnknownMemberType]
    except Exception as error:  # a damaged file can fail anywhere in the parser
        raise PuzzleError(
            f"cannot use the font {path}: expected a .ttf or .ttc file with TrueType outlines that allows embedding"
        ) from error
    return name
