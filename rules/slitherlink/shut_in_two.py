from ...puzzles.board import Place
from ..analysis.following import follow
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.position import NO, OPEN, Position
from ..loop.common.one_move import OneMoveRule
from ..patterns.picture import Example
from .common.spoiling import shut_in_two, slitherlink_moves

_REACH = 5
"""In half cells, from a line's end to the side of the 2."""


class ShutInTwo(OneMoveRule):
    """A 2 cannot have closed corners at both ends of one side. A move that would close them both is wrong.

    At a closed corner the 2 has both its sides, or else the opposite two. Either way exactly one of them reaches each
    neighbouring corner, and that line needs a way out.
    """

    id = "shut-in-two"
    name = "Shut-in 2"
    family = "Corners"
    builds_on = ("closed-corner", "trapped-end")
    look_for = "Find a 2 with few exits left at two neighbouring corners, and line ends that could take those away."
    genres = ("slitherlink",)
    effort = 8
    is_local = False
    tries_all = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .

        .   .---. * .---.   .

        .   . x .   . x .   .
                  2
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
    )

    def starts(self, position: Position) -> list[Place]:
        """The ends near a 2 that has lost half the exits at two neighbouring corners."""
        board = position.board
        twos = [two for two in board.clued("2") if position.having(OPEN, board.around(two))]
        tight = [
            two - e
            for two in twos
            for d, e in board.turns
            if len(position.having(NO, (two - 2 * d - e, two - d - 2 * e, two + 2 * d - e, two + d - 2 * e))) >= 2
        ]
        return [end for end in super().starts(position) if any(board.distance(end, side) <= _REACH for side in tight)]

    def objection(self, sketch: Sketch) -> Deduction | None:
        return follow(sketch, slitherlink_moves, shut_in_two, 2)[1]
