from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class LineIntoATwo(Pattern):
    """A line that reaches a corner of a 2 leaves it at most one side there. If the opposite corner can give only
    one too, each gives exactly one.

    A dot holds only two lines, and the arriving line is one of them. The opposite corner is limited by a cross on one
    of its sides, or by another arriving line. The 2 needs two sides, so it needs one from each corner.
    """

    id = "line-into-two"
    name = "Line into a 2"
    family = "Lines at a clue"
    builds_on = ("line-into-three", "line-into-one")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "One line arrives at {A}, so {0:clue} gets at most one side there. With a far side crossed out, "
            "it needs that one and the other far side.",
            """
                .
                *
            .---A   .
                  2 !
                . x .
            """,
        ),
        *(
            Shape(
                "Lines arrive at two opposite corners of {0:clue}. It gets at most one side at each, "
                "so both lines must go into it.",
                picture,
            )
            for picture in (
                """
                    .
                    *
                .---.   .
                      2
                    .   .---.
                        *
                        .
                """,
                """
                    .
                    *
                .---.   .
                      2
                    .   . * .
                        |
                        .
                """,
            )
        ),
    )
