"""Following the direct rules on from a supposition."""

from collections.abc import Iterable, Sequence

from ..puzzles.board import Place
from ..puzzles.facts import CONTRADICTION, Fact
from ..rules.deduction import Deduction
from ..rules.outcome import Firing, Outcome
from ..rules.position import NO, OPEN, Position
from ..rules.rule import AreaRule, Band, Rule
from .tier import Tier
from .watchlist import Task


class Follower:
    """Runs rules breadth first, so that the first contradiction it meets has a short chain behind it.

    It looks only where something has changed, so the rules must have nothing left to find beforehand. The rules of
    the hard band are slow, and get a turn only when the others have stalled.
    """

    def __init__(self, position: Position, tiers: Sequence[Tier]) -> None:
        self.position = position
        self._quick = _merged_watchers(tier for tier in tiers if tier.band < Band.HARD)
        self._slow = _merged_watchers(tier for tier in tiers if tier.band >= Band.HARD)
        self._area_rules: list[AreaRule] = [rule for tier in tiers for rule in tier.area_rules]
        self.firings = 0
        """All the work done so far, for budgets."""

    def follow(self, outcome: Outcome, since: int, moves: int) -> bool:
        """Follow the position's changes from number `since` on. Returns False if `moves` firings were too few."""
        position, firings = self.position, outcome.firings
        changes, values, quick = position.changes, position.values, self._quick
        slow_since = area_since = since
        while True:
            while since < len(changes):
                if len(firings) >= moves:
                    return False
                for task in quick.get(changes[since], ()):
                    read = task.read
                    if (read is None or read(values) not in task.quiet) and self._run(outcome, task):
                        return True
                since += 1
            if slow_since < len(changes):
                slow_since += 1
                for task in self._slow.get(changes[slow_since - 1], ()):
                    if self._run(outcome, task):
                        return True
            elif self._area_rules and area_since < len(changes):
                changed = [place for place in changes[area_since:] if place < position.board.size]
                if not self._survey(outcome, changed):
                    area_since = since
                elif outcome.failed:
                    return True
            else:
                return True

    def neighbourhood(self, changes: Iterable[Place]) -> set[Place]:
        """The places that some rule reads together with one of `changes`."""
        near = set(changes)
        for place in list(near):
            for task in (*self._quick.get(place, ()), *self._slow.get(place, ())):
                near.update(task.site.watch)
        return near

    def apply(self, outcome: Outcome, rule: Rule, deduction: Deduction, nodes: int = 0) -> bool:
        """Make and log a deduction. Returns whether it is a contradiction."""
        position, number = self.position, len(outcome.firings)
        values = position.values
        new: list[Fact] = []
        for fact in deduction.finds:
            if fact == CONTRADICTION or values[fact] == NO:
                outcome.firings.append(Firing(rule, deduction, fact or None, nodes))
                outcome.source[CONTRADICTION] = number
                return True
            if values[fact] == OPEN and fact not in new:
                new.append(fact)
        if new:
            self.firings += 1
            outcome.firings.append(Firing(rule, deduction, None, nodes))
            for fact in new:
                position.add(fact)
                outcome.source[fact] = number
        return False

    def _run(self, outcome: Outcome, task: Task) -> bool:
        found = task.run(self.position)
        return bool(found) and any(self.apply(outcome, task.rule, deduction) for deduction in found)

    def _survey(self, outcome: Outcome, changed: Sequence[Place]) -> bool:
        """Make the first deduction that an area rule has. Returns whether there was one."""
        before = len(outcome.firings)
        for rule in self._area_rules:
            if rule.in_what_ifs:
                for deduction in rule.survey(self.position, changed):
                    self.apply(outcome, rule, deduction)
                    if len(outcome.firings) > before:
                        return True
        return False


def _merged_watchers(tiers: Iterable[Tier]) -> dict[Place, list[Task]]:
    merged: dict[Place, list[Task]] = {}
    for tier in tiers:
        tasks = tier.watchlist.tasks
        for place, numbers in tier.watchlist.watchers.items():
            merged.setdefault(place, []).extend(tasks[n] for n in numbers if tasks[n].rule.in_what_ifs)
    return merged
