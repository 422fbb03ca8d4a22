"""Whether a reading of a text or a picture is a proper puzzle. A true reading nearly always is."""

from ..board import Board
from ..facts import to_answer
from ..marks import Answer
from ..puzzle import Puzzle
from .deadline import OutOfTimeError, UndecidedError, check_time
from .sat import DEFAULT_BUDGET, LoopSat

QUICK_BUDGET = 60_000
"""About a third of a second."""
_UNITS_PER_CELL = 20


class SolutionCounter:
    """Tries one reading after another, on one budget."""

    def __init__(self, budget: int) -> None:
        self.left = budget

    def loops(self, puzzle: Puzzle, at_most: int = QUICK_BUDGET) -> list[Answer] | None:
        """The lines of up to two solutions, or None if the budget ran out first. A time limit is raised."""
        budget, setting_up = min(self.left, at_most), _UNITS_PER_CELL * puzzle.rows * puzzle.cols
        if budget <= 0:
            return None
        check_time()
        board, loops = Board(puzzle), list[Answer]()
        with LoopSat(board) as sat:
            try:
                while len(loops) < 2 and (lines := sat.find_loop(budget=budget - sat.work)):
                    loops.append(to_answer(board, lines))
                    sat.add_all([[-line for line in lines]])
            except OutOfTimeError:  # a reading must not depend on the clock
                raise
            except UndecidedError:
                return None
            finally:
                self.left -= setting_up + sat.work
        return loops


def is_proper(puzzle: Puzzle, budget: int = QUICK_BUDGET) -> bool | None:
    """Whether it has exactly one solution. None is "unknown"."""
    loops = SolutionCounter(budget).loops(puzzle, budget)
    return None if loops is None else len(loops) == 1


def only_answer(puzzle: Puzzle) -> Answer | None:
    """With its shaded cells. None unless it is known to be the only one."""
    loops = SolutionCounter(DEFAULT_BUDGET).loops(puzzle, DEFAULT_BUDGET) or []
    if len(loops) != 1:
        return None
    board, lines = Board(puzzle), loops[0].lines
    return Answer(lines, frozenset(map(board.spot, board.shadable)).difference(*lines))
