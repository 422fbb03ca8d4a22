from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class LineAtEitherCorner(Pattern):
    """If a line must arrive at one of two neighbouring corners of a 3, the side opposite those corners is a line.

    Without that side, the 3 would be a U that fills both dots, and the line would have nowhere to go.
    """

    id = "line-at-either-corner"
    name = "Line at either corner"
    family = "Lines at a clue"
    builds_on = ("line-into-three",)
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 4
    shapes = (
        Shape(
            "Whichever way the line at {A} goes on, it reaches a near corner of {0:clue}. "
            "Without its far side, the 3 would take the other three, and leave that line no way on.",
            """
                .
                x
            .---A   .   .
                      3 !
            . x .   .   .
                x
                .
            """,
        ),
        Shape(
            "Whichever way the line at {A} goes on, it reaches a near corner of {0:clue}. "
            "Without its far side, the 3 would take the other three, and leave that line no way on.",
            """
                .
                |
            . x A   .   .
                      3 !
            . x .   .   .
                x
                .
            """,
        ),
    )
