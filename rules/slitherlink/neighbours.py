"""Shapes made of two or more clues."""

from ..pattern import Shape
from ..picture import Example
from ..rule import Band
from .arrivals import MediumPattern


class OnesOnWall(MediumPattern):
    """Two 1s side by side against a wall have a cross between them. A line there would have to turn along one of
    them, and give it a second line.

    The wall may be the border or a single cross.
    """

    id = "ones-on-wall"
    name = "1-1 on a wall"
    shapes = (
        Shape(
            "A line between {0:clue} and {1:clue} could not go straight on at {A}. "
            "It would have to turn, and give one of them a second line.",
            """
                .
                x
            .   A   .
              1 * 1
            .   .   .
            """,
        ),
    )


class OneThreeOnWall(MediumPattern):
    """When a 1 and a 3 sit side by side against a wall, the 3 has a line along the wall, and the 1's two sides away
    from that spot are crosses.

    The 3 needs a line at the dot on the wall. That line can only go on along the 1, which uses up the 1.
    """

    id = "one-three-on-wall"
    name = "1-3 on a wall"
    shapes = (
        Shape(
            "{1:clue} needs a line at {A}, where the way straight on is blocked. One of the two lines at that dot "
            "must be a side of {0:clue}, and only one may be.",
            """
                .
                x
            .   A===.
            * 1   3
            . * .   .
            """,
        ),
    )


class BackedTwo(MediumPattern):
    """When a 2 has a 3 on one side and a cross on the opposite side, the 3's far side is a line, and no line runs
    straight on from the side they share.

    With that cross, the 2 needs two of its other three sides, just like a second 3 that already has its far side.
    """

    id = "backed-two"
    name = "Backed 2 beside a 3"
    shapes = (
        Shape(
            "{0:clue} has a cross behind it, so it needs two of its other three sides. "
            "With {1:clue} it acts like a pair of adjacent 3s.",
            """
                .
                *
            .   .   .
            x 2   3 !
            .   .   .
                *
                .
            """,
        ),
    )


class CornerTwoBesideThree(MediumPattern):
    """A 2 in a corner always sends a line along the border. If a 3 is next to it, that line arrives at the 3, which
    then has lines on its border side and on its far side.
    """

    id = "corner-two-beside-three"
    name = "Corner 2 beside a 3"
    band = Band.EASY
    effort = 1
    shapes = (
        Shape(
            "{0:clue} is in a corner. If it takes the side it shares with {1:clue}, the 3 loses its side away from "
            "the border; if not, the 3 loses the shared side. Either way the 3 needs its other two.",
            """
                .   .
                x   x
            . x .   .===.
                  2   3 !
                .   .   .
            """,
            at_border=True,
        ),
    )
    example = Example(
        "slitherlink",
        """
        .   .===.   .
          2   3 !
        .   .   .   .

        .   .   .   .
        """,
    )


class ThreeFlankedByOnes(MediumPattern):
    """When a 3 has 1s across two neighbouring sides, both 1s take their line at the dot that all three cells share.

    The 3 has at least one line at that dot, and however it goes on, each 1 gets a line there.
    """

    id = "three-flanked-by-ones"
    name = "3 flanked by 1s"
    shapes = (
        Shape(
            "{0:clue} needs a line at {A}. However the loop passes that dot, it gives {1:clue} and {2:clue} "
            "their lines there.",
            """
            .   . * .
              3   1 *
            .   A   .
            * 1
            . * .   .
            """,
        ),
    )


class DiagonalOnes(MediumPattern):
    """Two 1s that touch at a dot either both take their line at that dot, or neither does.

    A line that comes to the dot along one of them cannot give it a second side, so it leaves along the other.
    """

    id = "diagonal-ones"
    name = "Diagonal 1s"
    shapes = (
        Shape(
            "{0:clue} must take its line at {A}, and that line can only go on along {1:clue}.",
            """
            . x .
            x 1
            .   A   .
                  1 *
                . * .
            """,
        ),
    )


class DiagonalOneThree(MediumPattern):
    """When a 1 and a 3 touch at a dot, the 3's far corner has two lines exactly when the 1's far corner has none.

    Both mean that one line passes from the 3 to the 1 at the dot.
    """

    id = "diagonal-one-three"
    name = "Diagonal 1 and 3"
    shapes = (
        Shape(
            "{0:clue} has exactly one more line, at {A}, and that line can only go on along {1:clue}.",
            """
            .---.
            | 3
            .   A   .
                  1 *
                . * .
            """,
        ),
        Shape(
            "{1:clue} must take its line at {A}, so {0:clue} gets only one side there and needs its two far sides.",
            """
            .===.
            ! 3
            .   A   .
                  1 x
                . x .
            """,
        ),
    )


class HardPattern(MediumPattern):
    band = Band.HARD
    effort = 4


class FlankedCorner(HardPattern):
    """The loop can pass through a corner cell only by its two inner sides or round its two border sides. Clues on
    both sides of it often leave one way.
    """

    id = "flanked-corner"
    name = "Flanked corner"
    shapes = (
        Shape(
            "A line on an inner side of the corner cell {A} would use up {0:clue} or {1:clue}, "
            "and could only run on round the corner cell.",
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
            "{0:clue} and {1:clue} flank the corner cell {A}. The only route that suits both passes between "
            "the 3 and the corner cell, and stays off the 1's side of it.",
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
            "{0:clue} and {1:clue} flank the corner cell {A}. With a gap on its far side, the 3 would take the side "
            "it shares with that cell, and leave the 2 only one line.",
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


class ThreeOneOneThree(HardPattern):
    """Take two 1s side by side, with a 3 above one of them and a 3 below one of them. The loop runs straight out
    from both ends of the side that the 1s share, and their far sides are crosses.

    Each 3 needs a line at one end of the shared side. Each of those gives one of the 1s its line, and the 1s can
    take no more.
    """

    id = "three-one-one-three"
    name = "3-1-1-3"
    shapes = tuple(
        Shape(
            "Each of the 3s needs a line at one end of the side between {1:clue} and {2:clue}, "
            "and the 1s can take only one line at each end.",
            picture,
        )
        for picture in (
            """
            .   .   .
              3 !
            .   .   .
            * 1   1 *
            .   .   .
                ! 3
            .   .   .
            """,
            """
            .   .   .
              3 !
            .   .   .
            * 1   1 *
            .   .   .
              3 !
            .   .   .
            """,
        )
    )


class SquareOfTwos(HardPattern):
    """The loop always visits the dot in the middle of four 2s, unless it just runs round all four. So if two edges
    at that dot are crosses, the other two are lines.
    """

    id = "square-of-twos"
    name = "Square of 2s"
    shapes = tuple(
        Shape(
            "If the loop missed {A}, the four 2s round it would need all their outer sides.",
            picture,
            unless_loop_round=((1, 1), (1, 3), (3, 1), (3, 3)),
        )
        for picture in (
            """
            .   .   .
              2 x 2
            .===A===.
              2 x 2
            .   .   .
            """,
            """
            .   .   .
              2 x 2
            . x A===.
              2 ! 2
            .   .   .
            """,
        )
    )
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
              2 x 2
        .   .===.===.   .
              2 x 2
        .   .   .   .   .

        .   .   .   .   .
          1
        .   .   .   .   .
        """,
    )


class NoUTurn(HardPattern):
    """A cell that the loop could only go round in a U is never used if a 3 lies at the mouth of the U. The 3 would
    have to close the U into a small loop.
    """

    id = "no-u-turn"
    name = "No U-turn beside a 3"
    shapes = (
        Shape(
            "A line along {A} would have to go round three of its sides, and {0:clue} could then only close it off.",
            """
                .
                x
            . x . * .   .
                * A   3
            . x . * .   .
                x
                .
            """,
            unless_loop_round=((3, 3), (3, 5)),
        ),
    )
    example = Example(
        "slitherlink",
        """
        . * .   .   .   .
        *     3
        . * .   .   .   .
        x             1
        .   .   .   .   .
        """,
    )
