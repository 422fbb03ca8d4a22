from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase
from ..core.figure import Trial, drawn
from ..core.position import OPEN, Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class BlackWithTwoDiagonalWhites(Pattern):
    """If both diagonal cells on one side of a black pearl are white, its arm points away from that side.

    An arm between the whites would force both to run alongside it. The black's other arm would then have one of
    them running into its side.
    """

    id = "black-with-diagonal-whites"
    name = "Black with two diagonal whites"
    family = "Black pearls"
    builds_on = ("arm-past-white",)
    band = Band.MEDIUM
    genres = ("masyu",)
    effort = 3
    shapes = (
        Shape(
            "If {2:clue} sent an arm between the white pearls at {0} and {1}, both would have to run alongside it, "
            "and one would run into the black's other arm.",
            """
            w   .   w
                *
            .   b   .
                !
            .   .   .
                !
            .   .   .
            """,
        ),
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        one, other, black = why.args
        way = (one + other - 2 * black) // 4
        lines = [black + way, black + 3 * way, one - way, one + way, other - way, other + way]
        return drawn(why, Trial(position.having(OPEN, lines), [black]))
