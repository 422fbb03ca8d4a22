from collections.abc import Iterator

from ..core.deduction import Deduction, say
from ..core.position import Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.one_move import BetweenEnds


class ThirdWay(BetweenEnds):
    """A cell on the loop has three exits, and two of them lead to the two ends of one path. It cannot use both of
    those, so it uses the third.

    Using both would close the loop while something else still needs it. The cell needs two exits, so the third is one
    of them.
    """

    id = "third-way"
    name = "Third way"
    family = "Early closing"
    closes_early = True
    builds_on = ("squeezed-cell",)
    exits = 3
    example = Example(
        "yajilin",
        """
        o   o===.   .   .
        |
        o---o   .   .   .

        .   .   .   .   .
        """,
    )

    def is_idle(self, position: Position, site: Site) -> bool:
        return not position.holds(-site.at) or super().is_idle(position, site)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        if loop := self.closing(position, site):
            why = say(
                "{0} is on the loop. Unless it goes {1:way}, it would join {2}.", cell, loop.finds[0] - cell, loop.why
            )
            yield loop._replace(why=why, uses=[-cell, *loop.uses])
