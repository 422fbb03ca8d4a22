from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.position import Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class LineIntoAThree(Pattern):
    """A line that reaches a corner of a 3 must go into the 3, and the 3's opposite corner has two lines.

    With that line there, the 3 can use only one of its sides at that dot, so it needs all the rest.
    """

    id = "line-into-three"
    name = "Line into a 3"
    family = "Lines at a clue"
    builds_on = ("clue-needs-rest", "full-point")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "With a line at {A}, {0:clue} can take only one of its {2:side} sides. It needs one of those, which takes "
            "the line on, and both its {3:side}.",
            """
                .
                *
            .---A   .
                  3 !
                .===.
            """,
        ),
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        three, dot = why.args
        far = [line - three for line in finds if line > 0]
        return say(why.template, three, dot, [-way for way in far], far)
