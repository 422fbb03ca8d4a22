from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ThreeDiagonalToAZero(Pattern):
    """A 3 that touches a 0 at a dot has lines on both its sides at that dot.

    The 0 blocks the dot's other two edges, so the 3 has both of those sides or neither, and it cannot spare two.
    """

    id = "three-diagonal-to-zero"
    name = "3 diagonal to a 0"
    family = "Corners"
    builds_on = ("corner-clue",)
    band = Band.EASY
    genres = ("slitherlink",)
    shapes = (
        Shape(
            "{1:clue} touches {0:clue} at a dot. The loop uses both of the 3's sides there or neither, "
            "and a 3 cannot spare two.",
            """
            .   .
              0
            .   .===.
                ! 3
                .   .
            """,
        ),
    )
