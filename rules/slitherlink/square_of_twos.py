from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class SquareOfTwos(Pattern):
    """The loop always visits the dot in the middle of four 2s, unless it just runs round all four. So if two edges
    at that dot are crosses, the other two are lines.

    If the loop missed that dot, each 2 would lose both inner sides and need both outer ones. Those eight lines close a
    small loop, so check that something else needs the loop.
    """

    id = "square-of-twos"
    name = "Square of 2s"
    family = "Neighbouring clues"
    builds_on = ("chain-of-twos",)
    look_for = "Find a 2x2 block of 2s, and watch its middle dot for a second cross."
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 4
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
