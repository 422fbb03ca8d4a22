from ..patterns.picture import Example
from .common.corner_marks import DotRing


class CornerMarkAcrossADot(DotRing):
    """A dot has two lines or none, so what you know of its edges on one side marks the corner on the other.

    "Exactly one" passes across a dot unchanged, and so does "two or none". "At least one" comes out as "at most
    one".
    """

    id = "corner-across-dot"
    name = "Corner mark across a dot"
    family = "Corner marks"
    builds_on = ("corner-from-clue",)
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .
              3
        .   .   .   .   .
                  2
        .   .   .   .   .

        .   .   .   .   .
        """,
        notes=("at-least-one r2c3-r3c3-r3c2",),
        found_notes=("at-most-one r3c4-r3c3-r4c3",),
    )
