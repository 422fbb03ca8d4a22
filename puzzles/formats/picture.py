"""A picture as an entry. The picture reader is an extra, and is imported only when it is needed."""

from ..errors import PuzzleError
from ..pictures.signature import unread_kind
from .entry import Entry


def read_picture(content: bytes, genre: str | None) -> Entry:
    if kind := unread_kind(content):
        raise PuzzleError(f"this is {kind}; take a screenshot of the board, or save it as PNG, JPEG, WebP or GIF")
    try:
        from ..pictures.reading import read_board
    except ImportError as error:
        raise PuzzleError(
            "reading a picture needs an extra; install it with: pip install 'looptutor[pictures]'"
        ) from error
    reading = read_board(content, genre)
    return Entry(1, reading.puzzle, warnings=reading.warnings, marks=reading.marks, doubts=reading.doubts)
