from collections.abc import Iterator

from ...puzzles.genres.masyu import WHITE
from ..core.deduction import Deduction, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.pearl_rule import PearlRule, cannot_turn


class WhiteMustTurn(PearlRule, OffersChoices):
    """The loop must turn just before or just after a white pearl. If it runs straight on one side, it turns on the
    other.

    The straight side is often the work of another pearl: a second white, or the arm of a black.
    """

    id = "turn-transfer"
    name = "White must turn"
    family = "White pearls"
    builds_on = ("white-pearl-axis",)
    colour = WHITE
    example = Example(
        "masyu",
        """
        .---.---w---. * .

        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl = site.at
        for way in position.board.ways:
            ahead = pearl - 3 * way
            if (
                position.holds(pearl + way)
                and position.values[ahead] != NO
                and (straight := cannot_turn(position, pearl, way))
            ):
                why = say("{0:clue} needs its turn at {2}, as {1}.", pearl, straight.why, ahead + way)
                yield Deduction([-ahead], why, [pearl, *straight.clues], [pearl + way, *straight.uses])
                return

    def choices(self, position: Position) -> Iterator[Choice]:
        """It may turn on both sides."""
        board = position.board
        for pearl in board.clued(WHITE):
            for way in board.ways[:2]:
                lines, beyond = [pearl + way, pearl - way], [pearl + 3 * way, pearl - 3 * way]
                if all(map(position.holds, lines)) and len(position.having(OPEN, beyond)) == 2:
                    names = {
                        -board.down: "above",
                        board.down: "below",
                        -board.right: "left of",
                        board.right: "right of",
                    }
                    sides = names[-way], names[way]
                    options = [
                        Supposition(say("the loop turns just {1} {0:clue}", pearl, side), (-edge,))
                        for side, edge in zip(sides, sorted(beyond), strict=True)
                    ]
                    why = say("The loop must turn just {1} {0:clue} or just {2} it.", pearl, *sides)
                    yield Choice(why, options, [pearl], lines)
