from ..patterns.picture import Example
from .common.corner_marks import DotRing


class CornerMarkAcrossADot(DotRing):
    """A dot has two lines or none, so what you know of its edges on one side marks the corner on the other.

    "Exactly one" passes across a dot unchanged, as that line must go on. So does "two or none", as a single line
    opposite would be a loose end or a branch. "At least one" comes out as "at most one", as the dot has no room for
    three.
    """

    id = "corner-across-dot"
    name = "Corner mark across a dot"
    family = "Corner marks"
    builds_on = ("corner-from-clue",)
    look_for = (
        "Look where two clues touch diagonally and one has a mark at that dot, or where a line or cross meets a clue's "
        "corner."
    )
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
