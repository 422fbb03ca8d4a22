from collections.abc import Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Phrase, say
from ..core.position import Position
from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class NoUTurnBesideAThree(Pattern):
    """A cell that the loop could only go round in a U is never used if a 3 lies at the mouth of the U. The 3 could
    get its three lines only by closing the U into a small loop.

    With crosses leading away from both its far dots, the cell has all three sides of the U or none. The U would end at
    two dots of the 3, and any three sides of the 3 join those dots. Check that something else needs the loop.
    """

    id = "no-u-turn"
    name = "No U-turn beside a 3"
    family = "Early closing"
    closes_early = True
    builds_on = ("line-into-three",)
    look_for = (
        "Look beside each 3 for a cell with crosses or the border all round its two far dots. It is often near a "
        "corner or a 0."
    )
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 4
    shapes = (
        Shape(
            "{0:clue} could get three lines only by closing a small loop",
            """
                .
                x
            . x . * .   .
                *     3
            . x . * .   .
                x
                .
            """,
            unless_loop_round=((3, 3), (3, 5)),
        ),
    )
    example = Example(
        "slitherlink",
        """
        . * .   .   .   .
        *     3
        . * .   .   .   .
        x             1
        .   .   .   .   .
        """,
    )

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        edges = [-fact for fact in finds]
        return say("{0} form a U with no side exit: all are lines, or none. With them, {1}", edges, why)

    def with_exception(self, why: Phrase, fault: Phrase) -> Phrase:
        return say("{0} that {1}.", why, fault)
