from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class FlankedCorner(Pattern):
    """A line along the border of a corner cell must go right round the corner, and that limits the clues beside it.

    Two 1s take no line on the corner cell: it would run round the corner and give the other 1 two lines. With a 3
    and a 1, the 3 takes the side it shares with the corner cell and the 1 does not. With a 3 and a 2, the 3 takes
    its far side. In the first two cases, check that a small loop in the corner is not the answer.
    """

    id = "flanked-corner"
    name = "Flanked corner"
    family = "Corners"
    builds_on = ("closed-corner",)
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 4
    shapes = (
        Shape(
            "{0:clue} and {1:clue} flank the corner cell {A}. Any line between that cell and either 1 would run on "
            "round the corner, and its two ends would give the other 1 two lines.",
            """
                .   .
                x   x
            . x .   .   .
                  A * 1
            . x . * .   .
                  1
                .   .
            """,
            at_border=True,
            unless_loop_round=((3, 3),),
        ),
        Shape(
            "If {0:clue} skipped the side it shares with the corner cell {A}, its line would run on round the corner "
            "and give {1:clue} two lines. With that side drawn, a line between the corner cell and the 1 would box "
            "the corner cell in.",
            """
                .   .
                x   x
            . x .   .   .
                  A ! 3
            . x . * .   .
                  1
                .   .
            """,
            at_border=True,
            unless_loop_round=((3, 3), (3, 5)),
        ),
        Shape(
            "If {0:clue} skipped its side away from the corner cell {A}, it would use the other three. That would "
            "block the rest of the corner cell, and leave {1:clue} only one side.",
            """
                .   .
                x   x
            . x .   .   .
                  A   3 !
            . x .   .   .
                  2
                .   .
            """,
            at_border=True,
        ),
    )
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
            * 1
        . * .   .   .   .
          1
        .   .   .   .   .
                      2
        .   .   .   .   .
        """,
    )
