from collections.abc import Iterator

from ..core.deduction import Deduction, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.cell_rule import CellRule


class StrandedCell(CellRule):
    """The loop needs a way in and a way out, so a free cell with fewer than two exits is shaded.

    The border, a shaded cell and a clue each take an exit away. So does a ?, which is a clue that counts nothing.
    """

    id = "stranded-cell"
    name = "Stranded cell"
    family = "Shading"
    builds_on = ("must-visit",)
    example = Example(
        "yajilin",
        """
        @   ?   .

        .   .   .

        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        crosses = position.having(NO, position.board.around(cell))
        if len(crosses) > 2 and position.values[cell] in (OPEN, NO):
            exits = "only one exit" if len(crosses) == 3 else "no exit"
            why = say("{0} has {1}, and the loop needs two.", cell, exits)
            yield Deduction([cell], why, uses=negated(crosses))
