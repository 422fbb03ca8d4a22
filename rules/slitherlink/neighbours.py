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
            "{1:clue} brings the loop to {A}, where the edge away from both clues is blocked. {0:clue} can take only "
            "one of the two lines there, so the other is a side of the 3 alone.",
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

    If the shared side is a line, the loop snakes between the two in an S or a Z. If not, it runs along both sides of
    the pair and round the 3. Both routes use the 3's far side, and both fill the dots at the ends of the shared side.
    """

    id = "backed-two"
    name = "Backed 2 beside a 3"
    shapes = (
        Shape(
            "{0:clue} cannot use its side away from {1:clue}, so the loop snakes between them in an S or a Z, or "
            "wraps both in a U. Each route uses the 3's far side, and has two lines at each end of the shared side.",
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
    """A 3 next to a 2 in a corner has lines on its border side and on its far side.

    The 2 uses both inner sides or both border sides. The first blocks the 3's side away from the border, and the
    second leaves out the side they share. A 3 can spare only one side, so it needs the other two.
    """

    id = "corner-two-beside-three"
    name = "Corner 2 beside a 3"
    band = Band.EASY
    effort = 1
    shapes = (
        Shape(
            "{0:clue} is in a corner, so it uses both inner sides or both border sides. That costs {1:clue} its side "
            "away from the border or the side they share, and either way it needs its other two.",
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

    The 3 brings the loop to that dot. All four edges there are sides of the 1s, so each 1 takes one of the two lines.
    """

    id = "three-flanked-by-ones"
    name = "3 flanked by 1s"
    shapes = (
        Shape(
            "{0:clue} brings the loop to {A}. Every edge there is a side of {1:clue} or of {2:clue}, so the two "
            "lines there use up both 1s.",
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
    """A line along the border of a corner cell must go right round the corner, and that limits the clues beside it.

    Two 1s take no line on the corner cell: it would run round the corner and give the other 1 two lines. With a 3
    and a 1, the 3 takes the side it shares with the corner cell and the 1 does not. With a 3 and a 2, the 3 takes
    its far side. In the first two cases, check that a small loop in the corner is not the answer.
    """

    id = "flanked-corner"
    name = "Flanked corner"
    shapes = (
        Shape(
            "{0:clue} and {1:clue} flank the corner cell {A}. A line between that cell and either 1 would run on "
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


class ThreeOneOneThree(HardPattern):
    """Take two 1s side by side, with a 3 above one of them and a 3 below one of them. The loop runs straight out
    from both ends of the side that the 1s share, and their far sides are crosses.

    The 3s bring the loop to both ends of the shared side. Only one edge at each end is not a side of a 1, so the two
    visits use up both 1s, and each visit needs that edge.
    """

    id = "three-one-one-three"
    name = "3-1-1-3"
    shapes = tuple(
        Shape(
            "The 3s bring the loop to both ends of the side between {1:clue} and {2:clue}. Those two visits use up "
            "both 1s, even with each taking the one edge that leads away from them.",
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
            "The loop must visit {A}, or else the four 2s round it would need all their outer sides.",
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
    """A cell that the loop could only go round in a U is never used if a 3 lies at the mouth of the U. The 3 could
    get its three lines only by closing the U into a small loop.
    """

    id = "no-u-turn"
    name = "No U-turn beside a 3"
    shapes = (
        Shape(
            "A line on any of the three sides of {A} away from {0:clue} would have to take all three, in a U. That "
            "would leave the 3 short of lines.",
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
