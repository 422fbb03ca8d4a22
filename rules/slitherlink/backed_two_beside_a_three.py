from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class BackedTwoBesideAThree(Pattern):
    """When a 2 has a 3 on one side and a cross on the opposite side, the 3's far side is a line, and no line runs
    straight on from the side they share.

    If the shared side is a line, the loop snakes between the two in an S or a Z. If not, it runs along both sides of
    the pair and round the 3. Both routes use the 3's far side, and both fill the dots at the ends of the shared side.
    """

    id = "backed-two"
    name = "Backed 2 beside a 3"
    family = "Neighbouring clues"
    builds_on = ("line-into-three", "line-into-two")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "{0:clue} cannot use its side away from {1:clue}, so the loop snakes between them in an S or a Z, or "
            "wraps both in a U. Each route uses the 3's far side, and has two lines at each end of the shared side.",
            """
                .
                *
            .   .   .
            x 2   3 !
            .   .   .
                *
                .
            """,
        ),
    )
