"""What a reader asks the SAT solver. Most texts need no answer from it, so it is imported late."""

from collections.abc import Sequence
from contextlib import suppress

from ..marks import Mark
from ..puzzle import Puzzle

_SIDES = ("inside", "outside")


def is_proper(puzzle: Puzzle, patience: int = 1) -> bool | None:
    """Whether it has exactly one solution. None if `patience` thirds of a second, or so, do not tell."""
    from ..search import uniqueness

    return uniqueness.is_proper(puzzle, patience * uniqueness.QUICK_BUDGET)


def fits_better_swapped(puzzle: Puzzle, marks: Sequence[Mark]) -> bool:
    """Whether fewer of the cells marked inside or outside would be wrong if the two changed places."""
    if not (coloured := [mark for mark in marks if mark.kind in _SIDES]):
        return False
    from ..board import Board
    from ..facts import Truth, to_answer, to_fact
    from ..search.deadline import UndecidedError
    from ..search.sat import LoopSat

    board = Board(puzzle)
    facts = [to_fact(board, mark) for mark in coloured]
    with LoopSat(board) as sat, suppress(UndecidedError):
        if sat.find_loop(facts=facts):
            return False
        if sat.find_loop(facts=[-fact for fact in facts]):
            return True
        if loop := sat.find_loop():
            truth = Truth(board, to_answer(board, loop))
            return 2 * sum(fact in truth for fact in facts) < len(facts)
    return False
