from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class LineIntoAOne(Pattern):
    """A line that reaches a corner of a 1 and has nowhere else to go gives the 1 its line there, so the two far
    sides are crosses.

    It works the other way too: if the far sides are crosses, the 1 needs that line, which cannot turn away.
    """

    id = "line-into-one"
    name = "Line into a 1"
    family = "Lines at a clue"
    builds_on = ("clue-met", "one-way-on")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "The line at {A} must go on along {0:clue}, and that is the 1's only line.",
            """
                .
                x
            .---A   .
                  1 *
                . * .
            """,
        ),
        Shape(
            "{0:clue} can get its line only at {A}, so the line that arrives there cannot turn away.",
            """
                .
                *
            .---A   .
                  1 x
                . x .
            """,
        ),
    )
