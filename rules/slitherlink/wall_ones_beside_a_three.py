from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class WallOnesBesideAThree(Pattern):
    """Take two 1s side by side against a wall, with a 3 behind one of them. Neither 1 has its line on the wall.

    A line along the wall would run past both 1s and use them up. That would block the dot behind them, and with it
    two sides of the 3.
    """

    id = "wall-ones-beside-three"
    name = "Wall 1s beside a 3"
    family = "Neighbouring clues"
    builds_on = ("ones-on-wall",)
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 4
    shapes = (
        Shape(
            "Any line along the wall would use up both {0:clue} and {1:clue}. "
            "Then no line could pass {A}, which {2:clue} must touch.",
            """
                .
                x
            . * . * .
              1   1
            .   A   .
              3
            .   .
            """,
        ),
    )
