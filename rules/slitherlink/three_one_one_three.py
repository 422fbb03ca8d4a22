from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ThreeOneOneThree(Pattern):
    """Take two 1s side by side, with a 3 above one of them and a 3 below one of them. The loop runs straight out
    from both ends of the side that the 1s share, and their far sides are crosses.

    The 3s bring the loop to both ends of the shared side. Only one edge at each end is not a side of a 1, so the two
    visits use up both 1s, and each visit needs that edge.
    """

    id = "three-one-one-three"
    name = "3-1-1-3"
    family = "Neighbouring clues"
    builds_on = ("diagonal-one-three",)
    look_for = "Find two 1s side by side. Then look for a 3 against each long side of the pair, in line or staggered."
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 4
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
