from ...puzzles.board import Place
from ..analysis.areas import flood, sealed_room
from ..analysis.small_loops import need_beyond, the_rest
from ..core.deduction import Deduction, say
from ..core.figure import Region, Trial, drawn
from ..core.position import Position
from ..patterns.picture import Example
from .common.joining_ends import LARGEST_POCKET, JoiningEnds


class EndPairing(JoiningEnds):
    """The ends in a sealed area must join each other, so treat their paths as one. A move is wrong if it leaves some
    paths able to join only each other while something else still needs the loop.

    Every end must join another. Paths that can reach no others would close into a loop of their own, and there is only
    one loop.
    """

    id = "end-pairing"
    name = "End pairing"
    family = "Early closing"
    closes_early = True
    builds_on = ("even-ends", "trapped-end")
    look_for = (
        "Look for two ends side by side in a narrow gap. Trace both paths back: do their far ends lie in the same "
        "pocket?"
    )
    effort = 8
    example = Example(
        "masyu",
        """
        .   .---. x .   .   .
                |
        .   .   .   .   w   .
                *
        .   .   .   .   .   .
                |
        .   .---. x .   .   .
        """,
    )

    def objection(self, position: Position, edge: Place, starts: list[Place]) -> Deduction | None:
        a, b = position.board.ends(edge)
        far_a, far_b = position.far_end[a], position.far_end[b]
        for start in (far_a, *starts):
            area, whole = flood(position, start, LARGEST_POCKET, True, {a, b}, {far_a: far_b, far_b: far_a})
            ends = [point for point in area if position.far_end[point]]
            room = sealed_room(position, area, joined=edge) if whole and ends else None
            if room and (beyond := need_beyond(position, room.points, start)):
                template = (
                    "After a line on {0}, the ends at {1:these} would be sealed in and could only join each other, "
                    "closing a loop that never reaches {2}."
                )
                return Deduction(
                    [-edge],
                    drawn(
                        say(template, edge, ends, the_rest(beyond, "the rest of the board")),
                        Trial([edge], ends),
                        Region(sorted(area)),
                    ),
                    beyond.clues,
                    [*room.uses, *beyond.uses],
                )
        return None
