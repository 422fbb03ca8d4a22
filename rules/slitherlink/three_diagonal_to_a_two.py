from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ThreeDiagonalToATwo(Pattern):
    """A 3 acts on a diagonal 2 as an arriving line does. If one of the 2's far sides is a cross, the other is a line,
    and so are both far sides of the 3.

    The 3 has a line at the dot that they share, which leaves the 2 at most one side there. The 2 needs that one, so
    the 3 gets only one too.
    """

    id = "three-diagonal-to-two"
    name = "3 diagonal to a 2"
    family = "Diagonals"
    builds_on = ("line-into-two", "diagonal-threes")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "{1:clue} has a far side crossed out, so it needs a line at {A}, and so does {0:clue}. "
            "They get one each there, and need their other far sides.",
            """
            .===.
            ! 3
            .   A   .
                  2 !
                . x .
            """,
        ),
    )
