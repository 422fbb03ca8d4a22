"""A picture as an entry. The picture reader is an extra, and is imported only when it is needed."""

from ..errors import PuzzleError
from .entry import Entry


def read_picture(content: bytes, genre: str | None) -> Entry:
    try:
        from ..pictures.reading import read_board
    except ImportError as error:
        raise PuzzleError(
            "reading a picture needs an extra; install it with: pip install 'looptutor[pictures]'"
        ) from error
    reading = read_board(content, genre)
    return Entry(1, reading.puzzle, warnings=reading.warnings, marks=reading.marks, doubts=reading.doubts)
