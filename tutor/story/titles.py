"""What the screens call a puzzle."""

from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle


def title_of(puzzle: Puzzle) -> str:
    return f"{GENRES[puzzle.genre].name} {puzzle.rows}×{puzzle.cols}"
