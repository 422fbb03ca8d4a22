from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ThreeBesideAZero(Pattern):
    """A 3 next to a 0 uses its other three sides. The two ends cannot run along the 0, so they turn away."""

    id = "three-beside-zero"
    name = "3 beside a 0"
    family = "Neighbouring clues"
    builds_on = ("clue-needs-rest", "one-way-on")
    band = Band.EASY
    genres = ("slitherlink",)
    shapes = (
        Shape(
            "{0:clue} cannot use the side it shares with {1:clue}, so it uses the other three, "
            "and both ends turn away from the 0.",
            """
                .===.
                ! 3 !
            .===.   .===.
                  0
                .   .
            """,
        ),
    )
