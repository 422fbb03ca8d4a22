from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase
from ..core.figure import Trial, drawn
from ..core.position import OPEN, Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class BlackFacingTwoWhites(Pattern):
    """Black, a gap, then two whites in one row: the black's arm points away from the whites.

    An arm towards them would go straight through the gap and both whites, leaving the first white with no turn.
    """

    id = "black-facing-whites"
    name = "Black facing two whites"
    family = "White pearls"
    builds_on = ("black-pearl-orientation", "three-whites")
    band = Band.MEDIUM
    genres = ("masyu",)
    effort = 3
    shapes = (
        Shape(
            "An arm from {0:clue} into {1:clue} would run on through {2:clue}, leaving the first white with no turn.",
            """
            .===.===b * .   w   w
            """,
        ),
    )
    example = Example("masyu", shapes[0].picture, margin=2)

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        black, first, _ = why.args
        way = (first - black) // 4
        return drawn(why, Trial(position.having(OPEN, [black + step * way for step in (1, 3, 5, 7)]), [first]))
