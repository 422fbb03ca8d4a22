"""Shapes made of two or more pearls."""

from ..pattern import Pattern, Shape
from ..picture import Example
from ..rule import Band
from .pearls import MASYU


class MasyuPattern(Pattern):
    band = Band.EASY
    genres = MASYU


class AdjacentBlacks(MasyuPattern):
    """Two black pearls side by side are never joined, and each has an arm pointing away from the other.

    An arm must go straight through its next cell, but the loop turns on every black pearl.
    """

    id = "adjacent-blacks"
    name = "Adjacent blacks"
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


class ThreeWhites(MasyuPattern):
    """Three white pearls in a row are each crossed at right angles to the row.

    One line through all three would leave the middle pearl with no turn beside it.
    """

    id = "three-whites"
    name = "Three whites in a row"
    shapes = (
        Shape(
            "One line through the three white pearls from {0} to {2} would leave the middle one with no turn "
            "beside it, so the loop crosses each of them the other way.",
            """
            .   .   .
            !   !   !
            w * w * w
            !   !   !
            .   .   .
            """,
        ),
    )


class WhitesOnBorder(MasyuPattern):
    """Two white pearls on the border, side by side or one cell apart, share one line along the border. It turns
    inward just beyond each.
    """

    id = "whites-on-border"
    name = "Two whites on the border"
    shapes = tuple(
        Shape(
            "The loop runs along the border through the white pearls at {0} and {1}. It cannot turn between them, so "
            "it turns just beyond each.",
            picture,
            at_border=True,
        )
        for picture in (
            """
            .   .   .   .
            x   x   x   x
            .===w===w===.
            !           !
            .   .   .   .
            """,
            """
            .   .   .   .   .
            x   x   x   x   x
            .===w===.===w===.
            !               !
            .   .   .   .   .
            """,
        )
    )
    example = Example(
        "masyu",
        """
        .   .===w===w===.   .
            !           !
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
    )


class MediumPattern(MasyuPattern):
    band = Band.MEDIUM
    effort = 3


class BlackWithDiagonalWhites(MediumPattern):
    """If both diagonal cells on one side of a black pearl are white, its arm points away from that side.

    An arm between the whites would force both to run alongside it. The black's other arm would then have one of
    them running into its side.
    """

    id = "black-with-diagonal-whites"
    name = "Black with two diagonal whites"
    shapes = (
        Shape(
            "If {2:clue} sent an arm between the white pearls at {0} and {1}, both would have to run alongside it, "
            "and one would run into the black's other arm.",
            """
            w   .   w
                *
            .   b   .
                !
            .   .   .
                !
            .   .   .
            """,
        ),
    )


class BlackFacingWhites(MediumPattern):
    """Black, a gap, then two whites in one row: the black's arm points away from the whites.

    An arm that way would go straight through the gap and both whites, leaving the first white with no turn.
    """

    id = "black-facing-whites"
    name = "Black facing two whites"
    shapes = (
        Shape(
            "An arm from {0:clue} into {1:clue} would run on through {2:clue}, leaving the first white with no turn.",
            """
            .===.===b * .   w   w
            """,
        ),
    )
    example = Example("masyu", shapes[0].picture, margin=2)


class ArmPastWhite(MediumPattern):
    """When a black pearl's arm passes beside a diagonal white, the white runs parallel to that arm, and the black's
    other arm points away from the white.
    """

    id = "arm-past-white"
    name = "Arm past a diagonal white"
    band = Band.EASY
    effort = 1
    shapes = (
        Shape(
            "The arm of {1:clue} passes {0:clue}, which must run alongside it. "
            "That blocks the black's other arm on that side.",
            """
            .===w===.
            *
            b---.---.
            !
            .   .   .
            !
            .   .   .
            """,
        ),
    )


class BetweenBlacks(MediumPattern):
    """The loop never turns in a cell between two black pearls, as either turn would bend an arm. So that cell's
    two side edges are both lines or both crosses.
    """

    id = "between-blacks"
    name = "Between two blacks"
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
