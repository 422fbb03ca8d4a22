"""The shapes that every beginner's guide teaches."""

from ..pattern import Pattern, Shape
from ..picture import Example
from ..rule import Band
from .counting import SLITHERLINK


class FirstPattern(Pattern):
    band = Band.EASY
    genres = SLITHERLINK


class Zero(FirstPattern):
    """A 0 has no lines, so all four of its sides are crosses. Cross them out first: they open up the board."""

    id = "zero"
    name = "Zero"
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


class CornerClue(FirstPattern):
    """At a corner of the board the loop uses both border sides or neither. That settles much of a clue there.

    A 1 cannot have both, so it has neither. A 3 cannot do without both. A 2 uses the two border sides or the two
    inner sides, and either way the loop runs on along both borders.
    """

    id = "corner-clue"
    name = "Clue in a corner"
    shapes = (
        Shape(
            "{0:clue} is in a corner, where the loop uses both border sides or neither, and a 3 cannot spare two.",
            """
                .
                x
            . x .===.
                ! 3
                .   .
            """,
            at_border=True,
        ),
        Shape(
            "{0:clue} is in a corner, where the loop uses both border sides or neither, and two are too many.",
            """
                .
                x
            . x . * .
                * 1
                .   .
            """,
            at_border=True,
        ),
        Shape(
            "{0:clue} is in a corner, so it uses its two border sides or its two inner sides. "
            "Either way, the two ends have to run on along the border.",
            """
                .   .
                x   x
            . x .   .===.
                  2
            . x .   .
                !
                .
            """,
            at_border=True,
        ),
    )
    example = Example(
        "slitherlink",
        """
        .===.   .   . * .
        ! 3           1 *
        .   .   .   .   .
        !
        .   .   .   .   .
          2
        .   .===.   .   .
        """,
    )


class ThreeBesideZero(FirstPattern):
    """A 3 next to a 0 uses its other three sides. The two ends cannot run along the 0, so they turn away."""

    id = "three-beside-zero"
    name = "3 beside a 0"
    shapes = (
        Shape(
            "{0:clue} cannot use the side it shares with {1:clue}, so it uses the other three, "
            "and both ends turn away from the 0.",
            """
                .===.
                ! 3 !
            .===.   .===.
                  0
                .   .
            """,
        ),
    )


class ThreeDiagonalToZero(FirstPattern):
    """A 3 that touches a 0 at a dot has lines on both its sides at that dot.

    The 0 blocks the dot's other two edges, so the 3 has both of those sides or neither, and it cannot spare two.
    """

    id = "three-diagonal-to-zero"
    name = "3 diagonal to a 0"
    shapes = (
        Shape(
            "{1:clue} touches {0:clue} at a dot. The loop uses both of the 3's sides there or neither, "
            "and a 3 cannot spare two.",
            """
            .   .
              0
            .   .===.
                ! 3
                .   .
            """,
        ),
    )


class AdjacentThrees(FirstPattern):
    """Two 3s side by side have lines on their two far sides and on the side between them.

    The loop snakes round them in an S or a Z, and both use those three lines. Neither runs straight on from the
    middle line. The one exception to the middle line is a loop round just the two cells, so check that something
    else needs the loop.
    """

    id = "adjacent-threes"
    name = "Adjacent 3s"
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .
                *
        .   .   .   .   .   .
            ! 3 ! 3 !
        .   .   .   .   .   .
                *         1
        .   .   .   .   .   .
        """,
    )
    shapes = (
        Shape(
            "{0:clue} and {1:clue} share a side, so the loop snakes round them in an S or a Z.",
            """
                .
                *
            .   .   .
            ! 3 ! 3 !
            .   .   .
                *
                .
            """,
            unless_loop_round=((3, 1), (3, 3)),
        ),
        Shape(
            "{0:clue} and {1:clue} share a side, so the loop snakes round them or circles both.",
            """
                .
                *
            .   .   .
            ! 3   3 !
            .   .   .
                *
                .
            """,
        ),
    )


class DiagonalThrees(FirstPattern):
    """Two 3s that touch at a dot each have lines on both sides of their far corner.

    A 3 with a gap at its far corner would take both lines at the shared dot, and leave the other 3 only two sides.
    """

    id = "diagonal-threes"
    name = "Diagonal 3s"
    shapes = (
        Shape(
            "{0:clue} and {1:clue} touch at a dot. Each needs a line there, so neither can take two, "
            "and each must use both sides of its far corner.",
            """
            .===.
            ! 3
            .   .   .
                  3 !
                .===.
            """,
        ),
    )
