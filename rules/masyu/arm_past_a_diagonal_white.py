from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.position import Position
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
            "{0:clue} cannot run into the arm of {1:clue}, so it runs alongside.",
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

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        black, (*_, near, far) = why.args[1], finds
        if position.holds(near) and position.holds(far):
            return why
        return say(
            "{0} Its line blocks an arm going {1:way}, so the black pearl's other arm goes {2:way}.",
            why,
            black - near,
            near - black,
        )
