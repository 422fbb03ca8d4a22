from ...puzzles.board import Place
from ..analysis.following import follow, line_moves
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.position import OPEN, Position
from ..loop.common.one_move import OneMoveRule
from ..patterns.picture import Example
from .common.spoiling import closes_through_threes

_REACH = 10
"""In half cells, from a line's end to the 3."""


class ClosingThroughAThree(OneMoveRule):
    """The three sides of a 3 link all four of its dots, so a path that touches a 3 runs on to its other corners. The
    path's other end must keep away from that 3, or the loop would close early.

    You need not know which side the 3 skips: the other three make one piece of line either way.
    """

    id = "closing-through-three"
    name = "Closing through a 3"
    family = "Early closing"
    closes_early = True
    builds_on = ("no-early-closing", "line-into-three")
    look_for = "Find a path that ends at an unfinished 3, and see whether its other end is a step or two from that 3."
    genres = ("slitherlink",)
    effort = 8
    is_local = False
    tries_all = True
    example = Example(
        "slitherlink",
        """
        .   .---.   .   .   .
            |   |         2
        .   .   .   .   .   .
            |   *
        .   .   .   .   .   .
              3
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
    )

    def starts(self, position: Position) -> list[Place]:
        """The ends whose paths come from an unfinished 3 not far off."""
        board = position.board
        threes = (three for three in board.clued("3") if position.having(OPEN, board.around(three)))
        ends = ((position.far_end[dot], three) for three in threes for dot in board.diagonals(three))
        return sorted({end for end, three in ends if end and board.distance(end, three) <= _REACH})

    def objection(self, sketch: Sketch) -> Deduction | None:
        return follow(sketch, line_moves, closes_through_threes, 2)[1]
