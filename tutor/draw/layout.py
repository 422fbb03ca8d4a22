"""The geometry of a text board."""

from dataclasses import dataclass

from ...puzzles.board import Board, Place

MARGIN = 2
"""Columns on either side, for the wide glyphs of the first and last cells."""


@dataclass(frozen=True)
class Layout:
    """Where places fall among characters. At `zoom` 1, a cell is four columns by two rows."""

    board: Board
    zoom: int = 1

    @property
    def width(self) -> int:
        return 2 * self.zoom * (self.board.width - 1) + 1 + 2 * MARGIN

    @property
    def height(self) -> int:
        return self.zoom * (self.board.height - 1) + 1

    @property
    def gutter(self) -> int:
        """The width of the row numbers."""
        return len(str(self.board.puzzle.rows))

    def position(self, place: Place) -> tuple[int, int]:
        """The row and column of the character at the middle of a place."""
        y, x = self.board.locate(place)
        return self.zoom * y, 2 * self.zoom * x + MARGIN

    def place_at(self, row: int, column: int) -> Place | None:
        """The place that a character belongs to, or None off the board. A cell is wider than the gap beside it."""
        board, pitch = self.board, 2 * self.zoom
        if not (0 <= row < self.height and 0 <= column < self.width):
            return None

        def nearest(offset: int, step: int, count: int) -> int:
            low, rest = divmod(offset, step)
            up = 2 * rest > step or (2 * rest == step and low % 2 != board.inset)
            return min(max(low + up, 0), count - 1)

        return board.at(nearest(row, self.zoom, board.height), nearest(column - MARGIN, pitch, board.width))

    def row_label(self, row: int) -> str:
        number, rest = divmod(row - self.zoom * self.board.inset, 2 * self.zoom)
        shown = not rest and 0 <= number < self.board.puzzle.rows
        return f"{number + 1 if shown else '':>{self.gutter}}"

    def column_labels(self) -> str:
        labels = ""
        for number in range(1, self.board.puzzle.cols + 1):
            column = self.position(self.board.cell((1, number)))[1]
            start = column - 1 if number > 99 else column
            labels = labels.ljust(start) + str(number)
        return labels.ljust(self.width)
