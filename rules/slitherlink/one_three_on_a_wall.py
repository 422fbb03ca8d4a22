from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class OneThreeOnAWall(Pattern):
    """When a 1 and a 3 sit side by side against a wall, the 3 has a line along the wall, and the 1's two sides away
    from that spot are crosses.

    The 3 brings the loop to the dot on the wall between them. Two of the three edges there are sides of the 1, which
    can take only one. So the loop uses the third edge, and uses up the 1.
    """

    id = "one-three-on-wall"
    name = "1-3 on a wall"
    family = "Neighbouring clues"
    builds_on = ("line-into-one", "line-into-three")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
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
