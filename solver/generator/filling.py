"""Filling a layout: climb towards clues that the rules finish, then on until they are hard enough."""

from collections.abc import Generator
from itertools import count
from random import Random

from ...puzzles.puzzle import Puzzle
from ...rules.core.rule import Band
from .budgeted_solver import BudgetedSolver
from .fills import Fill
from .genres import MAKERS
from .request import Request
from .target import Target

_PATIENCE, _WALK = 120, 150
_LEAST_COVER, _COVER_GIVEN_UP = 0.62, 0.05
"""A short loop is the easiest to force, so that is allowed only little by little, at each new start."""
_SETBACK = 0.75
"""A change that leaves n more marks undecided is kept with this chance to the power of n."""


def fillings(request: Request, target: Target, solver: BudgetedSolver, rng: Random) -> Generator[Puzzle, None, None]:
    """Puzzles with one solution and the layout's clues, for as long as the solver's budget lasts."""
    with MAKERS[request.genre].fill.blank(request, rng) as blank:
        for start in count():
            climb = _Climb(request, target, solver, rng, _LEAST_COVER - start * _COVER_GIVEN_UP)
            if (fair := climb.to_fair(blank.fresh())) and (hard := climb.to_hard(fair)):
                yield hard.puzzle


class _Climb:
    def __init__(
        self, request: Request, target: Target, solver: BudgetedSolver, rng: Random, least_cover: float
    ) -> None:
        self.request, self.target, self.solver, self.rng, self.least_cover = request, target, solver, rng, least_cover

    def to_fair(self, fill: Fill) -> Fill | None:
        rules = self.target.allowed.up_to(Band.MEDIUM)  # harder rules are slow, and are asked only once it is unique
        may_be_harder = self.target.needs_what_if or self.request.band > Band.MEDIUM or self.request.any_band
        now = self.solver.attempt(fill.puzzle, rules)
        tried, least, failures = {fill.puzzle: now}, now.undecided, 0
        while not now.finished:
            failures += 1
            if failures > _PATIENCE:
                return None
            changed = fill.changed(self.rng.choice(now.stuck), now)
            if not changed or changed.cover < min(fill.cover, self.least_cover):
                self.solver.spend(fill.puzzle)
                continue
            if (puzzle := changed.puzzle) in tried:
                self.solver.spend(puzzle)
            elif may_be_harder and self._is_fair(puzzle):
                return changed
            else:
                tried[puzzle] = self.solver.attempt(puzzle, rules)
            if all(self.rng.random() < _SETBACK for _ in range(tried[puzzle].undecided - now.undecided)):
                fill, now = changed, tried[puzzle]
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
            changed = fill.changed((self.rng.randint(1, request.rows), self.rng.randint(1, request.cols)), now)
            if not changed or changed.cover < min(fill.cover, self.least_cover):
                self.solver.spend(fill.puzzle)
            elif self._is_fair(changed.puzzle):
                attempt = self.solver.attempt(changed.puzzle, too_few, shown)
                if not attempt.finished or attempt.strain >= now.strain:
                    fill, now = changed, attempt
        return None if now.finished else fill

    def _is_fair(self, puzzle: Puzzle) -> bool:
        if not self.solver.is_unique(puzzle):
            return False
        return self.target.needs_what_if or self.solver.attempt(puzzle, self.target.allowed).finished
