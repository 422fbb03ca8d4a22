"""A picture's boards as entries. The picture reader is an extra, and is imported only when it is needed."""

from collections.abc import Iterator
from typing import Literal

from ..errors import PuzzleError
from ..pictures.pdf_pages import page_count
from ..pictures.signature import is_pdf
from .entry import Entry

BoardNumber = int | Literal["all"]


def read_picture(content: bytes, genre: str | None, page: int | None, board: BoardNumber | None) -> Iterator[Entry]:
    try:
        from ..pictures.picking import read_boards
    except ImportError as error:
        raise PuzzleError(
            "reading a picture needs an extra; install it with: pip install 'looptutor[pictures]'"
        ) from error
    for place, reading, notes in read_boards(content, genre, page, board):
        if isinstance(reading, PuzzleError):
            yield Entry(1, error=str(reading), warnings=tuple(notes), place=place)
        else:
            warnings = *notes, *reading.warnings
            yield Entry(1, reading.puzzle, warnings=warnings, marks=reading.marks, doubts=reading.doubts, place=place)


def pages_in(content: str | bytes) -> int:
    """One, unless it is a PDF."""
    return page_count(content) if isinstance(content, bytes) and is_pdf(content) else 1
