"""The puzzles that a pasted link, a grid or the name of a file may mean."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import Entry, read_entries
from ...puzzles.formats.sources import load
from ...puzzles.genres import GENRES
from ..story.titles import title_of

_MOST_LISTED = 500


class Candidates(NamedTuple):
    entries: list[Entry]
    question: str
    """What to ask if there is more than one."""
    labels: list[str]

    def chosen(self, index: int) -> Entry:
        if error := self.entries[index].error:
            raise PuzzleError(error)
        return self.entries[index]


def candidates_in(text: str) -> Candidates:
    """Raises `PuzzleError` if there is no puzzle to be had."""
    content = _content(text)
    entries = list(islice(read_entries(content), _MOST_LISTED))
    if not any(entry.puzzle for entry in entries):
        readings = [entry for genre in GENRES if (entry := next(read_entries(content, genre))).puzzle]
        if len(readings) < 2:
            raise PuzzleError(entries[0].error)
        names = [GENRES[entry.puzzle.genre].name for entry in readings if entry.puzzle]
        return Candidates(readings, "Which genre is this grid?", names)
    labels = [f"line {entry.line}: {title_of(entry.puzzle) if entry.puzzle else 'unreadable'}" for entry in entries]
    question = f"Which of the first {_MOST_LISTED} puzzles?" if len(entries) == _MOST_LISTED else "Which puzzle?"
    return Candidates(entries, question, labels)


def _content(text: str) -> str | bytes:
    """The file that `text` names, or else the text itself."""
    name = text.strip().strip("'\"")  # terminals quote the path of a dropped file
    if not name or "\n" in name or "\r" in name:
        return text
    with suppress(OSError, RuntimeError):  # text that cannot be a path
        path = Path(name).expanduser()
        if path.exists() and not path.is_file():  # a pipe would hang the app
            raise PuzzleError(f"{name} is not a file")
    file_name, content = load(name)
    return content if file_name else text
