"""The one way in for every text and picture."""

from collections.abc import Iterator
from itertools import islice

from ..errors import PuzzleError
from ..pictures.signature import is_picture
from ..puzzle import Puzzle
from ..search.deadline import OutOfTimeError
from .entry import Entry
from .genre_names import genre_id
from .picture import BoardNumber, read_picture
from .proof import OUT_OF_TIME
from .text import as_text


def read_entries(
    text: str | bytes, genre: str | None = None, *, page: int | None = None, board: BoardNumber | None = None
) -> Iterator[Entry]:
    """Each puzzle in `text`, or why it cannot be read. There is always at least one entry, and nothing is raised.

    Of a PDF or a picture it gives one board, and says which. `page` and `board` pick another, counting from 1.
    """
    from .recognising import read_text  # the readers are many, and the first screen needs none

    try:
        wanted = None if genre is None else genre_id(genre)
        if isinstance(text, bytes) and is_picture(text):
            yield from read_picture(text, wanted, page, board)
        else:
            yield from read_text(as_text(text), wanted)
    except PuzzleError as error:
        yield Entry(1, error=str(error))
    except OutOfTimeError:
        yield Entry(1, error=OUT_OF_TIME)


def read_puzzle(text: str | bytes, genre: str | None = None) -> Puzzle:
    """The one puzzle in `text`. Use `read_entries` to see its warnings too."""
    first, *others = islice(read_entries(text, genre), 2)
    for entry in (first, *others):
        if entry.error:
            raise PuzzleError(f"line {entry.line}: {entry.error}" if others else entry.error)
    if others:
        raise PuzzleError(f"line {others[0].line}: a second puzzle; expected only one")
    return first.required_puzzle
