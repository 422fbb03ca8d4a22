from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class DiagonalOneAndThree(Pattern):
    """When a 1 and a 3 touch at a dot, the 3's far corner has two lines exactly when the 1's far corner has none.

    With two far lines, the 3 brings just one to the shared dot. It must go on along the 1, and uses it up. With no far
    line, the 1 has its line at that dot. That leaves the 3 only one side there, so it needs both far ones.
    """

    id = "diagonal-one-three"
    name = "Diagonal 1 and 3"
    family = "Diagonals"
    builds_on = ("diagonal-ones", "line-into-three")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "{0:clue} has exactly one more line, at {A}, and that line can only go on along {1:clue}.",
            """
            .---.
            | 3
            .   A   .
                  1 *
                . * .
            """,
        ),
        Shape(
            "{1:clue} must take its line at {A}, so {0:clue} gets only one side there and needs its two far sides.",
            """
            .===.
            ! 3
            .   A   .
                  1 x
                . x .
            """,
        ),
    )
