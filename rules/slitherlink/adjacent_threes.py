from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class AdjacentThrees(Pattern):
    """Two 3s side by side have lines on their two far sides and on the side between them.

    The loop snakes round them in an S or a Z, and both use those three lines. Neither runs straight on from the
    middle line. The one exception to the middle line is a loop round just the two cells, so check that something
    else needs the loop.
    """

    id = "adjacent-threes"
    name = "Adjacent 3s"
    family = "Neighbouring clues"
    builds_on = ("clue-needs-rest", "full-point")
    band = Band.EASY
    genres = ("slitherlink",)
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .
                *
        .   .   .   .   .   .
            ! 3 ! 3 !
        .   .   .   .   .   .
                *         1
        .   .   .   .   .   .
        """,
    )
    shapes = (
        Shape(
            "{0:clue} and {1:clue} share a side, so the loop snakes round them in an S or a Z.",
            """
                .
                *
            .   .   .
            ! 3 ! 3 !
            .   .   .
                *
                .
            """,
            unless_loop_round=((3, 1), (3, 3)),
        ),
        Shape(
            "{0:clue} and {1:clue} share a side, so the loop snakes round them or circles both.",
            """
                .
                *
            .   .   .
            ! 3   3 !
            .   .   .
                *
                .
            """,
        ),
    )
