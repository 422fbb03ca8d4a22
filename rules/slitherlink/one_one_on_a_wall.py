from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class OneOneOnAWall(Pattern):
    """Two 1s side by side against a wall have a cross between them. A line there would have to turn along one of
    them, and give it a second line.

    The wall may be the border or a single cross.
    """

    id = "ones-on-wall"
    name = "1-1 on a wall"
    family = "Neighbouring clues"
    builds_on = ("line-into-one",)
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "Any line between {0:clue} and {1:clue} could not go straight on at {A}. "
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
