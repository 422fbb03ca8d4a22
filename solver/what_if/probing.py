"""Suppositions, remembered until a new fact makes a difference to them."""

from ...puzzles.board import Place
from ...puzzles.facts import Fact
from ...puzzles.search.deadline import out_of_time
from ...rules.core.outcome import Outcome
from ...rules.core.position import OPEN
from ..propagation.propagator import Propagator
from ..propagation.site_cache import SiteCache


class _Probe:
    __slots__ = ("changes", "doubts", "moves", "outcome", "touched")

    def __init__(self, outcome: Outcome, changes: list[Place], moves: int) -> None:
        self.outcome, self.changes, self.moves = outcome, changes, moves
        self.touched = frozenset(changes)
        self.doubts: dict[SiteCache, None] = {}
        """The sites that read both a newer fact and one of this probe's."""


class Prober:
    def __init__(self, propagator: Propagator, budget: int, base: "Prober | None" = None) -> None:
        """`base` follows the quick rules alone. Its probes are carried on, not made again."""
        self._budget, self._base = budget, base
        self.propagator = propagator
        self._probes: dict[tuple[Fact, ...], _Probe] = {}
        self._seen = self._emptied = len(propagator.position.changes)

    @property
    def spent(self) -> bool:
        """Once the budget has run out, nothing follows from any new supposition."""
        return self.propagator.work > self._budget or out_of_time()

    def catch_up(self) -> None:
        """Forget the probes that the position's new facts overlap, and doubt those that they come near."""
        if self._base:
            self._base.catch_up()
        changes = self.propagator.position.changes
        if self._probes and self._seen < len(changes):
            new = set(changes[self._seen :])
            readers = self.propagator.readers(changes[self._seen :])
            near = new.union(readers)
            for assume, probe in list(self._probes.items()):
                if near.isdisjoint(probe.touched):
                    continue
                if probe.outcome.failed or not new.isdisjoint(probe.touched):
                    del self._probes[assume]
                else:
                    for place in filter(readers.__contains__, probe.changes):
                        probe.doubts |= readers[place]
        self._seen = len(changes)

    def forget(self) -> bool:
        """Drop every probe made in an earlier position, as an area rule can be affected from afar.

        Returns whether there may have been any.
        """
        now = len(self.propagator.position.changes)
        had_some = self._emptied != now
        if had_some:
            self._probes, self._emptied = {}, now
        return bool(self._base and self._base.forget()) or had_some

    def suppose(self, assume: tuple[Fact, ...], moves: int) -> Outcome:
        """What follows from `assume`, none of which is known to be false. The position ends as it began."""
        position, probe = self.propagator.position, self._probes.get(assume)
        if probe and probe.doubts and not self._stands(probe):
            del self._probes[assume]
            probe = None
        if probe and (probe.outcome.complete or probe.moves >= moves):
            return probe.outcome
        if self.spent:
            return Outcome(position, assume)
        if probe:
            outcome = probe.outcome.copy()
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
            outcome.complete = self.propagator.follow(outcome, since, moves)
            self._probes[assume] = _Probe(outcome, position.changes[since.changes :], moves)
        finally:
            position.restore(since)
        return outcome

    def _lay_out(self, outcome: Outcome) -> None:
        position = self.propagator.position
        values, add = position.values, position.add
        for fact in (*outcome.assume, *outcome.source):
            if values[fact] == OPEN:
                add(fact)

    def _stands(self, probe: _Probe) -> bool:
        """Whether the newer facts add nothing to a probe. Asking takes a fraction of the time of making it again."""
        position = self.propagator.position
        since = position.now()
        try:
            self._lay_out(probe.outcome)
            if position.changes[since.changes :] != probe.changes or self.propagator.has_news(probe.doubts):
                return False
        finally:
            position.restore(since)
        probe.doubts = {}
        return True
