from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class WallTwoBesideAThree(Pattern):
    """Take a 2 on a wall, with a 3 beside it along the wall and a 0 diagonally behind it. The 2 has lines on the wall
    and on the side that it shares with the 3. A wall is the border, or crosses that shut the way out just as it does.

    The 0 leaves the 2 both of those sides or neither. With neither, the 3 would lose the shared side, and its side
    on the wall would have nowhere to go on. A 3 cannot spare two.
    """

    id = "wall-two-beside-three"
    name = "Wall 2 beside a 3"
    family = "Corners"
    builds_on = ("three-diagonal-to-zero",)
    band = Band.EASY
    genres = ("slitherlink",)
    effort = 2
    shapes = (
        Shape(
            "{2:clue} leaves {1:clue} both its sides at {A} or neither. "
            "With neither, {0:clue} could not use either of its own sides there, and it cannot spare two.",
            """
                    .
                    x
                .   A===.
                  3 ! 2
                .   .   .   .
                          0
                        .   .
            """,
        ),
    )
