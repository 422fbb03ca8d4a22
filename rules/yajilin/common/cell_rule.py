"""Each free cell is either shaded or on the loop."""

from collections.abc import Iterator

from ....puzzles.board import Board
from ...core.rule import Band, Rule, Site


class CellRule(Rule):
    """A rule that reads one cell and its four edges."""

    band = Band.EASY
    genres = ("yajilin",)

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, (cell, *board.around(cell)), kind=()) for cell in board.points)
