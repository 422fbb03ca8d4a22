from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape

_WHY = (
    "The line through the corner pearl of these three runs on through a second one. The third cannot point "
    "at the corner pearl, so it runs alongside. Either way, exactly one of them sends a line into {A}, "
)


class LOfThreeWhites(Pattern):
    """Three white pearls in an L all run the same way. So exactly one line from them enters the cell that completes
    the square, and it leaves by one of that cell's two outer edges.

    The line through the corner pearl runs on through one of the others. The third cannot point at the corner pearl,
    so it runs alongside, into the fourth cell.
    """

    id = "l-of-whites"
    name = "L of three whites"
    family = "White pearls"
    builds_on = ("three-whites", "white-nearby-turn")
    look_for = "Find three whites in a 2x2 square, and look at the two outer edges of its fourth cell."
    band = Band.HARD
    genres = ("masyu",)
    effort = 5
    shapes = (
        Shape(
            _WHY + "where it meets the line that is there already.",
            """
            w   w

            w   A---.
                *
                .
            """,
        ),
        Shape(
            _WHY + "and that line has only one way on.",
            """
            w   w

            w   A x .
                !
                .
            """,
        ),
    )
