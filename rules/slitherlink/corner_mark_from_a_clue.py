from ..patterns.picture import Example
from .common.corner_marks import ClueRing


class CornerMarkFromAClue(ClueRing):
    """Two opposite corners of a cell share its four sides, so their lines add up to the clue. What you know of one
    corner tells you about the other.

    Every corner of a 3 has at least one line, and every corner of a 1 at most one. A 2 passes "exactly one" and
    "two or none" on to its opposite corner, so these marks travel down a whole diagonal of 2s.
    """

    id = "corner-from-clue"
    name = "Corner mark from a clue"
    family = "Corner marks"
    builds_on = ("closed-corner", "line-into-two")
    look_for = (
        "Start at 3s and 1s, and at any 2 with a line or cross on a side or a mark in a corner. Then look diagonally "
        "across the cell."
    )
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .

        .   .   .   .
              2
        .   .   .   .

        .   .   .   .
        """,
        notes=("at-least-one r2c3-r2c2-r3c2",),
        found_notes=("at-most-one r2c3-r3c3-r3c2",),
    )
