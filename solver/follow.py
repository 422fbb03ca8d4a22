"""Following the direct rules on from a supposition."""

from collections.abc import Iterable, Iterator, Sequence

from ..puzzles.board import Place
from ..puzzles.facts import CONTRADICTION, Fact
from ..rules.deduction import Deduction
from ..rules.outcome import Firing, Outcome
from ..rules.position import NO, OPEN, Moment, Position
from ..rules.rule import AreaRule, Band, Rule
from .tier import Tier
from .watchlist import Task

_SLOW_RULE = 8
"""The work of one look by a slow rule, counted in looks by a quick one."""


class Follower:
    """Runs rules breadth first, so that the first contradiction it meets has a short chain behind it.

    It looks only where something has changed, so the rules must have nothing left to find beforehand. The rules of
    the hard band are slow, and get a turn only when the others have stalled. Rules that opt out of what-ifs
    come last of all, and only those whose effort is at most `slow_up_to`.
    """

    def __init__(self, position: Position, tiers: Sequence[Tier], slow_up_to: int) -> None:
        self.position = position
        rules = {rule for tier in tiers for rule in tier.rules if rule.in_what_ifs or rule.effort <= slow_up_to}
        quick = {rule for rule in rules if rule.band < Band.HARD and rule.in_what_ifs}
        notes = {rule for rule in rules - quick if rule.makes_notes}
        slowest = {rule for rule in rules - notes if not rule.in_what_ifs}
        stages = (quick, rules - quick - notes - slowest, notes, slowest)
        self._stages = [_merged_watchers(tiers, stage) for stage in stages if stage is quick or stage]
        self._area_rules = [rule for tier in tiers for rule in tier.area_rules if rule in rules]
        self.work = 0
        """A count of all the work done so far, for budgets."""

    def follow(self, outcome: Outcome, since: Moment, moves: int) -> bool:
        """Follow all that is newer than `since`. Returns False if `moves` firings were too few."""
        position, firings = self.position, outcome.firings
        changes, values = position.changes, position.values
        heads = [since.changes] * len(self._stages)
        surveyed = dict.fromkeys(self._area_rules, since)
        stage = 0
        while len(firings) < moves:
            if stage == len(heads):
                if not self._survey(outcome, surveyed) or outcome.failed:
                    return True
                stage = 0
            elif heads[stage] == len(changes):
                stage += 1
            else:
                for task in self._stages[stage].get(changes[heads[stage]], ()):
                    read = task.read
                    if (read is None or read(values) not in task.quiet) and self._run(outcome, task):
                        return True
                heads[stage] += 1
                if heads[0] < len(changes):
                    stage = 0
        return False

    def offers(self, since: Moment) -> Iterator[Firing]:
        """What the rules find in whatever is newer than `since`, without making any of it."""
        position = self.position
        if changes := position.changes[since.changes :]:
            woken = {id(task): task for stage in self._stages for place in changes for task in stage.get(place, ())}
            self.work += len(woken) + _SLOW_RULE * len(self._area_rules)
            yield from (Firing(task.rule, found) for task in woken.values() for found in task.run(position))
            yield from (Firing(rule, found) for rule in self._area_rules for found in rule.survey(position, since))

    def neighbourhood(self, changes: Iterable[Place]) -> set[Place]:
        """The places that some rule reads together with one of `changes`."""
        near = set(changes)
        for place in list(near):
            for watchers in self._stages:
                for task in watchers.get(place, ()):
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
            outcome.firings.append(Firing(rule, deduction, None, nodes))
            for fact in new:
                position.add(fact)
                outcome.source[fact] = number
        return False

    def _run(self, outcome: Outcome, task: Task) -> bool:
        self.work += 1 if task.rule.in_what_ifs else _SLOW_RULE + len(task.site.watch) // 4
        found = task.run(self.position)
        return bool(found) and any(self.apply(outcome, task.rule, deduction) for deduction in found)

    def _survey(self, outcome: Outcome, surveyed: dict[AreaRule, Moment]) -> bool:
        """Make the first deduction that an area rule has, or all its notes. Returns whether there was one."""
        before, now = len(outcome.firings), self.position.now()
        for rule, since in surveyed.items():
            if since == now:
                continue
            self.work += _SLOW_RULE if rule.in_what_ifs else len(self.position.board.points)
            found = rule.survey(self.position, since)
            for deduction in list(found) if rule.makes_notes else found:
                if self.apply(outcome, rule, deduction) or (len(outcome.firings) > before and not rule.makes_notes):
                    return True
            if len(outcome.firings) > before:
                return True
            surveyed[rule] = now
        return False


def _merged_watchers(tiers: Iterable[Tier], rules: set[Rule]) -> dict[Place, list[Task]]:
    merged: dict[Place, list[Task]] = {}
    for tier in tiers:
        if not rules.isdisjoint(tier.rules):
            tasks = tier.watchlist.tasks
            for place, numbers in tier.watchlist.watchers.items():
                if wanted := [tasks[number] for number in numbers if tasks[number].rule in rules]:
                    merged.setdefault(place, []).extend(wanted)
    return merged
