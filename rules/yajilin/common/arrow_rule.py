"""Counting the shaded cells in front of one arrow."""

from collections.abc import Iterator

from ....puzzles.board import Board
from ....puzzles.genres.yajilin import arrows
from ...core.deduction import Phrase, say
from ...core.rule import THIS_SITE, Band, Rule, Site


class ArrowRule(Rule):
    """A rule that reads the cells that one arrow counts."""

    band = Band.EASY
    genres = ("yajilin",)
    counts_shading = True

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(arrow.at, arrow.ray, THIS_SITE, detail=arrow) for arrow in arrows(board))


def shaded_cells(count: int, more: bool = False) -> Phrase:
    noun = "shaded cell" if count == 1 else "shaded cells"
    return say("{0:n} more {1}" if more else "{0:n} {1}", count, noun)
