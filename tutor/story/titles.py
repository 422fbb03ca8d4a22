"""What the screens call a puzzle, and how they join the parts of a title."""

from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle


def title_of(puzzle: Puzzle) -> str:
    return f"{GENRES[puzzle.genre].name} {puzzle.rows}×{puzzle.cols}"


def title_bar(*parts: str) -> str:
    """Empty parts are left out."""
    return " · ".join(filter(None, parts))
