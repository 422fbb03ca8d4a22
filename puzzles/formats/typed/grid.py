"""The plain form of a grid: an optional title, an optional line `ROWS COLUMNS`, then one line for each row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE, Puzzle, check_size
from ..text import EXPECTED, Line, quoted, uncommented
from .alphabets import is_cell
from .cells import MAX_ROW, Size, has_words, is_empty, plain, split, table_of
from .tables import Table, checked_table

_SIZE_LINE = re.compile(r' *"?([0-9]{1,9})"?(?: *([x×]) *| *[,;\t] *| +)"?([0-9]{1,9})[\s,;"]*', re.IGNORECASE)
_NUMBERED = re.compile(r"\s*(?:no|nr|№)\.? ?[0-9]+[\s,;]*", re.IGNORECASE)
_LONG_ROW = 9
_AFTER_THE_GRID = re.compile(r"\[?(solution|moves|end)\]?:?", re.IGNORECASE)


class PlainGrid(NamedTuple):
    line: int
    table: Table
    titles: Sequence[Line]
    is_sized: bool


def to_grid(puzzle: Puzzle) -> str:
    """The puzzlekit form, without a final line break."""
    return "\n".join([f"{puzzle.rows} {puzzle.cols}", *map(" ".join, puzzle.grid)])


def plain_grid(lines: Sequence[Line]) -> PlainGrid:
    lines = list(takewhile(lambda line: not _AFTER_THE_GRID.fullmatch(line.text.strip(" \t,;")), uncommented(lines)))
    titles, notes = _words_at_start(lines), _words_at_start(lines[::-1])[::-1]
    lines = lines[len(titles) : len(lines) - len(notes)]
    if not lines:
        raise PuzzleError(EXPECTED + (f", but found {quoted(titles[0].text.strip())}" if titles else ""))
    # A mistyped first or last row can look like words, so none is skipped in silence.
    warnings = [
        f"line {line.number} is skipped as a {what}: {quoted(line.text.strip())}"
        for what, skipped in (("title", titles), ("note", notes))
        for line in [line for line in skipped if not is_empty(line)][:3]
    ]
    start = next((index for index, line in enumerate(lines) if not is_empty(line)), 0)
    size = _stated_size(lines[start:], below_empty_rows=start > 0)
    table = plain_table(lines[start + 1 :] if size else lines, size)
    if size is None:
        warnings += _doubts(lines, *table.shape)
    elif len(split(lines[start])) > 2 and max(size) <= 4 and _could_be_row(lines[start:]):
        warnings.append(f"line {lines[start].number} is read as the size, not as a row of clues")
    return PlainGrid(lines[0].number, replace(table, warnings=tuple(warnings)), titles, size is not None)


def plain_table(lines: Sequence[Line], size: Size | None) -> Table:
    """A grid with nothing round it. Without a `size`, the first row gives the width."""
    if size:
        check_size(*size)
    if surplus := [line for line in lines[MAX_SIDE:] if not (size and is_empty(line))]:
        raise PuzzleError(f"line {surplus[0].number}: a grid may have at most {MAX_SIDE} rows")
    return checked_table(table_of(lines[:MAX_SIDE], size), size)


def _words_at_start(lines: Sequence[Line]) -> list[Line]:
    """The leading lines of words, and the empty rows between them."""
    leading = list(takewhile(lambda line: is_empty(line) or (_is_words(line) and not _is_row(line, lines)), lines))
    while leading and is_empty(leading[-1]):
        leading.pop()
    return leading


def _is_words(line: Line) -> bool:
    """Whether the line has a word that is not just a run of cells, or is a puzzle's number."""
    text = line.text[:MAX_ROW]
    return bool(_NUMBERED.fullmatch(text)) or has_words(text)


def _is_row(line: Line, lines: Sequence[Line]) -> bool:
    """Whether a line with a word in it is a row all the same: half of it is cells, and it is as wide as the grid."""
    cells = split(Line(line.number, line.text[:MAX_ROW]))
    filled = [cell.text for cell in cells if cell.text]
    if len(cells) < 3 or 2 * sum(map(is_cell, filled)) < len(filled) or max(map(len, filled), default=0) < 3:
        return False
    middle = lines[len(lines) // 2]
    return middle is not line and len(cells) == len(split(middle))


def _stated_size(lines: Sequence[Line], below_empty_rows: bool) -> Size | None:
    if not (match := _SIZE_LINE.fullmatch(plain(lines[0]))):
        return None
    rows, cols = size = int(match[1]), int(match[3])
    shape = len(lines) - 1, len(split(lines[-1]))
    if match[2]:  # people write both 7x5 and 5x7 for one grid
        return shape if shape == (cols, rows) else size
    # Two clues can also be the first row of a grid. They are a size if they describe the rest.
    if max(size) > 4 or not _could_be_row(lines):
        return size
    filled = [line for line in lines[1:] if not is_empty(line)]
    if size == shape or (cols == shape[1] and len(filled) == rows and not below_empty_rows):
        return size
    return size if cols == shape[1] == 2 else None


def _could_be_row(lines: Sequence[Line]) -> bool:
    """Whether the first line has as many cells as the others."""
    return len(lines) > 1 and len({len(split(line)) for line in lines[:MAX_SIDE]}) == 1


def _doubts(lines: Sequence[Line], rows: int, cols: int) -> Iterator[str]:
    """What a size line would have settled."""
    gaps = [above.number for above, below in pairwise(lines) if below.number > above.number + 1]
    if gaps:
        yield f"the rows before and after line {gaps[0] + 1} are read as one grid"
    empty = [f"line {line.number}" for line in (lines[0], lines[-1]) if is_empty(line) and rows == len(lines)]
    if all(len(cells := split(line)) == cols and not cells[-1].text for line in lines):
        empty.append("the last column")
    if rows == 1 and cols >= _LONG_ROW:
        yield f"line {lines[0].number} is read as a board of one row"
    if empty:
        yield f"{empty[0]} is empty, and is read as cells without clues; a size line would settle where the grid ends"
    if _SIZE_LINE.fullmatch(plain(lines[0])) and cols > 2:
        yield f"line {lines[0].number} is read as a row of clues, since as a size it does not fit the rest"
