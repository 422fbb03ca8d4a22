from ..patterns.picture import Example
from .common.corner_marks import ClueRing


class CornerMarksSettleAClue(ClueRing):
    """Corner marks leave a clue fewer ways to take its lines. Often that decides some of its sides."""

    id = "corners-settle-clue"
    name = "Corner marks settle a clue"
    family = "Corner marks"
    builds_on = ("corner-across-dot",)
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
