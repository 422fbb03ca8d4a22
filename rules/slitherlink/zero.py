from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class Zero(Pattern):
    """A 0 has no lines, so all four of its sides are crosses. Cross them out first: they open up the board."""

    id = "zero"
    name = "Zero"
    family = "Counting"
    band = Band.EASY
    genres = ("slitherlink",)
    obvious = True
    shapes = (
        Shape(
            "{0:clue} has no lines.",
            """
            . * .
            * 0 *
            . * .
            """,
        ),
    )
