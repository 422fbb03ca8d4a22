"""Penpa's numbering of cells, corners and sides, and where each lies on the board that the user sees."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import product

from ...errors import PuzzleError
from ...marks import COMPASS, Spot, spot_name
from ...puzzle import check_size

Halves = tuple[int, int]
"""Half-cells down and to the right of the board's top left corner. The middle of a cell is odd in both."""

_PADDING = 2
"""Hidden cells on each side of the canvas."""
_FROM_MIDDLE = ((0, 0), (1, 1), (1, 0), (0, 1))
"""The ids come in four runs: middles, lower right corners, lower sides and right sides."""
_ID = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class PenpaCanvas:
    """Its size counts the margins."""

    rows: int
    cols: int

    @property
    def run(self) -> int:
        return (self.rows + 2 * _PADDING) * (self.cols + 2 * _PADDING)

    def cell_id(self, cell: Spot) -> int:
        return (cell[0] + _PADDING - 1) * (self.cols + 2 * _PADDING) + cell[1] + _PADDING - 1

    def cell(self, id_: int) -> Spot:
        row, col = divmod(id_, self.cols + 2 * _PADDING)
        return row - _PADDING + 1, col - _PADDING + 1


class View:
    """The board on a canvas: turned clockwise, then mirrored."""

    def __init__(
        self, canvas: PenpaCanvas, cell_ids: Collection[int], quarter_turns: int, mirrors: tuple[int, int]
    ) -> None:
        """`mirrors` has -1 for top to bottom, and for left to right."""
        self._canvas, self._quarter_turns, self._mirrors = canvas, quarter_turns % 4, mirrors
        cells = set(map(canvas.cell, cell_ids))
        if not cells:
            raise PuzzleError("the Penpa+ board has no cells")
        (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
        rows, cols = bottom - top + 1, right - left + 1
        check_size(rows, cols)
        if len(cells) != rows * cols:
            raise PuzzleError("the Penpa+ board has holes or an uneven outline; only rectangles are supported")
        self._first_cell: Spot = top, left
        down, across = self._turned((2 * rows, 2 * cols))
        self._shift = max(-down, 0), max(-across, 0)
        self.rows, self.cols = abs(down) // 2, abs(across) // 2

    def place(self, id_: str) -> Halves | None:
        """None if it is off the board."""
        if not _ID.fullmatch(id_) or int(id_) >= len(_FROM_MIDDLE) * self._canvas.run:
            return None
        kind, cell_id = divmod(int(id_), self._canvas.run)
        (row, col), (top, left), (down, across) = self._canvas.cell(cell_id), self._first_cell, _FROM_MIDDLE[kind]
        y, x = self._turned((2 * (row - top) + 1 + down, 2 * (col - left) + 1 + across))
        y, x = y + self._shift[0], x + self._shift[1]
        return (y, x) if 0 <= y <= 2 * self.rows and 0 <= x <= 2 * self.cols else None

    def cell(self, id_: str) -> Spot | None:
        place = self.place(id_)
        return cells_at(place)[0] if place and place[0] % 2 and place[1] % 2 else None

    def middle(self, key: str) -> Halves | None:
        """Of the line `A,B`, if it is one cell long and not slanted."""
        first, _, second = key.partition(",")
        a, b = self.place(first), self.place(second)
        if not a or not b or sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))) != [0, 2] or sum(a) % 2:
            return None
        return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2

    def heading(self, drawn: str) -> str:
        return next(heading for heading, vector in COMPASS.items() if vector == self._turned(COMPASS[drawn]))

    def where(self, key: str) -> str:
        """For a message."""
        if cell := self.cell(key):
            return f"at {spot_name(cell)}"
        if not (place := self.place(key.partition(",")[0])):
            return "off the board"
        row, col = cells_at(place)[0]
        return f"beside {spot_name((max(row, 1), max(col, 1)))}"

    def _turned(self, vector: Halves) -> Halves:
        down, across = vector
        for _ in range(self._quarter_turns):
            down, across = across, -down
        return down * self._mirrors[0], across * self._mirrors[1]


def cells_at(place: Halves) -> list[Spot]:
    """The cells that touch a place, some of which may be off the board."""
    rows, cols = (range((half + 1) // 2, half // 2 + 2) for half in place)
    return list(product(rows, cols))
