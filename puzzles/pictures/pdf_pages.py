"""The pages of a PDF as pixels, drawn by PDFium. Importing this needs no extra."""

from collections.abc import Generator
from contextlib import contextmanager
from threading import Lock
from typing import TYPE_CHECKING, Any

from ..errors import PuzzleError

if TYPE_CHECKING:
    from .pixels import Pixels

_SIDE = 2800
"""A cell of 3 mm on A4 is then 28 pixels wide."""
_ONE_AT_A_TIME = Lock()
"""PDFium is not safe in threads."""


def page_count(content: bytes) -> int:
    with _opened(content) as document:
        return len(document)


def page_pixels(content: bytes, number: int) -> "Pixels":
    """Pages count from 1."""
    with _opened(content) as document:
        page = document[number - 1]
        bitmap = page.render(scale=_SIDE / max(*page.get_size(), 1), rev_byteorder=True)
        pixels = bitmap.to_numpy()[..., :3].copy()
        bitmap.close()
        return pixels


@contextmanager
def _opened(content: bytes) -> Generator[Any]:
    try:
        import pypdfium2
    except ImportError as error:
        raise PuzzleError(
            "reading a PDF needs pypdfium2, from the pictures extra; or take a screenshot of the board"
        ) from error
    try:
        with _ONE_AT_A_TIME, pypdfium2.PdfDocument(content) as document:
            yield document
    except (pypdfium2.PdfiumError, ValueError) as error:
        cause = "needs a password" if "password" in str(error) else "is damaged or cut short"
        raise PuzzleError(f"the PDF {cause}; take a screenshot of the board") from error
