"""What happens at a clue's corner when lines arrive there, or cannot."""

from ..pattern import Pattern, Shape
from ..rule import Band
from .counting import SLITHERLINK


class MediumPattern(Pattern):
    band = Band.MEDIUM
    genres = SLITHERLINK
    effort = 3


class LineIntoThree(MediumPattern):
    """A line that reaches a corner of a 3 must go into the 3, and the 3's opposite corner has two lines.

    With that line there, the 3 can use only one of its sides at that dot, so it needs all the rest.
    """

    id = "line-into-three"
    name = "Line into a 3"
    shapes = (
        Shape(
            "A line arrives at {A}, so {0:clue} can use only one of its sides there. It needs that one, which takes "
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


class LineIntoOne(MediumPattern):
    """A line that reaches a corner of a 1 and has nowhere else to go gives the 1 its line there, so the two far
    sides are crosses.

    It works the other way too: if the far sides are crosses, the 1 needs that line, which cannot turn away.
    """

    id = "line-into-one"
    name = "Line into a 1"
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


class LineIntoTwo(MediumPattern):
    """A line that reaches a corner of a 2 leaves it at most one side there. If the opposite corner can give only
    one too, each gives exactly one.
    """

    id = "line-into-two"
    name = "Line into a 2"
    shapes = (
        Shape(
            "A line arrives at {A}, so {0:clue} gets at most one side there. With a far side crossed out, "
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


_CLOSED = "No line can reach {A} from outside the cell, so the "


class ClosedCorner(MediumPattern):
    """When both edges leading away from a clue's corner are crosses, it acts like a corner of the board: the clue
    has both of its sides there or neither.

    A 3 has both and a 1 has neither. A 2 has a line at each of the two neighbouring dots, which must run on.
    """

    id = "closed-corner"
    name = "Closed corner"
    shapes = (
        Shape(
            _CLOSED + "3 has both its sides there or neither, and it cannot spare two.",
            """
                .
                x
            . x A===.
                ! 3
                .   .
            """,
        ),
        Shape(
            _CLOSED + "1 has both its sides there or neither, and two are too many.",
            """
                .
                x
            . x A * .
                * 1
                .   .
            """,
        ),
        Shape(
            _CLOSED
            + "2 has both its sides there or the two opposite ones. Either way a line ends at {B} and must run on.",
            """
                .   .
                x   x
            . x A   B===.
                  2
                .   .
            """,
        ),
        Shape(
            _CLOSED
            + "2 has both its sides there or the two opposite ones. Either way one of them meets the line at {B}.",
            """
                .   .
                x   *
            . x A   B---.
                  2
                .   .
            """,
        ),
        Shape(
            _CLOSED
            + "2 has both its sides there or the two opposite ones. Either way one of them meets the line at {B}.",
            """
                .   .
                x   |
            . x A   B * .
                  2
                .   .
            """,
        ),
        Shape(
            _CLOSED
            + "2 has both its sides there or the two opposite ones. Either way a line ends at {B} and must run on.",
            """
                .   .
                x   !
            . x A   B x .
                  2
                .   .
            """,
        ),
    )
