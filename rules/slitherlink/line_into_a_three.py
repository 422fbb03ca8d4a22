from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class LineIntoAThree(Pattern):
    """A line that reaches a corner of a 3 must go into the 3, and the 3's opposite corner has two lines.

    With that line there, the 3 can use only one of its sides at that dot, so it needs all the rest.
    """

    id = "line-into-three"
    name = "Line into a 3"
    family = "Lines at a clue"
    builds_on = ("clue-needs-rest", "full-point")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "One line arrives at {A}, so {0:clue} can use only one of its sides there. It needs that one, which takes "
            "the line on, and both far sides.",
            """
                .
                *
            .---A   .
                  3 !
                .===.
            """,
        ),
    )
