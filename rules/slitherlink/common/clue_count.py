"""Counting the sides of one clue."""

from collections.abc import Iterator

from ....puzzles.board import Board
from ...core.rule import Band, Rule, Site

NUMBERS = ("1", "2", "3", "4")


class ClueCount(Rule):
    """A rule that reads only the four sides of one clue."""

    band = Band.EASY
    genres = ("slitherlink",)

    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clued(*NUMBERS):
            yield Site(clue, board.around(clue), kind=board.clues[clue], detail=int(board.clues[clue]))


COUNTED = ("1", "2", "3")
