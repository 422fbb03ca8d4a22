"""Whether a draft's loop is its only solution, asked again and again as its clues come and go."""

from collections.abc import Hashable, Iterator
from contextlib import ExitStack
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.marks import Answer
from ...puzzles.search.deadline import UndecidedError, check_time
from ...puzzles.search.sat import LoopSat
from .budgeted_solver import SAT_BUDGET, BudgetedSolver
from .draft import Draft, Orbit

_KEPT = 2
"""The loop in hand, and one that is being tried."""
_SAT_WORK_PER_CELL, _MOST_PINS = 8, 4


class Proof(NamedTuple):
    """That a draft has one solution."""

    draft: Draft
    work: int
    """What the SAT solver found hard, the rules tend to find hard too."""


class Uniqueness:
    """Where clues are free, one SAT problem serves all the drafts of a loop, and keeps what it has learnt."""

    def __init__(self, solver: BudgetedSolver) -> None:
        self._solver = solver
        self._problems: dict[Hashable, tuple[LoopSat, ExitStack]] = {}
        """The latest in use comes last."""

    def close(self) -> None:
        while self._problems:
            _, (_, stack) = self._problems.popitem()
            stack.close()

    def holds(self, draft: Draft) -> bool:
        return isinstance(self.decided(draft), Proof)

    def decided(self, draft: Draft) -> Proof | Answer | None:
        """A proof, or the loop of a second solution. None if the budget was too little for either."""
        sat = self._problem(draft)
        clues, before = map(sat.board.cell, sorted(draft.clues)) if draft.clues_are_free else None, sat.work
        try:
            lines = sat.find_loop(clues, budget=SAT_BUDGET)
        except UndecidedError:
            check_time()
            self._solver.spend_cells(SAT_BUDGET // _SAT_WORK_PER_CELL)
            return None
        self._solver.spend_cells(5 + (sat.work - before) // _SAT_WORK_PER_CELL)
        if not lines:
            return Proof(draft, sat.work - before)
        ends = (map(sat.board.spot, sat.board.ends(line)) for line in lines)
        return Answer(frozenset((a, b) if a < b else (b, a) for a, b in ends))

    def without_one(self, draft: Draft, orbits: list[Orbit]) -> Iterator[Proof]:
        """For each of the `orbits` that can go. One that is found to be needed is struck from the list."""
        for orbit in orbits.copy():
            if (fewer := draft.without([orbit])) and isinstance(found := self.decided(fewer), Proof):
                yield found
            else:
                orbits.remove(orbit)

    def restored(self, changed: Draft, before: Draft, most_share: float) -> Proof | None:
        """With other clues to make up for a change, if a few will do."""
        draft: Draft | None = changed
        for _ in range(_MOST_PINS):
            if not (draft and draft.clues and draft.share <= most_share):
                break
            if not isinstance(found := self.decided(draft), Answer):
                return found
            draft = draft.pinned(found, other_than=before.clues)
        return None

    def _problem(self, draft: Draft) -> LoopSat:
        """Its solutions are the loops other than the draft's own."""
        problems, key = self._problems, draft.polygon if draft.clues_are_free else draft
        if key in problems:
            problems[key] = problems.pop(key)
            return problems[key][0]
        if len(problems) == _KEPT:
            problems.pop(next(iter(problems)))[1].close()
        board, stack = Board((draft.full if draft.clues_are_free else draft).puzzle), ExitStack()
        self._solver.spend(board.puzzle)
        sat = stack.enter_context(LoopSat(board, switches=draft.clues_are_free))
        problems[key] = sat, stack
        sat.add_all([sorted(-(board.point(a) + board.point(b)) // 2 for a, b in draft.polygon.lines())])
        return sat
