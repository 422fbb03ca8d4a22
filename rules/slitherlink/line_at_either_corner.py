from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.position import Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape

_WHY = "If {0:clue} skipped its {2:side} side, it would use up both {3:side} corners and trap the line at {A}."


class LineAtEitherCorner(Pattern):
    """If a line must arrive at one of two neighbouring corners of a 3, the side opposite those corners is a line.

    Without that side, the 3 would be a U that fills both dots, and the line would have nowhere to go.
    """

    id = "line-at-either-corner"
    name = "Line at either corner"
    family = "Lines at a clue"
    builds_on = ("line-into-three",)
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 4
    shapes = (
        Shape(
            _WHY,
            """
                .
                x
            .---A   .   .
                      3 !
            . x .   .   .
                x
                .
            """,
        ),
        Shape(
            _WHY,
            """
                .
                |
            . x A   .   .
                      3 !
            . x .   .   .
                x
                .
            """,
        ),
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        way = finds[0] - why.args[0]
        return say(why.template, *why.args, way, -way)
