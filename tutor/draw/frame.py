"""Where the places of a board fall in a vector picture."""

from ...puzzles.board import Board, Place
from .geometry import Rect
from .graphics import Point
from .window import Window


class Frame:
    def __init__(self, board: Board, window: Window, margin: float) -> None:
        self.board, self.window = board, window
        rows, cols = window.size
        self.cells = Rect(margin, margin, margin + cols, margin + rows)

    def at(self, place: Place) -> Point:
        y, x = self.board.locate(place)
        return self.point(x, y)

    def point(self, x: float, y: float) -> Point:
        """From half-cells, as `Board.locate` counts them."""
        shift = 1 + (1 - self.board.inset) / 2
        return self.cells.left + (x / 2 - self.window.left + shift), self.cells.top + (y / 2 - self.window.top + shift)

    def shows(self, place: Place) -> bool:
        return self.board.contains(place) and self.cells.holds(self.at(place))

    def ends(self, edge: Place) -> tuple[Point, Point]:
        a, b = (self.cells.clamped(self.at(point)) for point in self.board.ends(edge))
        return a, b
