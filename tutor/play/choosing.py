"""Which puzzle to offer a player."""

from collections.abc import Callable

from ...puzzles.library import library
from ...puzzles.puzzle import Puzzle
from ...rules.core.rule import Band
from ...solver.generator.request import Request

Unplayed = Callable[[list[Puzzle]], list[Puzzle]]
"""Keeps the puzzles that the player has not begun."""

SIDES = (5, 6, 7, 8, 10, 12, 15, 20, 25, 30)
USUAL_SIDE = 7
BANDS = [band for band in Band if band < Band.EXTREME]


def first_puzzle(genre: str, unplayed: Unplayed) -> Puzzle:
    """A small, easy puzzle for a newcomer: a fresh one while there is any."""
    easy = [puzzle for puzzle, band in library() if (puzzle.genre, band) == (genre, "easy")]
    return (unplayed(easy) or easy)[0]


def fresh_puzzles(request: Request, unplayed: Unplayed) -> list[Puzzle]:
    """Those in the library that meet the request."""
    wanted = (request.genre, request.rows, request.cols, str(request.band))
    return unplayed([puzzle for puzzle, band in library() if (puzzle.genre, puzzle.rows, puzzle.cols, band) == wanted])
