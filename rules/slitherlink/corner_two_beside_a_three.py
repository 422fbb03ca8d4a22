from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class CornerTwoBesideAThree(Pattern):
    """A 3 next to a 2 in a corner has lines on its border side and on the side away from the 2.

    The 2 uses both inner sides or both border sides. The first blocks the 3's side away from the border, and the
    second leaves out the side they share. A 3 can spare only one side, so it needs the other two.
    """

    id = "corner-two-beside-three"
    name = "Corner 2 beside a 3"
    family = "Corners"
    builds_on = ("corner-clue",)
    band = Band.EASY
    genres = ("slitherlink",)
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
