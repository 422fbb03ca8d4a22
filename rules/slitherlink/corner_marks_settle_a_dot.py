from ..patterns.picture import Example
from .common.corner_marks import DotRing


class CornerMarksSettleADot(DotRing):
    """Corner marks leave a dot fewer ways to take its two lines or none. Often that decides some of its edges.

    In a corner marked "exactly one", a line on one side means a cross on the other; in one marked "two or none",
    the two sides match.
    """

    id = "corners-settle-dot"
    name = "Corner marks settle a dot"
    family = "Corner marks"
    builds_on = ("corner-across-dot",)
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
