from collections.abc import Iterator

from ..core.deduction import Deduction, say
from ..core.position import NO, YES, Position
from ..core.rule import ROUTINE, Site
from ..patterns.picture import Example
from .common.cell_rule import CellRule


class ALineIsNotShaded(CellRule):
    """A cell that a line enters is on the loop, so it is not shaded."""

    id = "line-means-clear"
    name = "A line is not shaded"
    family = "Shading"
    obvious = True
    effort = ROUTINE
    example = Example("yajilin", "o---+", margin=1)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        if position.degree[cell] and position.values[cell] != NO:
            line = position.having(YES, position.board.around(cell))[0]
            yield Deduction([-cell], say("The loop enters {0}.", cell), uses=[line])
