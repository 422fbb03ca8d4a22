from collections.abc import Sequence

from ..analysis.following import followed
from ..analysis.options import Option
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.position import Position
from ..loop.common.doors import one_door
from ..patterns.picture import Example
from .a_clues_options import ACluesOptions
from .common.spoiling import closes_through_threes, miscounted, shut_in_two, slitherlink_moves


class FollowingAClue(ACluesOptions):
    """Take each way that a clue has left, and make the one or two moves that it plainly forces. Drop a way that
    breaks a rule, or leaves a pocket with one door. A mark that all the others lead to is true.

    The plain moves are a line with one way on, a dead end, and a number that is complete or needs all its other sides.
    One of the ways is in the answer, and so is all that it forces.
    """

    id = "following-clue"
    name = "Following a clue"
    builds_on = ("clue-options", "one-door")
    look_for = "Look for a clue with two or three ways left, which push a line on or settle the number next door."
    effort = 9
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .===.
                      3
        .   .   .   .---.
                x 1 x
        .   .   .   .   .
        """,
    )

    def agreed(self, position: Position, options: Sequence[Option]) -> Deduction | None:
        return followed(position, options, slitherlink_moves, _breaks)


def _breaks(sketch: Sketch) -> Deduction | None:
    return miscounted(sketch) or shut_in_two(sketch) or closes_through_threes(sketch) or one_door(sketch)
