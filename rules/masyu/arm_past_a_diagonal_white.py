from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ArmPastADiagonalWhite(Pattern):
    """When a black pearl's arm passes beside a diagonal white, the white runs parallel to that arm, and the black's
    other arm points away from the white.
    """

    id = "arm-past-white"
    name = "Arm past a diagonal white"
    family = "Black pearls"
    builds_on = ("black-pearl-orientation", "turn-transfer")
    band = Band.EASY
    genres = ("masyu",)
    shapes = (
        Shape(
            "The arm of {1:clue} passes {0:clue}, which must run alongside it. "
            "That blocks the black's other arm on that side.",
            """
            .===w===.
            *
            b---.---.
            !
            .   .   .
            !
            .   .   .
            """,
        ),
    )
