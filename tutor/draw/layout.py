"""The geometry of a text board."""

from dataclasses import dataclass
from functools import cached_property

from ...puzzles.board import Board, Place


@dataclass(frozen=True)
class Layout:
    """Where places fall among characters. At `zoom` 1, a cell is four columns by two rows, or three if `compact`."""

    board: Board
    zoom: int = 1
    compact: bool = False

    @cached_property
    def _margins(self) -> tuple[int, int]:
        """Rows and columns on either side. Where the loop runs through cells, the outer ones reach past it."""
        return (0, 2) if self.board.inset else (self.zoom - 1, 2 * self.zoom)

    @cached_property
    def width(self) -> int:
        return self.column(self.board.width - 1) + 1 + self._margins[1]

    @cached_property
    def height(self) -> int:
        return self.row(self.board.height - 1) + 1 + self._margins[0]

    @property
    def gutter(self) -> int:
        """The width of the row numbers."""
        return len(str(self.board.puzzle.rows))

    def row(self, y: int) -> int:
        return self.zoom * y + self._margins[0]

    def column(self, x: int) -> int:
        return ((3 * x + 1 - self.board.inset) // 2 if self.compact else 2 * self.zoom * x) + self._margins[1]

    def position(self, place: Place) -> tuple[int, int]:
        """The row and column of the character at the middle of a place."""
        y, x = self.board.locate(place)
        return self.row(y), self.column(x)

    def rows_round(self, y: int) -> range:
        """Those between the places above and below."""
        return range((middle := self.row(y)) - self.zoom + 1, middle + self.zoom)

    def columns_round(self, x: int) -> range:
        """Those between the places to the left and right."""
        if self.compact:
            return range(self.column(x - 1) + 1, self.column(x + 1))
        middle = self.column(x)
        return range(middle - 2 * self.zoom + 1, middle + 2 * self.zoom)

    def cell_columns(self, x: int) -> range:
        return range(self.column(x), self.column(x + 1)) if self.compact else self.columns_round(x)

    def ys_in(self, row: int) -> range:
        """The rows of places that reach a row of characters."""
        y, rest = divmod(row - self._margins[0], self.zoom)
        return range(max(y, 0), min(y + 1 + bool(rest), self.board.height))

    def xs_near(self, columns: range) -> range:
        """The columns of places that may reach these columns of characters."""
        pitch = self.column(2) - self.column(0)
        return range(max(0, 2 * columns.start // pitch - 4), min(self.board.width, 2 * columns.stop // pitch + 3))

    def place_at(self, row: int, column: int) -> Place | None:
        """The place that a character belongs to, or None off the board. A cell is wider than the gap beside it."""
        board, pitch = self.board, 2 * self.zoom
        if not (0 <= row < self.height and 0 <= column < self.width):
            return None

        def nearest(offset: int, step: int, count: int) -> int:
            low, rest = divmod(offset, step)
            up = 2 * rest > step or (2 * rest == step and low % 2 != board.inset)
            return min(max(low + up, 0), count - 1)

        top, left = self._margins
        x = nearest(column - left, pitch, board.width)
        if self.compact:
            cells, rest = divmod(column - left, 3)
            x = min(max(2 * cells + (rest >= 2 - board.inset), 0), board.width - 1)
        return board.at(nearest(row - top, self.zoom, board.height), x)

    def row_label(self, row: int) -> str:
        number, rest = divmod(row - self.row(self.board.inset), 2 * self.zoom)
        shown = not rest and 0 <= number < self.board.puzzle.rows
        return f"{number + 1 if shown else '':>{self.gutter}}"

    def column_labels(self) -> str:
        labels = ""
        for number in range(1, self.board.puzzle.cols + 1):
            column = self.position(self.board.cell((1, number)))[1]
            start = column - 1 if number > 99 else column
            labels = labels.ljust(start) + str(number)
        return labels.ljust(self.width)
