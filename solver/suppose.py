"""Suppositions, remembered until a new fact makes a difference to them."""

from ..puzzles.board import Place
from ..puzzles.facts import Fact
from ..rules.outcome import Outcome
from ..rules.position import OPEN
from .follow import Follower
from .limits import out_of_time
from .stage import Bundle


class _Trial:
    __slots__ = ("changes", "doubts", "moves", "outcome", "touched")

    def __init__(self, outcome: Outcome, changes: list[Place], moves: int) -> None:
        self.outcome, self.changes, self.moves = outcome, changes, moves
        self.touched = frozenset(changes)
        self.doubts: dict[Bundle, None] = {}
        """The bundles that read both a newer fact and one of this trial's."""


class Supposer:
    def __init__(self, follower: Follower, budget: int, base: "Supposer | None" = None) -> None:
        """`base` follows the quick rules alone. Its trials are carried on, not made again."""
        self._budget, self._base = budget, base
        self.follower = follower
        self._trials: dict[tuple[Fact, ...], _Trial] = {}
        self._seen = self._emptied = len(follower.position.changes)

    @property
    def spent(self) -> bool:
        """Once the budget has run out, nothing follows from any new supposition."""
        return self.follower.work > self._budget or out_of_time()

    def catch_up(self) -> None:
        """Forget the trials that the position's new facts overlap, and doubt those that they come near."""
        if self._base:
            self._base.catch_up()
        changes = self.follower.position.changes
        if self._trials and self._seen < len(changes):
            new = set(changes[self._seen :])
            readers = self.follower.readers(changes[self._seen :])
            near = new.union(readers)
            for assume, trial in list(self._trials.items()):
                if near.isdisjoint(trial.touched):
                    continue
                if trial.outcome.failed or not new.isdisjoint(trial.touched):
                    del self._trials[assume]
                else:
                    for place in filter(readers.__contains__, trial.changes):
                        trial.doubts |= readers[place]
        self._seen = len(changes)

    def forget(self) -> bool:
        """Drop every trial made in an earlier position, as an area rule can be affected from afar.

        Returns whether there may have been any.
        """
        now = len(self.follower.position.changes)
        had_some = self._emptied != now
        if had_some:
            self._trials, self._emptied = {}, now
        return bool(self._base and self._base.forget()) or had_some

    def suppose(self, assume: tuple[Fact, ...], moves: int) -> Outcome:
        """What follows from `assume`, none of which is known to be false. The position ends as it began."""
        position, trial = self.follower.position, self._trials.get(assume)
        if trial and trial.doubts and not self._stands(trial):
            del self._trials[assume]
            trial = None
        if trial and (trial.outcome.complete or trial.moves >= moves):
            return trial.outcome
        if self.spent:
            return Outcome(position, assume)
        if trial:
            outcome = trial.outcome.copy()
        elif self._base:
            start = self._base.suppose(assume, moves)
            if start.failed or not start.complete:
                return start
            outcome = start.copy()
        else:
            outcome = Outcome(position, assume)
        since = position.now()
        try:
            self._lay_out(outcome)
            outcome.complete = self.follower.follow(outcome, since, moves)
            self._trials[assume] = _Trial(outcome, position.changes[since.changes :], moves)
        finally:
            position.restore(since)
        return outcome

    def _lay_out(self, outcome: Outcome) -> None:
        position = self.follower.position
        values, add = position.values, position.add
        for fact in (*outcome.assume, *outcome.source):
            if values[fact] == OPEN:
                add(fact)

    def _stands(self, trial: _Trial) -> bool:
        """Whether the newer facts add nothing to a trial. Asking takes a fraction of the time of making it again."""
        position = self.follower.position
        since = position.now()
        try:
            self._lay_out(trial.outcome)
            if position.changes[since.changes :] != trial.changes or self.follower.has_news(trial.doubts):
                return False
        finally:
            position.restore(since)
        trial.doubts = {}
        return True
