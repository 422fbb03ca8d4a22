"""The ways to cut a block's rows into cells."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import gcd
from statistics import mode
from string import ascii_lowercase

from ...puzzle import MAX_SIDE
from ..text import Line
from .alphabets import BLANK_SIGNS, Cell, is_blank
from .blocks import Block
from .cells import Size, cut
from .readings import LEAST_SIDE
from .tables import Table

_MOST_OBLONG = 3
"""The longer side of a board on one line, against the shorter."""


def tables_of(block: Block) -> Iterator[Table]:
    """The likeliest first."""
    if block.drawn:
        yield block.drawn
        return
    if block.is_oversized:
        return
    for table in _folds(block) if len(block.rows) == 1 else _cuts(block):
        if table.is_board:
            trims = () if table.shape in block.sizes else _trims(table)
            yield from (_sized(each, block) for each in (table, *trims) if each.is_board)


def _cuts(block: Block) -> Iterator[Table]:
    lines = block.rows
    table = Table([cut(line) for line in lines])
    yield table
    if not table.is_board:
        yield from _evened(table, lines)
    if not any(re.search(r"[,;\t]", line.text) for line in lines):
        if len({len(line.text) for line in lines}) == 1 and not any(" " in line.text.strip() for line in lines):
            yield from _singles(lines, table)
        if len({len(line.text) for line in lines}) == 1 and len(lines[0].text) % 2 == 0:
            yield from _pairs(lines)
        if not any(BLANK_SIGNS.intersection(line.text) for line in lines):
            yield from _by_columns(lines, block.sizes, is_only_cut=not table.is_board)


def _evened(table: Table, lines: Sequence[Line]) -> Iterator[Table]:
    """Ragged rows: column labels with no corner, a stray line at either end, or rows that stop at their last clue."""
    rows, width = table.rows, mode(map(len, table.rows))
    if len(rows[0]) == width - 1 and _counts_up(rows[0]) and _counts_up([row[0] for row in rows[1:] if row]):
        yield table.recut([row[1:] for row in rows[1:]], "the labels of its rows and columns left out", False)
    if stray := [index for index in (0, len(rows) - 1) if len(rows[index]) != width]:
        skipped = " and ".join(f"line {lines[index].number}" for index in stray)
        yield table.recut([row for index, row in enumerate(rows) if index not in stray], f"{skipped} left out")
    if not any(cell.text in BLANK_SIGNS for cell in table.cells) and any(not cell.text for cell in table.cells):
        width = max(map(len, rows))
        padded = [[*row, *[Cell("", 0, 0)] * (width - len(row))] for row in rows]
        yield table.recut(padded, "its short rows filled with empty cells")


def _singles(lines: Sequence[Line], usual: Table) -> Iterator[Table]:
    """The usual cut takes `0w` for an arrow, where it may be an empty cell and a pearl."""
    if any(len(cell.text) > 1 for cell in usual.cells):
        left = len(lines[0].text) - len(lines[0].text.lstrip())
        yield Table(_slices(lines, left, 1, len(lines[0].text.strip())), needs_proof=True)


def _pairs(lines: Sequence[Line]) -> Iterator[Table]:
    table = Table(_slices(lines, 0, 2, len(lines[0].text) // 2))
    if all(len(cell.text) in (0, 2) for cell in table.cells):
        yield table.recut(table.rows, "two characters a cell", not any(is_blank(cell.text) for cell in table.cells))


def _by_columns(lines: Sequence[Line], sizes: Collection[Size], is_only_cut: bool) -> Iterator[Table]:
    """Spaces stand for the empty cells, so only a clue's column tells its place."""
    starts = {match.start() for line in lines for match in re.finditer(r"[0-9]+[^\W\d]|[0-9]+[<>^←-↓]|\S", line.text)}
    if not starts or not any(" " in line.text.strip() for line in lines):
        return
    pitch, longest = gcd(*(start - min(starts) for start in starts)) or 1, max(len(line.text) for line in lines)
    left = min(starts) % pitch
    fewest = (max(starts) - left) // pitch + 1
    stated = [cols for rows, cols in sorted(sizes) if rows == len(lines) and fewest <= cols <= MAX_SIDE]
    for cols in stated[:1] or dict.fromkeys((fewest, -(-(longest - left) // pitch))):
        if cols <= MAX_SIDE:
            table = Table(_slices(lines, left, pitch, cols))
            if any(not cell.text for cell in table.cells):
                yield table.recut(table.rows, "spaces as empty cells", not (stated and is_only_cut))


def _slices(lines: Sequence[Line], left: int, pitch: int, cols: int) -> list[list[Cell]]:
    starts = range(left, left + pitch * cols, pitch)
    return [[Cell(line.text[x : x + pitch].strip(), line.number, x + 1) for x in starts] for line in lines]


def _folds(block: Block) -> Iterator[Table]:
    """A whole board on one line."""
    (line,) = block.rows
    bare, usual = [line._replace(text=line.text.strip())], Table([cut(line)])
    is_unparted = not re.search(r"[\s,;]", bare[0].text)
    for table in (usual, *_singles(bare, usual), *_pairs(bare)) if is_unparted else (usual,):
        cells = table.cells
        shapes = sorted(size for size in block.sizes if size[0] * size[1] == len(cells)) or _shapes(len(cells))
        if named := block.named_size:  # with another count of cells, it is not a board of squares
            shapes = [shape for shape in shapes if shape in (named, (named[0] - 1, named[1] - 1))]
        for rows, cols in shapes:
            folded = [cells[row * cols : (row + 1) * cols] for row in range(rows)]
            yield table.recut(folded, f"line {line.number} cut into rows of {cols}", False) if rows > 1 else table


def _shapes(area: int) -> list[Size]:
    shapes = [(rows, area // rows) for rows in range(LEAST_SIDE, MAX_SIDE + 1) if area % rows == 0]
    shapes = [shape for shape in shapes if min(shape) >= LEAST_SIDE and max(shape) <= _MOST_OBLONG * min(shape)]
    return sorted(shapes, key=max)


def _trims(table: Table) -> Iterator[Table]:
    """Without what may lie round the board: labels, a frame, or a spreadsheet's empty fields."""
    rows = table.rows
    if min(table.shape) < LEAST_SIDE:
        return
    top, side = (_counts_up(cells) or _counts_up(cells[1:]) for cells in (rows[0], [row[0] for row in rows]))
    if top and side:
        yield table.recut([row[1:] for row in rows[1:]], "the labels of its rows and columns left out", False)
    if top:
        yield table.recut(rows[1:], "the labels of its columns left out")
    if side:
        yield table.recut([row[1:] for row in rows], "the labels of its rows left out")
    frame = {cell.text for cell in (*rows[0], *rows[-1], *(row[end] for row in rows for end in (0, -1)))}
    if len(frame) == 1 and not is_blank(frame.pop()):
        yield table.recut([row[1:-1] for row in rows[1:-1]], "its frame left out")
    yield from _without_empty_fields(table)


def _without_empty_fields(table: Table) -> Iterator[Table]:
    filled = [(r, c) for r, row in enumerate(table.rows) for c, cell in enumerate(row) if cell.text]
    if not filled:
        return
    (top, bottom), (left, right) = ((min(axis), max(axis) + 1) for axis in zip(*filled, strict=True))
    (rows, cols), is_solid = table.shape, len(filled) == (bottom - top) * (right - left)
    has_filler = any(cell.text == "-1" for cell in table.cells)
    ends = product((top, min(top, 1), 0), (bottom, rows), (left, min(left, 1), 0), (right, cols, max(right, cols - 1)))
    for r0, r1, c0, c1 in dict.fromkeys([(top, bottom, left, right)] if is_solid else ends):
        if (r1 - r0, c1 - c0) != table.shape:
            inner = [row[c0:c1] for row in table.rows[r0:r1]]
            yield table.recut(inner, "its empty margin left out", not (is_solid and has_filler))


def _counts_up(cells: Sequence[Cell]) -> bool:
    labels = [cell.text.lower().rstrip(":.)") for cell in cells]
    numbers = [label.removeprefix("row").removeprefix("col").lstrip("rc _") for label in labels]
    runs = ([str(number) for number in range(first, first + len(labels))] for first in (0, 1))
    return len(labels) >= LEAST_SIDE and (numbers in runs or labels == list(ascii_lowercase[: len(labels)]))


def _sized(table: Table, block: Block) -> Table:
    """Some files count the dots, and not the cells."""
    (rows, cols), stated = table.shape, block.size_line
    if stated is None or block.sizes[:1] == [table.shape]:
        return table
    if table.shape in block.sizes:
        return replace(table, warnings=(f"line {stated.number} is read as the columns, then the rows",))
    if (rows + 1, cols + 1) in block.sizes:
        return replace(table, warnings=(f"the size on line {stated.number} is read as counting dots, not cells",))
    return table.recut(table.rows, f"line {stated.number} not taken for its size")
