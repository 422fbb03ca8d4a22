from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class DiagonalOnes(Pattern):
    """Two 1s that touch at a dot either both take their line at that dot, or neither does.

    A line that comes to the dot along one of them cannot give it a second side, so it leaves along the other.
    """

    id = "diagonal-ones"
    name = "Diagonal 1s"
    family = "Diagonals"
    builds_on = ("line-into-one",)
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "{0:clue} must take its line at {A}, and that line can only go on along {1:clue}.",
            """
            . x .
            x 1
            .   A   .
                  1 *
                . * .
            """,
        ),
    )
