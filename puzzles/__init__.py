"""What a puzzle is: its clues, its board, its marks and the check of an answer."""

from .board import Board
from .check import faults, is_solution
from .errors import PuzzleError
from .facts import to_mark
from .marks import Answer, Mark
from .puzzle import Puzzle

__all__ = ["Answer", "Board", "Mark", "Puzzle", "PuzzleError", "faults", "is_solution", "to_mark"]
