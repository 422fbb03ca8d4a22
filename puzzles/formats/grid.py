"""A text grid: an optional title, an optional line `ROWS COLUMNS`, then one line for each row."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, takewhile

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE, Puzzle, check_size
from .alphabets import ARROW, Cell, read_cells
from .entry import Entry
from .names import GENRE_BY_NAME
from .text import Line, quoted

Size = tuple[int, int]

_MAX_LINE = 20 * MAX_SIDE
_SIZE_LINE = re.compile(r"\s*([0-9]{1,9})[\s,;]+([0-9]{1,9})[\s,;]*")
_SPACED_CELL = re.compile(r"\S+")
_PACKED_CELL = re.compile(rf"{ARROW.pattern}|\S", re.IGNORECASE)
_SEPARATED_CELL = re.compile(r"(?:^|(?<=[,;\t]))[^,;\t]*")
_TITLE_WORD = re.compile(r"[^\W\d_]{3,}")
_AFTER_THE_GRID = re.compile(r"\s*\[?(solution|moves|end)\]?\s*", re.IGNORECASE)


def to_grid(puzzle: Puzzle) -> str:
    """The puzzlekit form, without a final line break."""
    return "\n".join([f"{puzzle.rows} {puzzle.cols}", *map(" ".join, puzzle.grid)])


def read_grid(lines: Sequence[Line], genre: str | None) -> Entry:
    lines = list(takewhile(lambda line: not _AFTER_THE_GRID.fullmatch(line.text), lines))
    titles = list(takewhile(_is_title, lines))
    lines = lines[len(titles) :]
    if not lines:
        found = f", but found {quoted(titles[0].text.strip())}" if titles else ""
        raise PuzzleError(f"expected a puzz.link URL or a text grid{found}")
    # A mistyped first row can look like a title, so none is skipped in silence.
    warnings = [f"line {title.number} is skipped as a title: {quoted(title.text.strip())}" for title in titles[:3]]
    size = _stated_size(lines)
    if size is None:
        gaps = [above.number for above, below in pairwise(lines) if below.number > above.number + 1]
        warnings += [f"the rows before and after line {gap + 1} are read as one grid" for gap in gaps[:1]]
    puzzle = read_rows(lines[1:] if size else lines, size, genre or _titled_genre(titles))
    return Entry(lines[0].number, puzzle, warnings=tuple(warnings))


def read_rows(lines: Sequence[Line], size: Size | None, genre: str | None) -> Puzzle:
    """A grid with nothing round it. Without a `size`, the first row gives the width."""
    if size:
        check_size(*size)
    if len(lines) > MAX_SIDE:
        raise PuzzleError(f"line {lines[MAX_SIDE].number}: a grid may have at most {MAX_SIDE} rows")
    if not lines:
        raise PuzzleError("the grid has no rows")
    table = [_split(line) for line in lines]
    rows, cols = size or (len(table), len(table[0]))
    for line, row in zip(lines, table, strict=True):
        if len(row) != cols:
            source = "the size says" if size else f"on line {lines[0].number}"
            raise PuzzleError(f"line {line.number}: the row has {len(row)} cells; expected {cols}, as {source}")
    if len(lines) != rows:
        line = lines[min(rows, len(lines) - 1)]
        raise PuzzleError(f"line {line.number}: the grid has {len(lines)} rows; expected {rows}, as the size says")
    genre, tokens = read_cells([cell for row in table for cell in row], genre)
    return Puzzle.from_cells(genre, rows, cols, tokens)


def _is_title(line: Line) -> bool:
    """Whether the line has a word that is not just a run of cells."""
    return any(len(set(word.lower()) - set("wbx")) > 1 for word in _TITLE_WORD.findall(line.text[:_MAX_LINE]))


def _titled_genre(titles: Sequence[Line]) -> str | None:
    words = (word.lower() for title in titles for word in _TITLE_WORD.findall(title.text))
    named = {GENRE_BY_NAME[word] for word in words if word in GENRE_BY_NAME}
    return named.pop() if len(named) == 1 else None


def _stated_size(lines: Sequence[Line]) -> Size | None:
    match = _SIZE_LINE.fullmatch(_plain(lines[0]))
    if not match:
        return None
    rows, cols = size = int(match[1]), int(match[2])
    # Two clues can also be the first row of a narrow grid. They are a size if they describe the rest.
    if max(size) <= 4 and (rows, cols) != (len(lines) - 1, len(_split(lines[-1]))):
        width = len(_split(lines[0]))
        if len(lines) > 1 and cols != width and all(len(_split(line)) == width for line in lines[:MAX_SIDE]):
            return None
    return size


def _plain(line: Line) -> str:
    """The line with full-width signs and unusual blanks in their ordinary form."""
    if len(line.text) > _MAX_LINE:
        raise PuzzleError(f"line {line.number} is too long for a row of at most {MAX_SIDE} cells")
    return unicodedata.normalize("NFKC", line.text)


def _split(line: Line) -> list[Cell]:
    text = _plain(line)
    words = text.split()
    if "," in text or ";" in text or ("\t" in text and (len(words) < 2 or " " not in text.strip())):
        pattern = _SEPARATED_CELL
    else:
        pattern = _SPACED_CELL if len(words) > 1 else _PACKED_CELL
    return [Cell(match[0].strip(' "'), line.number, match.start() + 1) for match in pattern.finditer(text)]
