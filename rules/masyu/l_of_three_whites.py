from collections.abc import Sequence
from itertools import permutations

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.figure import EACH_OPTION, Trial, drawn
from ..core.position import OPEN, Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape

_CASE = "Running {4:axis}, they send one line into {A}, "


class LOfThreeWhites(Pattern):
    """Three white pearls in an L all run the same way. So exactly one line from them enters the cell that completes
    the square, and it leaves by one of that cell's two outer edges.

    The line through the corner pearl runs on through one of the others. The third cannot point at the corner pearl,
    so it runs alongside, into the fourth cell.
    """

    id = "l-of-whites"
    name = "L of three whites"
    family = "White pearls"
    builds_on = ("three-whites", "white-nearby-turn")
    look_for = "Find three whites in a 2x2 square, and look at the two outer edges of its fourth cell."
    band = Band.HARD
    genres = ("masyu",)
    effort = 5
    shapes = (
        Shape(
            _CASE + "which then has both its lines.",
            """
            w   w

            w   A---.
                *
                .
            """,
        ),
        Shape(
            _CASE + "and it has only one way on.",
            """
            w   w

            w   A x .
                !
                .
            """,
        ),
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        *pearls, cell = why.args
        cases: list[Phrase] = []
        for feeder, other in permutations(pearls[1:]):
            way = (cell - feeder) // 2
            lines = [pearl + step for pearl in pearls for step in (way, -way)]
            tried = Trial(position.having(OPEN, [*lines, -((other + cell) // 2), *finds]))
            cases.append(drawn(say(why.template, *why.args, way), tried))
        template = "No line can turn in a white pearl, so these three all run the same way. {0}"
        return say(template, say(EACH_OPTION, cases))
