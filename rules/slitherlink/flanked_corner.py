from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, negated, say
from ..core.figure import Trial, drawn
from ..core.position import OPEN, Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class FlankedCorner(Pattern):
    """A line along a corner cell's border must go right round the corner. That limits the clues beside it.

    Two 1s skip their sides on that cell: either would run round and overfill the other 1. With a 3 and a 1, only the 3
    takes that side: skipping it overfills the 1, and taking both boxes the cell in. First rule out a small loop there.

    With a 3 and a 2, the 3 takes its far side. Otherwise its U leaves the 2 only one side.
    """

    id = "flanked-corner"
    name = "Flanked corner"
    family = "Corners"
    builds_on = ("closed-corner",)
    look_for = (
        "Check the board's four corners at the start. Read the two clues beside the corner cell: 1 and 1, 3 and 1, or "
        "3 and 2."
    )
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 4
    shapes = (
        Shape(
            "{0:clue} and {1:clue} flank the corner cell {A}. Any line between that cell and either 1 would run on "
            "round the corner, and its two ends would give the other 1 two lines.",
            """
                .   .
                x   x
            . x .   .   .
                  A * 1
            . x . * .   .
                  1
                .   .
            """,
            at_border=True,
            unless_loop_round=((3, 3),),
        ),
        Shape(
            "If {0:clue} skipped the side it shares with the corner cell {A}, its line would run on round the corner "
            "and give {1:clue} two lines. With that side drawn, a line between the corner cell and the 1 would box "
            "the corner cell in.",
            """
                .   .
                x   x
            . x .   .   .
                  A ! 3
            . x . * .   .
                  1
                .   .
            """,
            at_border=True,
            unless_loop_round=((3, 3), (3, 5)),
        ),
        Shape(
            "If {0:clue} skipped its {3:side} side, it would use the other three. That would block the {4:side} "
            "sides of {1:clue} and make its {5:side} side a dead end, leaving it only one.",
            """
                .   .
                x   x
            . x .   .   .
                  A   3 !
            . x .   .   .
                  2
                .   .
            """,
            at_border=True,
        ),
    )
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
            * 1
        . * .   .   .   .
          1
        .   .   .   .   .
                      2
        .   .   .   .   .
        """,
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        three, two, corner = why.args
        if position.board.clues[two] != "2":
            return why
        along, down = (three - corner) // 2, (two - corner) // 2
        lines = [three - down, three - along, three + down]
        crosses = [three + along, corner - down, corner - along, two - down, two + along, two - along]
        tried = [*position.having(OPEN, lines), *negated(position.having(OPEN, crosses))]
        return drawn(say(why.template, *why.args, along, [-down, along], -along), Trial(tried, [two]))
