"""Suppositions, remembered until something near them changes."""

from typing import NamedTuple

from ..puzzles.board import Place
from ..puzzles.facts import Fact
from ..rules.outcome import Outcome
from ..rules.position import OPEN
from .follow import Follower
from .limits import out_of_time


class _Trial(NamedTuple):
    outcome: Outcome
    touched: frozenset[Place]
    moves: int


class Supposer:
    def __init__(self, follower: Follower, budget: int) -> None:
        self._budget = budget
        self.follower = follower
        self._trials: dict[tuple[Fact, ...], _Trial] = {}
        self._seen = self._emptied = len(follower.position.changes)

    @property
    def spent(self) -> bool:
        """Once the budget has run out, nothing follows from any new supposition."""
        return self.follower.work > self._budget or out_of_time()

    def catch_up(self) -> None:
        """Forget the trials that the position's new facts may affect."""
        changes = self.follower.position.changes
        if self._trials and self._seen < len(changes):
            near = self.follower.neighbourhood(changes[self._seen :])
            self._trials = {key: trial for key, trial in self._trials.items() if near.isdisjoint(trial.touched)}
        self._seen = len(changes)

    def forget(self) -> bool:
        """Drop every trial made in an earlier position, as an area rule can be affected from afar.

        Returns whether there may have been any.
        """
        now = len(self.follower.position.changes)
        if self._emptied == now:
            return False
        self._trials, self._emptied = {}, now
        return True

    def suppose(self, assume: tuple[Fact, ...], moves: int) -> Outcome:
        """What follows from `assume`, none of which is known to be false. The position ends as it began."""
        trial = self._trials.get(assume)
        if trial is None or (trial.moves < moves and not trial.outcome.complete):
            position = self.follower.position
            if self.spent:
                return Outcome(position, assume)
            since = position.now()
            outcome = Outcome(position, assume)
            try:
                for fact in assume:
                    if position.values[fact] == OPEN:
                        position.add(fact)
                outcome.complete = self.follower.follow(outcome, since, moves)
                trial = _Trial(outcome, frozenset(position.changes[since.changes :]), moves)
            finally:
                position.restore(since)
            self._trials[assume] = trial
        return trial.outcome
