"""What the screens call a puzzle, and a length of time."""

from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle


def title_of(puzzle: Puzzle) -> str:
    return f"{GENRES[puzzle.genre].name} {puzzle.rows}×{puzzle.cols}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"
