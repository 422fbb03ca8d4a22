from ..patterns.picture import Example
from .common.corner_marks import DotRing


class CornerMarksSettleADot(DotRing):
    """Corner marks leave a dot fewer ways to take its two lines or none. Often that decides some of its edges.

    The loop never ends or branches. So if a corner has "exactly one", that line must leave by just one of the other two
    edges: a cross on one makes the other a line. With "two or none", the other two edges match.

    Within a corner, "exactly one" makes the two sides differ, and "two or none" makes them match.
    """

    id = "corners-settle-dot"
    name = "Corner marks settle a dot"
    family = "Corner marks"
    builds_on = ("corner-across-dot",)
    look_for = "Look for a marked corner whose dot already has a line or a cross, or lies on the border."
    example = Example(
        "slitherlink",
        """
        .   .   .   .
            x
        .===.   .   .
              2
        .   .   .   .

        .   .   .   .
        """,
        notes=("at-most-one r2c3-r2c2-r3c2", "at-least-one r2c3-r2c2-r3c2"),
    )
