"""The one way in for every text: recognise its format, and hand it to that format's reader."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ..errors import PuzzleError
from ..puzzle import Puzzle
from .entry import Entry
from .grid import read_grid
from .janko import holds_janko, read_janko
from .links import holds_links, read_links
from .names import genre_id
from .pzprv3 import holds_pzprv3, read_pzprv3
from .text import Line, content_lines


def _read(lines: Sequence[Line], every_line: Sequence[Line], genre: str | None) -> Iterable[Entry]:
    """Files may mention a link, so they are tried before links. A grid has no sign of its own, so it comes last."""
    if holds_pzprv3(lines):
        return [read_pzprv3([line for line in every_line if line.number >= lines[0].number], genre)]
    if holds_janko(lines):
        return [read_janko(lines, genre)]
    if holds_links(lines):
        return read_links(lines, genre)
    return [read_grid(lines, genre)]


def read_entries(text: str | bytes, genre: str | None = None) -> Iterator[Entry]:
    """Each puzzle in `text`, or why it cannot be read. There is always at least one entry, and nothing is raised."""
    lines: list[Line] = []
    try:
        wanted = None if genre is None else genre_id(genre)
        every_line = content_lines(text)
        lines = [line for line in every_line if not line.text.lstrip().startswith("#")]
        if not any(line.text.strip() for line in lines) and not (lines and wanted):
            raise PuzzleError("the input is empty; expected a puzz.link URL or a text grid")
        yield from _read(lines, every_line, wanted)
    except PuzzleError as error:
        yield Entry(lines[0].number if lines else 1, error=str(error))


def read_puzzle(text: str | bytes, genre: str | None = None) -> Puzzle:
    """The one puzzle in `text`. Use `read_entries` to see its warnings too."""
    first, *others = islice(read_entries(text, genre), 2)
    for entry in (first, *others):
        if entry.error:
            raise PuzzleError(f"line {entry.line}: {entry.error}" if others else entry.error)
    if others:
        raise PuzzleError(f"line {others[0].line}: a second puzzle; expected only one")
    assert first.puzzle, "an entry without an error has a puzzle"
    return first.puzzle
