"""Every point has two lines or none."""

from collections.abc import Iterator

from ....puzzles.board import Board
from ...core.rule import ROUTINE, Band, Rule, Site


class PointRule(Rule):
    """A rule that reads only the four edges at one point."""

    band = Band.EASY
    effort = ROUTINE

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(point, board.around(point), kind=()) for point in board.points)
