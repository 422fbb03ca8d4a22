from collections.abc import Iterator

from ..core.deduction import Deduction, say
from ..core.position import Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.one_move import BetweenEnds


class ClosingCell(BetweenEnds):
    """If a cell's only two exits lead to the two ends of one path, the loop would close early there. It is shaded."""

    id = "closing-cell"
    name = "Closing cell"
    family = "Early closing"
    closes_early = True
    builds_on = ("no-early-closing", "stranded-cell")
    exits = 2
    example = Example(
        "yajilin",
        """
        .   .   .   o   @
                    |
        .   .   .   o---o

        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if loop := self.closing(position, site):
            yield loop._replace(
                finds=[site.at], why=say("Any line through {0} could only join {1}.", site.at, loop.why)
            )
