from collections.abc import Iterator

from ...puzzles.genres.masyu import WHITE
from ..core.deduction import Deduction, say
from ..core.position import NO, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.pearl_rule import PearlRule, cannot_turn


class WhiteMustTurn(PearlRule):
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
                why = say(
                    "The loop must turn next to {0:clue}. {1}, so the turn is at {2}.", pearl, straight.why, ahead + way
                )
                yield Deduction([-ahead], why, [pearl, *straight.clues], [pearl + way, *straight.uses])
                return
