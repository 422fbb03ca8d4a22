from ...puzzles.board import Place
from ..analysis.areas import boundary, flood
from ..core.deduction import Deduction, say
from ..core.figure import Region, Trial, drawn
from ..core.position import YES, Position
from ..patterns.picture import Example
from .common.joining_ends import LARGEST_POCKET, JoiningEnds


class EvenEnds(JoiningEnds):
    """Ends join up in pairs, so a sealed area holds an even number of them. A move that seals off an odd number is
    wrong.
    """

    id = "even-ends"
    name = "Even ends"
    family = "Parity"
    builds_on = ("cut-parity",)
    look_for = (
        "Look for two ends side by side in the mouth of a pocket. Count the other ends in the pocket before you join "
        "them."
    )
    effort = 8
    example = Example(
        "masyu",
        """
        .   .---. x .   .
                |
        .   .   .   .   .
                *
        .   .   .   .   .
                |
        .   . x .---.   .
        """,
    )

    def objection(self, position: Position, edge: Place, starts: list[Place]) -> Deduction | None:
        board = position.board
        filled = set(board.ends(edge))
        for start in starts:
            area, whole = flood(position, start, LARGEST_POCKET, closed=filled)
            fence = boundary(position, area) if whole else []
            if len(entering := position.having(YES, fence)) % 2:
                ends = [next(point for point in board.ends(line) if point in area) for line in entering]
                lines = [line for point in sorted(filled) for line in position.having(YES, board.around(point))]
                template = "Drawing {0} would seal off {1} with {2}, and ends must join in pairs."
                count = say("{0:n} line ends in it" if ends[1:] else "only one line end in it", len(ends))
                region = Region(sorted(area), say("the area round {0}", ends[0]))
                why = drawn(say(template, edge, region, count), Trial([edge], ends))
                return Deduction([-edge], why, uses=[*position.known(fence), *lines])
        return None
