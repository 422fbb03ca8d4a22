from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.position import Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class LineIntoATwo(Pattern):
    """A line that reaches a corner of a 2 leaves it at most one side there. If the opposite corner can give only
    one too, each gives exactly one.

    A dot holds only two lines, and the arriving line is one of them. The opposite corner is limited by a cross on one
    of its sides, or by another arriving line. The 2 needs two sides, so it needs one from each corner.
    """

    id = "line-into-two"
    name = "Line into a 2"
    family = "Lines at a clue"
    builds_on = ("line-into-three", "line-into-one")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "With a line at {A}, {0:clue} can take only one of its {4:side} sides. Its {2:side} side is out, so it "
            "needs one of those and its {3:side}.",
            """
                .
                *
            .---A   .
                  2 !
                . x .
            """,
        ),
        *(
            Shape(
                "{0:clue} can take only one side at each corner where a line arrives, so both lines must go into it.",
                picture,
            )
            for picture in (
                """
                    .
                    *
                .---.   .
                      2
                    .   .---.
                        *
                        .
                """,
                """
                    .
                    *
                .---.   .
                      2
                    .   . * .
                        |
                        .
                """,
            )
        ),
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        if finds[-1] < 0:
            return why
        two, dot = why.args
        taken = finds[-1] - two
        return say(why.template, two, dot, two - dot - taken, taken, [-taken, dot - two + taken])
