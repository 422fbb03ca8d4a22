from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction
from ..core.position import Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.room import fill
from .common.spans import spans


class SameWayArrows(Rule):
    """When two arrows in one line point the same way, the rear one counts all that the front one does. The cells
    between them hold the difference.
    """

    id = "same-way-arrows"
    name = "Same-way arrows"
    family = "Arrows"
    counts_shading = True
    builds_on = ("tight-run",)
    band = Band.MEDIUM
    genres = ("yajilin",)
    effort = 3
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .   .

        .   .   2>  @   1>  .   .

        .   .   .   .   .   .   .

        .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (
            Site(span.clues[0], span.cells, THIS_SITE, detail=span) for span in spans(board) if len(span.clues) == 2
        )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        return fill(position, site.detail)
