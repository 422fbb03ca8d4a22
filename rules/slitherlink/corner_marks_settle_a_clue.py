from ..patterns.picture import Example
from .common.corner_marks import ClueRing


class CornerMarksSettleAClue(ClueRing):
    """Corner marks leave a clue fewer ways to take its lines. Often that decides some of its sides.

    Two opposite corners share the four sides, so one must supply what the other lacks. A 3 with "at most one" in a
    corner needs both opposite sides. A 1 with "at least one" is used up there, so its opposite sides are crosses. So
    are those of a 2 whose "two or none" corner has a line.
    """

    id = "corners-settle-clue"
    name = "Corner marks settle a clue"
    family = "Corner marks"
    builds_on = ("corner-across-dot",)
    look_for = (
        'After marking a corner, recount its clue. Look first for "at most one" on a 3, "at least one" on a 1, and '
        '"two or none" on either.'
    )
    example = Example(
        "slitherlink",
        """
        .   .   .   .

        .   .   .   .
              3 !
        .   .===.   .

        .   .   .   .
        """,
        notes=("at-most-one r2c3-r2c2-r3c2",),
    )
