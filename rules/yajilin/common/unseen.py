"""The cells that no arrow counts."""

from functools import lru_cache

from ....puzzles.board import Board, Place
from ....puzzles.genres.yajilin import arrows


@lru_cache(maxsize=4)  # asked again for every block of a board
def unseen_cells(board: Board) -> frozenset[Place]:
    return board.free.difference(*(arrow.ray for arrow in arrows(board)))
