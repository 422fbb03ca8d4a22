"""Quick questions about a draft: do these rules finish it, and where do they stall?"""

from collections.abc import Callable
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.marks import Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import check_time
from ...rules.core.position import OPEN
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ..checks.soundness import deductions
from ..engine.engine import Engine
from ..proof.verdict import Verdict, verdict_of

_SAT_BUDGET = 60_000


class OutOfWorkError(Exception):
    """The work budget for one puzzle is spent."""


class Attempt(NamedTuple):
    finished: bool
    undecided: int
    stuck: list[Spot]
    """Cells on the edge of what the rules decided."""
    unsettled: set[Spot]
    """The points that still have an open edge."""
    open_cells: set[Spot]
    """The cells that may or may not be shaded."""
    strain: int
    """How often, and how far, the rules had to reach beyond the easy ones."""


class BudgetedSolver:
    """Work is counted in cells, never timed, so that a seed gives the same result on every machine."""

    def __init__(self, budget: int, on_work: Callable[[float], None] | None = None) -> None:
        self._budget = self._whole_budget = budget
        self._on_work = on_work

    @property
    def spent(self) -> int:
        return self._whole_budget - self._budget

    def spend(self, puzzle: Puzzle, times: int = 1) -> None:
        check_time()
        self._budget -= times * (20 + puzzle.rows * puzzle.cols)
        if self._budget < 0:
            raise OutOfWorkError
        if self._on_work:
            self._on_work(1 - self._budget / self._whole_budget)

    def attempt(self, puzzle: Puzzle, rules: Registry, shown: Rule | None = None) -> Attempt:
        """Rules are sound, so a puzzle that they finish has one solution.

        A stall at which `shown` has nothing to find counts as finished too.
        """
        board = Board(puzzle)
        engine, strain = Engine(board, rules), 0
        position = engine.position
        while not (engine.broken or engine.finished) and (offers := engine.offers()):
            rule = offers[0].rule
            strain += (rule.effort - 2) ** 2 if rule.band > Band.EASY and not rule.makes_notes else 0
            engine.rush(offers)
        cost = 1 + max((level.band for level in engine.levels), default=0)
        self.spend(puzzle, cost + 8 if engine.lookahead.has_supposed else cost)
        is_idle = shown and not any(position.having(OPEN, found.finds) for found in deductions(shown, position))
        if (engine.finished or is_idle) and not engine.broken:
            return Attempt(True, 0, [], set(), set(), strain)
        unsettled = [point for point in board.points if position.having(OPEN, board.around(point))]
        frontier = [point for point in unsettled if position.degree[point]] or unsettled or board.cells
        stuck = {(min(r, puzzle.rows), min(c, puzzle.cols)) for r, c in map(board.spot, frontier)}
        points, cells = (set(map(board.spot, places)) for places in (unsettled, position.having(OPEN, board.points)))
        return Attempt(False, len(position.undecided()) or len(board.edges), sorted(stuck), points, cells, strain)

    def is_unique(self, puzzle: Puzzle) -> bool:
        return self.verdict(puzzle).status == "unique"

    def verdict(self, puzzle: Puzzle) -> Verdict:
        self.spend(puzzle)
        return verdict_of(Board(puzzle), _SAT_BUDGET)
