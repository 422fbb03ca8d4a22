"""What a reader asks the SAT solver. Most texts need no answer from it, so it is imported late."""

from collections.abc import Iterable, Sequence

from ..marks import Mark
from ..puzzle import Puzzle

OUT_OF_TIME = "the time limit was reached while it was being read; allow more time, or give the puzzle as a link"
_OTHER_SIDE = {"inside": "outside", "outside": "inside"}


def is_proper(puzzle: Puzzle, patience: int = 1) -> bool | None:
    """Whether it has exactly one solution. None if `patience` thirds of a second, or so, do not tell."""
    from ..search import uniqueness

    return uniqueness.is_proper(puzzle, patience * uniqueness.QUICK_BUDGET)


def swapped(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple(Mark(_OTHER_SIDE.get(mark.kind, mark.kind), mark.spots) for mark in marks)


def fits_better_swapped(puzzle: Puzzle, marks: Sequence[Mark]) -> bool:
    """Whether fewer of the cells marked inside or outside would be wrong if the two changed places."""
    if not (coloured := [mark for mark in marks if mark.kind in _OTHER_SIDE]):
        return False
    from ..board import Board
    from ..facts import Truth, to_answer, to_fact
    from ..search.deadline import OutOfTimeError, UndecidedError
    from ..search.sat import LoopSat

    board = Board(puzzle)
    facts = [to_fact(board, mark) for mark in coloured]
    try:
        with LoopSat(board) as sat:
            if sat.find_loop(facts=facts):
                return False
            if sat.find_loop(facts=[-fact for fact in facts]):
                return True
            if loop := sat.find_loop():
                truth = Truth(board, to_answer(board, loop))
                return 2 * sum(fact in truth for fact in facts) < len(facts)
    except OutOfTimeError:
        raise
    except UndecidedError:
        pass
    return False
