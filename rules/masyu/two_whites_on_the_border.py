from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class TwoWhitesOnTheBorder(Pattern):
    """Two white pearls on the border, side by side or one cell apart, share one line along the border. It turns
    inward just beyond each.
    """

    id = "whites-on-border"
    name = "Two whites on the border"
    family = "White pearls"
    builds_on = ("turn-transfer",)
    band = Band.EASY
    genres = ("masyu",)
    shapes = tuple(
        Shape(
            "The loop runs along the border through the white pearls at {0} and {1}. It cannot turn between them, so "
            "it turns just beyond each.",
            picture,
            at_border=True,
        )
        for picture in (
            """
            .   .   .   .
            x   x   x   x
            .===w===w===.
            !           !
            .   .   .   .
            """,
            """
            .   .   .   .   .
            x   x   x   x   x
            .===w===.===w===.
            !               !
            .   .   .   .   .
            """,
        )
    )
    example = Example(
        "masyu",
        """
        .   .===w===w===.   .
            !           !
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
    )
