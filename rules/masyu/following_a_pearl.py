from collections.abc import Sequence

from ..analysis.following import followed
from ..analysis.options import Option
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.position import Position
from ..core.rule import Band, Site
from ..loop.common.doors import one_door
from ..patterns.picture import Example
from .common.shapes import ShapeRule
from .common.spoiling import any_spoiled, masyu_moves


class FollowingAPearl(ShapeRule):
    """Take each way that a pearl has left, and make the one or two moves that it plainly forces. Drop a way that
    breaks a rule, or leaves a pocket with one door. A mark that all the others lead to is true.

    The plain moves are a line with one way on, a dead end, and a neighbouring pearl that is left no choice. One of the
    ways is in the answer, and so is all that it forces.
    """

    id = "following-pearl"
    name = "Following a pearl"
    family = "Options"
    builds_on = ("pearl-options", "one-door")
    look_for = "Look for a pearl with two ways left, each of which pushes a line or settles a pearl close by."
    band = Band.HARD
    effort = 9
    example = Example(
        "masyu",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .
                    |
        .   .   w   . * .   .

        .   .   .   w   .   .
                |
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
    )

    def agreed(self, position: Position, site: Site, options: Sequence[Option]) -> Deduction | None:
        return followed(position, options, masyu_moves, _breaks)


def _breaks(sketch: Sketch) -> Deduction | None:
    return any_spoiled(sketch) or one_door(sketch)
