"""The part of a large board that a picture shows."""

from collections.abc import Collection
from math import ceil, floor
from typing import NamedTuple

from ...puzzles.board import Board, Place

WHOLE_UP_TO = (14, 18)
"""The rows and columns of the largest board that is always shown whole."""
_SMALLEST = (7, 10)
_CONTEXT = 2
"""In half cells."""


class Window(NamedTuple):
    """The first and last rows and columns of cells."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def whole(cls, board: Board) -> "Window":
        return cls(1, 1, board.puzzle.rows, board.puzzle.cols)

    @classmethod
    def round(cls, board: Board, places: Collection[Place]) -> "Window":
        """Enough to show `places` with a cell to spare; on a small board, everything."""
        size = board.puzzle.rows, board.puzzle.cols
        if size[0] <= WHOLE_UP_TO[0] and size[1] <= WHOLE_UP_TO[1]:
            return cls.whole(board)
        return cls.close(board, places, _SMALLEST)

    @classmethod
    def close(
        cls, board: Board, places: Collection[Place], smallest: tuple[int, int] = (4, 5), barely: Collection[Place] = ()
    ) -> "Window":
        """Enough to show `places` with a cell to spare, and others `barely`, on a board of any size."""
        if not places:
            return cls.whole(board)
        reaches = [(board.locate(place), _CONTEXT) for place in places] + [(board.locate(place), 0) for place in barely]
        spans = list[tuple[int, int]]()
        for axis, (most, least) in enumerate(zip((board.puzzle.rows, board.puzzle.cols), smallest, strict=True)):
            ends = [(at[axis] + 1 - board.inset + way) / 2 for at, reach in reaches for way in (-reach, reach)]
            low, high = max(1, floor(min(ends)) + 1), min(most, ceil(max(ends)))
            length = min(most, max(least, high - low + 1))
            first = min(max(1, (low + high - length + 1) // 2), most - length + 1)
            spans.append((first, first + length - 1))
        return cls(spans[0][0], spans[1][0], spans[0][1], spans[1][1])

    @property
    def size(self) -> tuple[int, int]:
        return self.bottom - self.top + 1, self.right - self.left + 1
