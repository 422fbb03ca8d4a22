from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class DiagonalThrees(Pattern):
    """Two 3s that touch at a dot each have lines on both sides of their far corner.

    A 3 with a gap at its far corner would take both lines at the shared dot, and leave the other 3 only two sides.
    """

    id = "diagonal-threes"
    name = "Diagonal 3s"
    family = "Diagonals"
    builds_on = ("adjacent-threes",)
    band = Band.EASY
    genres = ("slitherlink",)
    shapes = (
        Shape(
            "{0:clue} and {1:clue} touch at a dot. Each needs a line there, so neither can take two, "
            "and each must use both sides of its far corner.",
            """
            .===.
            ! 3
            .   .   .
                  3 !
                .===.
            """,
        ),
    )
