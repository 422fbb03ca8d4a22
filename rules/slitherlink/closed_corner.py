from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape

_CLOSED = "{A} has no other exit, so {0:clue} takes both sides there or "


class ClosedCorner(Pattern):
    """When both edges leading away from a clue's corner are crosses, it acts like a corner of the board: the clue
    has both of its sides there or neither.

    One side alone would end at that dot with no way on. A 3 cannot spare two sides, so it has both; a 1 has neither. A
    2 has that pair or the opposite pair. Either brings one line to each of the two neighbouring dots, and it must run
    on.
    """

    id = "closed-corner"
    name = "Closed corner"
    family = "Corners"
    builds_on = ("corner-clue",)
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            _CLOSED + "neither. It cannot skip two.",
            """
                .
                x
            . x A===.
                ! 3
                .   .
            """,
        ),
        Shape(
            _CLOSED + "neither. Two are too many.",
            """
                .
                x
            . x A * .
                * 1
                .   .
            """,
        ),
        Shape(
            _CLOSED + "the other two. Either way a line reaches {B} and must run on.",
            """
                .   .
                x   x
            . x A   B===.
                  2
                .   .
            """,
        ),
        Shape(
            _CLOSED + "the other two. Either way one meets the line at {B}.",
            """
                .   .
                x   *
            . x A   B---.
                  2
                .   .
            """,
        ),
        Shape(
            _CLOSED + "the other two. Either way one meets the line at {B}.",
            """
                .   .
                x   |
            . x A   B * .
                  2
                .   .
            """,
        ),
        Shape(
            _CLOSED + "the other two. Either way a line reaches {B} and must run on.",
            """
                .   .
                x   !
            . x A   B x .
                  2
                .   .
            """,
        ),
    )
