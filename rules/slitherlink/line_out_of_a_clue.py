from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.position import Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape

_WHY = "{0:clue} needs one more side, its {2:side} or its {3:side}. Either brings a line to {A}, with one way on."


class LineOutOfAClue(Pattern):
    """If a clue needs one more line and its two open sides meet at a dot, exactly one line reaches that dot. It has to
    go on, away from the clue.

    You need not know which of the two sides it is. The loop has no loose ends, and going on along the other side would
    give the clue a line too many.
    """

    id = "line-out-of-clue"
    name = "Line out of a clue"
    family = "Lines at a clue"
    builds_on = ("clue-met", "one-way-on")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            _WHY,
            """
            . x .
            x 1
            .   A===.
                x
                .
            """,
        ),
        Shape(
            _WHY,
            """
            .---.
            x 2
            .   A===.
                x
                .
            """,
        ),
        Shape(
            _WHY,
            """
            . x .
            | 2
            .   A===.
                x
                .
            """,
        ),
        Shape(
            _WHY,
            """
            .---.
            | 3
            .   A===.
                x
                .
            """,
        ),
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        clue, dot = why.args
        way = finds[0] - dot
        return say(why.template, clue, dot, way, dot - clue - way)
