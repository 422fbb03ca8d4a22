from collections.abc import Iterator
from itertools import combinations

from ..core.deduction import Deduction, say
from ..core.position import Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.doors import both_sides_need, doors_by_fence, smaller_side


class TwoDoors(AreaRule):
    """If two parts of the board both need the loop and only two uncrossed edges join them, the loop goes in by one
    and out by the other.

    There is only one loop, so it must cross to the other part and come back. It cannot use an edge twice, so both doors
    are lines.
    """

    id = "two-doors"
    name = "Two doors"
    family = "Connectivity"
    builds_on = ("cut-parity",)
    look_for = "Look for a long wall of crosses or finished lines that nearly cuts the board in two. Count its gaps."
    band = Band.HARD
    effort = 7
    in_what_ifs = False
    example = Example(
        "masyu",
        """
        .   .   .===.   .   .

        .   w   . x .   w   .

        .   .   .===.   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        for doors in doors_by_fence(position).values():
            for pair in combinations(doors, 2):
                side = smaller_side(position, pair[0], set(pair))
                if side and (needs := both_sides_need(position, side, position.board.ends(pair[0])[0])):
                    template = "The loop must reach {0}. It needs a way there and a way back: only {1} are left."
                    yield needs._replace(finds=pair, why=say(template, needs.why, pair))
                    break
