from collections.abc import Sequence

from ...puzzles.board import Board, Place
from ..loop.common.swaps import Swap
from ..loop.common.uniqueness_rule import TileSwapRule
from ..patterns.picture import Example
from .common.unseen import unseen_cells


class UnseenSwap(TileSwapRule):
    """A shaded cell and a turn of the loop cannot face each other across a 2x2 block if no arrow counts either cell,
    unless the turn has a shaded neighbour.

    The two could change places: the loop would turn in the shaded cell, and the cell that it left would be shaded. That
    is still one loop, so the puzzle would have two solutions. Remember that an arrow counts past other clues.
    """

    id = "unseen-swap"
    name = "Unseen swap"
    genres = ("yajilin",)
    builds_on = ("unseen-corner",)
    look_for = (
        "Find the cells that no arrow points at. Look for two that touch diagonally, where one is shaded or holds a "
        "turn."
    )
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .

        .   .   ?   .   .   .

        .   ?   o---o   .   .
                |
        .   .   o   +   .   .

        .   .   .   .   .   .
        """,
    )

    def swaps(self, board: Board, corners: Sequence[Place]) -> list[Swap]:
        start, turn, end, shaded = corners
        if not unseen_cells(board).issuperset((turn, shaded)):
            return []
        return [Swap(((start, turn, end),), ((start, shaded, end),))]
