"""pzprv3 files: a puzzle with the player's marks."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product, takewhile
from typing import NamedTuple

from ..errors import PuzzleError
from ..genres import GENRES
from ..genres.looks import ALONG_SIDES
from ..marks import Mark, Spot, spot_name
from ..puzzle import MAX_SIDE, Puzzle, check_size
from .entry import Entry
from .genre_names import check_genre, genre_id
from .proof import fits_better_swapped, swapped
from .text import Line, quoted

_HEADERS = ("pzprv3", "pzprv3.1")
_EXTRAS = ("info:", "history:", "TrialData(", "http", "```")
_MOST_LINES = 5 * MAX_SIDE
_EDGES = {"0": None, "1": "line", "-1": "cross"}
_SHADING = {".": None, "#": "shaded", "+": "clear"}
_COLOURS = {"0": None, "1": "inside", "2": "outside"}
"""Players use either colour for the outside."""


class _MarkBlock(NamedTuple):
    rows: int
    cols: int
    kinds: Mapping[str, str | None]
    step: Spot | None = None
    """From an edge's first point to its second."""

    def spots(self, r: int, c: int) -> tuple[Spot, ...]:
        return ((r, c), (r + self.step[0], c + self.step[1])) if self.step else ((r, c),)


def _mark_blocks(genre_name: str, rows: int, cols: int, coloured: bool) -> list[_MarkBlock]:
    genre = GENRES[genre_name]
    if genre.lattice is ALONG_SIDES:
        edges = [_MarkBlock(rows, cols + 1, _EDGES, (1, 0)), _MarkBlock(rows + 1, cols, _EDGES, (0, 1))]
        return [_MarkBlock(rows, cols, _COLOURS), *edges] if coloured else edges
    edges = [_MarkBlock(rows, cols - 1, _EDGES, (0, 1)), _MarkBlock(rows - 1, cols, _EDGES, (1, 0))]
    return [_MarkBlock(rows, cols, _SHADING), *edges] if "shaded" in genre.mark_kinds else edges


def holds_pzprv3(lines: Sequence[Line]) -> bool:
    return any(map(_opens_file, lines))


def _opens_file(line: Line) -> bool:
    first, *others = (part.strip() for part in line.text.split("/", 2))
    return first in _HEADERS or (first.startswith("v:") and any(part in _HEADERS for part in others[:1]))


def read_pzprv3(lines: Sequence[Line], wanted: str | None) -> Entry:
    """`lines` must still hold those that start with `#`, which is a shaded cell here."""
    if not (starts := [index for index, line in enumerate(lines) if _opens_file(line)]):
        raise PuzzleError(f"expected {' or '.join(_HEADERS)} as the first line")
    start, *others = starts
    if others:
        raise PuzzleError(f"line {lines[others[0]].number}: a second 'pzprv3'; expected one puzzle a file")
    start -= start > 0 and lines[start - 1].text.lstrip().startswith("v:")
    own = takewhile(lambda line: not line.text.lstrip().startswith(_EXTRAS), lines[start:])
    pieces = (Line(line.number, part.strip()) for line in own for part in line.text.split("/") if part.strip())
    parts = list(islice(takewhile(lambda part: not part.text.startswith(_EXTRAS), pieces), _MOST_LINES))
    if parts[0].text.startswith("v:"):
        raise PuzzleError("this file is marked 'v:', a variant with extra rules; only the standard rules are supported")
    if len(parts) < 4 or not all(re.fullmatch(r"[0-9]{1,6}", part.text) for part in parts[2:4]):
        raise PuzzleError(f"line {parts[0].number}: expected the genre, the rows and the columns after 'pzprv3'")
    genre, rows, cols = genre_id(parts[1].text), int(parts[2].text), int(parts[3].text)
    check_genre(genre, wanted)
    check_size(rows, cols)
    if len(parts) > 4 and (variant := GENRES[genre].link_code.variant_flags.get(parts[4].text)):
        raise PuzzleError(f"line {parts[4].number}: this is a variant in which {variant}; it is not supported")
    rest, clues = iter(parts[4:]), GENRES[genre].file_code
    cells: list[str] = []
    for line, column, token in _tokens(rest, rows, cols):
        if (clue := clues.read(token)) is None:
            raise _unexpected(line, column, token, clues.expected)
        cells.append(clue)
    if len(cells) < rows * cols:
        raise PuzzleError(f"line {parts[-1].number}: the file ends after {len(cells) // cols} of {rows} rows of clues")
    puzzle = Puzzle.from_cells(genre, rows, cols, cells)
    blocks = _mark_blocks(genre, rows, cols, coloured=parts[0].text == _HEADERS[1])
    marks = [mark for block in blocks for mark in _read_marks(rest, block, puzzle)]
    cut_off = 0 < len(parts) - 4 - rows < sum(block.rows for block in blocks if block.cols)
    warnings = ("the player's marks end early; was the text cut off?",) if cut_off else ()
    if fits_better_swapped(puzzle, marks):
        marks = swapped(marks)
        warnings += ("colour 1 is read as outside the loop and colour 2 as inside, which fits the clues better",)
    return Entry(parts[0].number, puzzle, warnings=warnings, marks=tuple(marks))


def to_pzprv3(puzzle: Puzzle, marks: Iterable[Mark] = ()) -> str:
    """Of the notes, only Slitherlink's colours can be written."""
    marks, genre = set(marks), GENRES[puzzle.genre]
    coloured = genre.lattice is ALONG_SIDES  # the format colours cells, and only there are they tiles
    rows = [[genre.file_code.write(clue) for clue in row] for row in puzzle.grid]
    for block in _mark_blocks(puzzle.genre, puzzle.rows, puzzle.cols, coloured):
        blank = next(iter(block.kinds))
        for r in range(1, block.rows + 1):
            spots = (block.spots(r, c) for c in range(1, block.cols + 1))
            rows.append([next((t for t, kind in block.kinds.items() if (kind, at) in marks), blank) for at in spots])
    head = [_HEADERS[coloured], genre.link_code.link_name, str(puzzle.rows), str(puzzle.cols)]
    return "\n".join([*head, *("".join(f"{token} " for token in row) for row in rows)]) + "\n"


def _tokens(lines: Iterator[Line], rows: int, cols: int) -> Iterator[tuple[Line, int, str]]:
    for _, line in zip(range(rows if cols else 0), lines, strict=False):
        if len(tokens := line.text.split()) != cols:
            raise PuzzleError(f"line {line.number}: a row of {len(tokens)} entries; expected {cols}")
        yield from ((line, column, token) for column, token in enumerate(tokens, 1))


def _read_marks(lines: Iterator[Line], block: _MarkBlock, puzzle: Puzzle) -> Iterator[Mark]:
    genre = GENRES[puzzle.genre]
    places = product(range(1, block.rows + 1), range(1, block.cols + 1))
    for (line, column, token), place in zip(_tokens(lines, block.rows, block.cols), places, strict=False):
        if token not in block.kinds:
            raise _unexpected(line, column, token, ", ".join(block.kinds))
        kind, spots = block.kinds[token], block.spots(*place)
        walls = [spot for spot in spots if spot in puzzle.clues and genre.blocks(puzzle.clues[spot])]
        if walls and kind in ("line", "shaded"):
            what = "a line enters" if kind == "line" else "shading covers"
            raise PuzzleError(f"line {line.number}, column {column}: {what} the clue at {spot_name(walls[0])}")
        if kind and not walls:
            yield Mark(kind, spots)


def _unexpected(line: Line, column: int, token: str, expected: str) -> PuzzleError:
    return PuzzleError(f"line {line.number}, column {column}: cannot read {quoted(token)}; expected {expected}")
