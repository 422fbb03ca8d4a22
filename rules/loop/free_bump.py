from collections.abc import Sequence

from ...puzzles.board import Board, Place
from ..patterns.picture import Example
from .common.swaps import Swap
from .common.uniqueness_rule import TileSwapRule


class FreeBump(TileSwapRule):
    """Where no clue would notice, the loop cannot go round three sides of a square, nor along one side while the other
    two corners are unused.

    A bump of three sides could be flattened to the fourth, and a single side could be pushed out into a bump. Either
    is still one loop, so the puzzle would have two solutions.
    """

    id = "free-bump"
    name = "Free bump"
    genres = ("slitherlink", "masyu")
    builds_on = ("free-flip", "no-early-closing")
    look_for = (
        "Look away from the clues for a square with lines on two sides, or with two neighbouring corners that the loop "
        "cannot otherwise reach."
    )
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .---.   .   .
            |   *
        .   .   .   .   .
                      3
        .   .   .   .   .
        """,
    )

    def swaps(self, board: Board, corners: Sequence[Place]) -> list[Swap]:
        bump, flat = tuple(corners), (corners[0], corners[-1])
        return [Swap((bump,), (flat,)), Swap((flat,), (bump,))]
