from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.burden import MOVE
from ..core.deduction import Deduction, negated, say
from ..core.position import OPEN, Position
from ..core.rule import ROUTINE, Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.cell_rule import CellRule


class ShadedCellsNeverTouch(CellRule, OffersChoices):
    """Shaded cells never touch, so the free cells beside a shaded one are on the loop. No line enters it."""

    id = "shaded-never-touch"
    name = "Shaded cells never touch"
    family = "Shading"
    obvious = True
    folded = "Shaded cells never touch, so the free cells alongside are on the loop."
    effort = ROUTINE
    example = Example(
        "yajilin",
        """
        .   +   .
            *
        + * # * +
            *
        .   +   .
        """,
        margin=1,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, [cell]) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell, board = site.at, position.board
        if position.holds(cell):
            finds = negated([*(other for other in board.neighbours(cell) if other in board.free), *board.around(cell)])
            why = say("{0} is shaded: no line enters it, and no shaded cell touches it.", cell)
            yield Deduction(finds, why, uses=[cell])

    def choices(self, position: Position) -> Iterator[Choice]:
        for cell in position.having(OPEN, position.board.points):
            options = Supposition(None, (cell,)), Supposition(None, (-cell,))
            yield Choice(say("{0} is shaded or on the loop.", cell), options, obscurity=2 * MOVE)
