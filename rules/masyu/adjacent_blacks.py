from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class AdjacentBlacks(Pattern):
    """Two black pearls side by side are never joined, and each has an arm pointing away from the other.

    An arm must go straight through its next cell, but the loop turns on every black pearl.
    """

    id = "adjacent-blacks"
    name = "Adjacent blacks"
    family = "Black pearls"
    builds_on = ("black-pearl-orientation",)
    band = Band.EASY
    genres = ("masyu",)
    shapes = (
        Shape(
            "An arm cannot run straight through a black pearl, "
            "so the black pearls at {0} and {1} point away from each other.",
            """
            .===.===b * b===.===.
            """,
        ),
    )
    example = Example("masyu", shapes[0].picture, margin=2)
