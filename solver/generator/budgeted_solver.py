"""Quick questions about a draft: do these rules finish it, and where do they stall?"""

from collections.abc import Callable
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.marks import Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import check_time
from ...rules.core.position import OPEN, Position
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ..checks.soundness import deductions
from ..engine.engine import Engine
from ..explanation import Explanation, explain
from ..proof.verdict import verdict_of

SAT_BUDGET = 60_000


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
    position: Position | None = None


def stall_at(position: Position, strain: int = 0) -> Attempt:
    board, puzzle = position.board, position.board.puzzle
    unsettled = [point for point in board.points if position.having(OPEN, board.around(point))]
    frontier = [point for point in unsettled if position.degree[point]] or unsettled or board.cells
    stuck = {(min(r, puzzle.rows), min(c, puzzle.cols)) for r, c in map(board.spot, frontier)}
    points, cells = (set(map(board.spot, places)) for places in (unsettled, position.having(OPEN, board.points)))
    undecided = len(position.undecided()) or len(board.edges)
    return Attempt(False, undecided, sorted(stuck), points, cells, strain, position)


class BudgetedSolver:
    """Work is counted in cells, never timed, so that a seed gives the same result on every machine."""

    def __init__(self, budget: int, on_work: Callable[[float], None] | None = None) -> None:
        self._budget = self._whole_budget = budget
        self._on_work = on_work
        self._latest: tuple[Puzzle, list[Rule], Explanation] | None = None

    @property
    def spent(self) -> int:
        return self._whole_budget - self._budget

    def spend(self, puzzle: Puzzle, times: int = 1) -> None:
        self.spend_cells(times * (20 + puzzle.rows * puzzle.cols))

    def spend_on(self, engine: Engine) -> None:
        """For a solve that the engine has made."""
        cost = 1 + max((level.band for level in engine.levels), default=0)
        self.spend(engine.board.puzzle, cost + 8 if engine.lookahead.has_supposed else cost)

    def spend_cells(self, cells: int) -> None:
        check_time()
        self._budget -= cells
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
        self.spend_on(engine)
        is_idle = shown and not any(position.having(OPEN, found.finds) for found in deductions(shown, position))
        if (engine.finished or is_idle) and not engine.broken:
            return Attempt(True, 0, [], set(), set(), strain)
        return stall_at(position, strain)

    def explained(self, puzzle: Puzzle, rules: Registry) -> Explanation:
        """A real solve. The latest is kept, as a draft that passes it is often the puzzle."""
        if not (self._latest and self._latest[:2] == (puzzle, list(rules))):
            self._latest = puzzle, list(rules), explain(puzzle, rules)
        return self._latest[2]

    def is_unique(self, puzzle: Puzzle) -> bool:
        self.spend(puzzle)
        return verdict_of(Board(puzzle), SAT_BUDGET).status == "unique"
