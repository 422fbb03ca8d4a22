from ...puzzles.board import Place
from ..analysis.areas import boundary, flood, without_holes
from ..analysis.sketch import finishing
from ..core.deduction import Deduction, negated, say
from ..core.figure import Region, Trial, drawn
from ..core.position import OPEN, YES, Position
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
            if len(position.having(YES, fence)) % 2:
                ends = [point for point in sorted(area) if position.degree[point] % 2]
                lines = [line for point in sorted(filled) for line in position.having(YES, board.around(point))]
                doors = position.having(OPEN, fence)
                full = [point for point in sorted(filled) if any(door in board.around(point) for door in doors)]
                template = "Drawing {0} would {1}, shutting {2}. That seals {3} in {4}, but ends join in pairs."
                count = say("{0:n} line ends" if ends[1:] else "a single line end", len(ends))
                region = Region(without_holes(position, area), say("the area round {0}", ends[0]))
                why = drawn(say(template, edge, finishing(full), doors, count, region), Trial([edge, *negated(doors)]))
                return Deduction([-edge], why, uses=[*position.known(fence), *lines])
        return None
