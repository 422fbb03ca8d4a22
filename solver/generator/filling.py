"""Filling a layout: climb towards clues that the rules finish, then on until they are hard enough."""

from collections.abc import Generator
from itertools import count
from random import Random

from ...puzzles.puzzle import Puzzle
from ...rules.core.rule import Band
from .budgeted_solver import Attempt, BudgetedSolver
from .fills import Fill
from .genres import MAKERS
from .request import Request
from .target import Target

_PATIENCE, _WALK = 120, 150
_LEAST_COVER, _COVER_GIVEN_UP = 0.62, 0.05
"""A short loop is the easiest to force, so that is allowed only little by little, at each new start."""
_SETBACK = 0.75
"""A change that leaves n more marks undecided is kept with this chance to the power of n."""
_STALE = 200
"""After so many changes in a row that give no new set of clues, a layout has next to none left."""
_BARREN_STARTS, _BARREN = 3, 0.7
"""After so many starts, it is hopeless if the rules have always left more than this share of the marks undecided."""
_LAST_CHANCES = 2
"""The starts that a hopeless layout still gets, with a loop of any length."""
_WIDE_OPEN = 150
"""With more marks undecided, one solution is rare, and the SAT solver is slow to say so."""


def fillings(request: Request, target: Target, solver: BudgetedSolver, rng: Random) -> Generator[Puzzle, None, None]:
    """Puzzles with one solution and the layout's clues, until the budget is spent or the layout proves hopeless."""
    history = _History()
    with MAKERS[request.genre].fill.blank(request, rng) as blank:
        cover, last_chances = _LEAST_COVER, _LAST_CHANCES
        for start in count(1):
            climb = _Climb(request, target, solver, rng, cover, history)
            if fair := climb.to_fair(blank.fresh()):
                history.least_open = 0
                if hard := climb.to_hard(fair):
                    yield hard.puzzle
            cover -= _COVER_GIVEN_UP
            if history.is_exhausted or (start >= _BARREN_STARTS and history.least_open > _BARREN):
                if not last_chances:
                    return
                cover, last_chances = 0, last_chances - 1


class _History:
    """What all the starts have met, so that no set of clues is solved twice."""

    def __init__(self) -> None:
        self.attempts: dict[Puzzle, Attempt] = {}
        self.fair: dict[Puzzle, bool] = {}
        self.least_open = 1.0
        """The least share of the marks that the rules have left undecided."""
        self._seen, self._stale = set[Puzzle](), 0

    @property
    def is_exhausted(self) -> bool:
        return self._stale > _STALE

    def note(self, fill: Fill | None) -> None:
        self._stale += 1
        if fill and (puzzle := fill.puzzle) not in self._seen:
            self._seen.add(puzzle)
            self._stale = 0


class _Climb:
    def __init__(
        self,
        request: Request,
        target: Target,
        solver: BudgetedSolver,
        rng: Random,
        least_cover: float,
        history: _History,
    ) -> None:
        self.request, self.target, self.solver, self.rng, self.least_cover = request, target, solver, rng, least_cover
        self.history = history

    def to_fair(self, fill: Fill) -> Fill | None:
        may_be_harder = self.target.needs_what_if or self.request.band > Band.MEDIUM or self.request.any_band
        now = self._attempt(fill.puzzle)
        least, failures = now.undecided, 0
        while not now.finished:
            failures += 1
            if failures > (_PATIENCE // 4 if self.history.is_exhausted else _PATIENCE):
                return None
            changed = fill.changed(self.rng.choice(now.stuck), now)
            self.history.note(changed)
            if not changed or changed.cover < min(fill.cover, self.least_cover):
                self.solver.spend(fill.puzzle)
                continue
            attempt = self._attempt(changed.puzzle)
            if attempt.finished or (
                may_be_harder and attempt.undecided <= _WIDE_OPEN and self._is_fair(changed.puzzle)
            ):
                return changed
            if all(self.rng.random() < _SETBACK for _ in range(attempt.undecided - now.undecided)):
                fill, now = changed, attempt
            if now.undecided < least:
                least, failures = now.undecided, 0
        return fill

    def to_hard(self, fill: Fill) -> Fill | None:
        too_few, shown, request = self.target.too_few, self.target.shown, self.request
        if too_few is None:
            return fill
        now = self.solver.attempt(fill.puzzle, too_few, shown)
        for _ in range(_WALK):
            if not now.finished:
                return fill
            spot = self.rng.randint(1, request.rows), self.rng.randint(1, request.cols)
            changed = fill.changed(spot, now)
            self.history.note(changed)
            if not changed or changed.cover < min(fill.cover, self.least_cover):
                self.solver.spend(fill.puzzle)
            elif self._is_fair(changed.puzzle):
                attempt = self.solver.attempt(changed.puzzle, too_few, shown)
                if not attempt.finished or attempt.strain >= now.strain:
                    fill, now = changed, attempt
        return None if now.finished else fill

    def _attempt(self, puzzle: Puzzle) -> Attempt:
        """Harder rules are slow, and are asked only once it is unique."""
        history = self.history
        if puzzle in history.attempts:
            self.solver.spend(puzzle)
        else:
            attempt = self.solver.attempt(puzzle, self.target.allowed.up_to(Band.MEDIUM))
            history.attempts[puzzle] = attempt._replace(position=None)  # a position holds its whole board
            marks = len(attempt.position.board.markable) if attempt.position else 1
            history.least_open = min(history.least_open, attempt.undecided / marks)
        return history.attempts[puzzle]

    def _is_fair(self, puzzle: Puzzle) -> bool:
        fair, target = self.history.fair, self.target
        if puzzle not in fair:
            is_unique = self.solver.is_unique(puzzle)
            fair[puzzle] = is_unique and (target.needs_what_if or self.solver.attempt(puzzle, target.allowed).finished)
        return fair[puzzle]
