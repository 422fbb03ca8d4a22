from collections.abc import Sequence

from ...puzzles.board import Board, Place
from ..patterns.picture import Example
from .common.swaps import Swap
from .common.uniqueness_rule import TileSwapRule


class FreeFlip(TileSwapRule):
    """Where no clue would notice, the loop cannot turn at one corner of a square and leave the opposite corner unused.

    It could go round by the opposite corner instead. That is still one loop, so the puzzle would have two solutions.
    In Slitherlink, a 2 in the square does not notice, but any number beside it does. In Masyu, a pearl just outside
    the square may notice, as the flip changes where the loop turns.
    """

    id = "free-flip"
    name = "Free flip"
    genres = ("slitherlink", "masyu")
    builds_on = ("one-way-on", "dead-end")
    look_for = (
        "Look away from the clues for a line about to turn round a square whose opposite corner nothing else can reach."
    )
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
          0 x
        . x . x .   .   .
            x   *
        .   .---.   .   .
                      3
        .   .   .   .   .
        """,
    )

    def swaps(self, board: Board, corners: Sequence[Place]) -> list[Swap]:
        start, turn, end, opposite = corners
        return [Swap(((start, turn, end),), ((start, opposite, end),))]
