from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class BetweenTwoBlacks(Pattern):
    """The loop never turns in a cell between two black pearls, as either turn would bend an arm. So that cell's
    two side edges are both lines or both crosses.
    """

    id = "between-blacks"
    name = "Between two blacks"
    family = "Black pearls"
    builds_on = ("adjacent-blacks", "turn-transfer")
    band = Band.MEDIUM
    genres = ("masyu",)
    effort = 3
    shapes = tuple(
        Shape("The loop cannot turn at {A}: that would bend an arm of {0:clue} or of {1:clue}.", picture)
        for picture in (
            """
                .
                x
            b   A   b
                *
                .
            """,
        )
    )
