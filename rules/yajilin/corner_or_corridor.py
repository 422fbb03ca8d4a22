from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, negated, say
from ..core.position import OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.cell_rule import CellRule


class CornerOrCorridor(CellRule):
    """If a free cell has only two exits, both cells they lead to are on the loop. The cell itself stays undecided.

    Shading one of them would put the cell on the loop, as shaded cells never touch, and leave it only one exit.
    The corners of the board are the first place to look.
    """

    id = "corner-or-corridor"
    name = "Corner or corridor"
    family = "Shading"
    builds_on = ("squeezed-cell", "stranded-cell")
    effort = 3
    example = Example(
        "yajilin",
        """
        .   +   .   .

        +   .   .   .

        .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, board.around(cell), kind=()) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        if len(exits := position.having(OPEN, site.watch)) == 2 and not position.degree[cell]:
            beyond = [2 * edge - cell for edge in exits]
            template = "{0} has only two exits. Shading {1:or} would put {0} on the loop, with only one exit left."
            yield Deduction(negated(beyond), say(template, cell, beyond), uses=position.known(site.watch))
