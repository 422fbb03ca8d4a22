from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, say
from ..core.position import WALL, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.cell_rule import CellRule


class SqueezedCell(CellRule):
    """A cell beside a shaded cell is on the loop. If a second shaded cell or a wall takes another of its sides, the
    loop uses the two that are left.

    So it runs straight through a gap of one between shaded cells, turns away from a diagonal pair, and turns off a
    wall just before a shaded cell on that wall.
    """

    id = "squeezed-cell"
    name = "Squeezed cell"
    family = "Shading"
    builds_on = ("must-visit", "shaded-never-touch")
    is_pattern = True
    example = Example(
        "yajilin",
        """
        .   .   .
            !
        #   .   #
            !
        .   .   .
        """,
        margin=2,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, board.neighbours(cell), kind=()) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        shaded, walls = position.having(YES, site.watch), position.having(WALL, site.watch)
        if shaded and len(shaded) + len(walls) == 2:
            exits = [(cell + other) // 2 for other in site.watch if other not in shaded and other not in walls]
            why = say("{0} touches a shaded cell, so the loop takes its only two exits.", cell)
            yield Deduction(exits, why, uses=shaded)
