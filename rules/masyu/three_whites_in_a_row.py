from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ThreeWhitesInARow(Pattern):
    """The loop passes through each of three white pearls in a row at right angles to the row.

    One line through all three would leave the middle pearl with no turn beside it.
    """

    id = "three-whites"
    name = "Three whites in a row"
    family = "White pearls"
    builds_on = ("turn-transfer",)
    band = Band.EASY
    genres = ("masyu",)
    shapes = (
        Shape(
            "One line through the three white pearls from {0} to {2} would leave the middle one with no turn "
            "beside it, so the loop crosses each of them the other way.",
            """
            .   .   .
            !   !   !
            w * w * w
            !   !   !
            .   .   .
            """,
        ),
    )
