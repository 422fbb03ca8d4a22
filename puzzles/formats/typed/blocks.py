"""Finding the grids in a file: each is a run of rows, under whatever words and numbers introduce it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, zip_longest

from ...puzzle import MAX_SIDE
from ..text import Line
from .cells import MAX_ROW, Size, cut
from .lattices import lattice_at
from .line_kinds import Kind, kinds_of, size_numbers, tidied, unframed
from .tables import Table

LEAST_AREA = 9
"""Of a board on one line."""
_NAMED_SIDES = [
    re.compile(rf"(?<![a-z])(?:{names})[\"']?\s*[=:, ]\s*[\"']?([0-9]{{1,3}})\b", re.IGNORECASE)
    for names in ("n?_?rows|height|h", "n?_?col(?:umn)?s|width|w")
]
_SIZE_IN_WORDS = re.compile(r"(?<![0-9])([0-9]{1,3}) ?[x×] ?([0-9]{1,3})(?![0-9])", re.IGNORECASE)
_SIZE_FIRST = re.compile(r"\s*([0-9]{1,3})(?: ?[x×] ?|[ ,;:\t]+)([0-9]{1,3})[ ,;:|\t]+(.{9,})", re.IGNORECASE)
_ROW_BREAKS = "/|;"


@dataclass(frozen=True)
class Block:
    head: Sequence[Line]
    """The titles, comments and sizes above it."""
    rows: Sequence[Line]
    drawn: Table | None = None
    """The cells, if the rows are a drawn lattice."""

    @cached_property
    def is_oversized(self) -> bool:
        """Too large to be a board however it is cut, so not worth cutting."""
        is_wide = len(self.rows) > 1 and all(len(row.text) > MAX_ROW for row in self.rows)
        return not self.drawn and (is_wide or len(self.rows) > 2 * MAX_SIDE)

    @cached_property
    def size_line(self) -> Line | None:
        return next((line for line in reversed(self.head) if self._size_on(line)), None)

    @cached_property
    def named_size(self) -> Size | None:
        """As in `width = 7` and `height = 5`."""
        text = "\n".join(line.text for line in self.head[-20:])
        height, width = (side.findall(text) for side in _NAMED_SIDES)
        return (int(height[-1]), int(width[-1])) if height and width else None

    @cached_property
    def sizes(self) -> list[Size]:
        """What the head says, as rows then columns and the other way round."""
        if self.named_size:
            return [self.named_size]
        text = "\n".join(line.text for line in self.head[-20:])
        in_words = [(int(first), int(second)) for first, second in _SIZE_IN_WORDS.findall(text)]
        size = self._size_on(self.size_line) if self.size_line else next(reversed(in_words), None)
        return list(dict.fromkeys((size, (size[1], size[0])))) if size else []

    def _size_on(self, line: Line) -> Size | None:
        """A lone number may be a side, with the other side on the line above; or it may just number the puzzle."""
        numbers = size_numbers(line.text)
        if len(numbers) != 1:
            return (numbers[0], numbers[1]) if numbers else None
        above = [size_numbers(each.text) for each in self.head[-20:] if each.number == line.number - 1]
        if above and len(above[0]) == 1:
            return above[0][0], numbers[0]
        return (numbers[0], numbers[0]) if numbers[0] - len(self.rows) in (0, 1) and len(self.rows) > 1 else None


def blocks_in(lines: Sequence[Line]) -> list[Block]:
    """`lines` has the blank lines and the comments too."""
    blocks = [part for block in _joined(list(_runs(list(map(tidied, lines))))) for part in _parted(block)]
    kept, head = list[Block](), list[Line]()
    for block in blocks:
        if len(block.rows) > 1 or len(cut(block.rows[0])) >= LEAST_AREA:
            kept.append(replace(block, head=[*head, *block.head]))
            head = []
        else:
            head += [*block.head, *block.rows]
    return kept


def board_a_line(block: Block) -> list[Block]:
    """As if each row were a whole board."""
    return [_on_one_line(block.head if row is block.rows[0] else (), row) for row in block.rows]


def _runs(lines: Sequence[Line]) -> Iterator[Block]:
    head, index = list[Line](), 0
    kinds = kinds_of(lines)
    while index < len(lines):
        if found := lattice_at(lines, index):
            table, end = found
            yield Block(head, lines[index:end], table)
            head, index = [], end
        elif kinds[index] in (Kind.ROW, Kind.DOUBTFUL) and not _is_size(lines, kinds, index):
            end = index + 1
            while end < len(lines) and kinds[end] in (Kind.ROW, Kind.DOUBTFUL, Kind.RULE):
                end += 1
            run = zip(lines[index:end], kinds[index:end], strict=True)
            for are_rows, group in _rows_and_dividers([each for each in run if each[1] is not Kind.RULE]):
                if are_rows:
                    yield Block(head, list(map(unframed, group)))
                head = [] if are_rows else [*head, *(line for line in group if line.text.strip())]
            index = end
        else:
            head += [lines[index]] if lines[index].text.strip() else []
            index += 1


def _is_size(lines: Sequence[Line], kinds: Sequence[Kind], index: int) -> bool:
    """Small numbers at the top may be a row as wide as the next."""
    if not size_numbers(lines[index].text):
        return False
    if index + 1 == len(lines) or kinds[index + 1] not in (Kind.ROW, Kind.DOUBTFUL):
        return True
    line, below = lines[index : index + 2]
    is_padded_alike = line.text != " ".join(line.text.split()) and len(line.text) == len(below.text)
    return not (is_padded_alike or 2 < len(cut(line)) == len(cut(below)))


def _rows_and_dividers(run: Sequence[tuple[Line, Kind]]) -> Iterator[tuple[bool, list[Line]]]:
    """A line of dashes or spaces, one that starts with `#`, or two small numbers: a row if it fits the others."""
    sure = [line for line, kind in run if kind is Kind.ROW]
    if len(sure) == len(run):
        return iter([(True, sure)] if sure else [])
    lengths, widths = {len(line.text) for line in sure}, {len(cut(line)) for line in sure}
    has_gaps = len(widths) > 1 and not any(re.search("[-._,;]", line.text) for line in sure)

    def is_row(each: tuple[Line, Kind]) -> bool:
        line, kind = each
        if kind is Kind.ROW or has_gaps:
            return kind is Kind.ROW or not line.text.lstrip().startswith(("#", "-"))
        if not line.text.strip() or size_numbers(line.text):
            return len(cut(line)) in widths or (len(line.text) in lengths and " " in line.text)
        return len(line.text) in lengths or len(cut(line)) in widths or (not sure and len(run) > 2)

    return ((are_rows, [line for line, _ in group]) for are_rows, group in groupby(run, is_row))


def _joined(blocks: Sequence[Block]) -> Iterator[Block]:
    """Rows with one blank line after each are one grid."""
    start = 0
    for end, (above, below) in enumerate(zip_longest(blocks, blocks[1:]), 1):
        is_next_row = below and not below.head and len(above.rows) == len(below.rows) == 1
        if not (is_next_row and below.rows[0].number - above.rows[0].number <= 2):
            yield replace(blocks[start], rows=[row for block in blocks[start:end] for row in block.rows])
            start = end


def _parted(block: Block) -> list[Block]:
    """Boards that each carry their size on their own line, or a board and what follows its last row."""
    if block.drawn:
        return [block]
    if len(block.rows) == 1 or all(map(_size_first, block.rows)):
        return board_a_line(block)
    for rows, cols in block.sizes if block.size_line else ():
        has_more = len(block.rows) >= rows + max(rows - 1, 2) and len(block.rows) not in (cols, cols - 1)
        if rows > 1 and has_more and all(len(cut(row)) == cols for row in block.rows[:rows]):
            return [replace(block, rows=block.rows[:rows]), Block((), block.rows[rows:])]
    return [block]


def _size_first(line: Line) -> tuple[Line, Line] | None:
    if match := _SIZE_FIRST.fullmatch(line.text):
        board = Line(line.number, match[3])
        if sum(len(cut(row)) for row in _rows_on(board)) == int(match[1]) * int(match[2]):
            return Line(line.number, f"{match[1]}x{match[2]}"), board
    return None


def _on_one_line(head: Sequence[Line], line: Line) -> Block:
    if sized := _size_first(line):
        head, line = [*head, sized[0]], sized[1]
    return Block(head, _rows_on(line))


def _rows_on(line: Line) -> list[Line]:
    """A line may mark where its rows end."""
    for sign in (*_ROW_BREAKS, "\\n", ",", " "):
        rows = [Line(line.number, text.strip()) for text in line.text.strip(f" {sign}").split(sign)]
        if len(rows) > 2 and all(len(row.text) > 2 and len(cut(row)) > 2 for row in rows):
            return rows
    return [line]
