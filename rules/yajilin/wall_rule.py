from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction
from ..core.position import Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.room import fill
from .common.spans import Span, beside, narrow_cells, spans


class WallRule(Rule):
    """Along a wall, shaded cells need a gap of two. With a gap of one, the cell between them would be on the loop
    with a single exit.

    So three cells along a wall hold only one shaded cell, four hold two, and seven hold three. A clue cell or a
    cross beside the middle cell works like the border: of the three cells that a three-exit cell leads to, at most one
    is shaded.
    """

    id = "wall-rule"
    name = "Wall rule"
    family = "Arrows"
    counts_shading = True
    builds_on = ("corner-or-corridor",)
    band = Band.MEDIUM
    genres = ("yajilin",)
    effort = 4
    example = Example(
        "yajilin",
        """
        2>  o   o   @   .   .   @   o   o

        .   .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (
            Site(span.clues[0], beside(board, span), THIS_SITE, detail=span) for span in spans(board) if span.needs > 1
        )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        span: Span = site.detail
        narrow, crosses = narrow_cells(position, span.cells, span.way)
        if narrow:
            yield from fill(position, span, narrow, crosses)
