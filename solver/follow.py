"""Following the direct rules on from a supposition."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from ..puzzles.board import Place
from ..puzzles.facts import CONTRADICTION
from ..rules.outcome import Firing, Outcome
from ..rules.position import NO, OPEN, Moment, Position
from ..rules.rule import AreaRule, Band, Rule
from .tier import Tier, is_news
from .watchlist import Task

_SLOW_RULE = 8
"""The work of one look by a slow rule, counted in looks by a quick one."""

_Watcher = tuple[Callable[[list[int]], Hashable], set[Hashable], Task]
"""A task after its `read` and `quiet`, which the innermost loop unpacks."""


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
        self._stages = [_Watchers(tiers, stage) for stage in stages if stage is quick or stage]
        self._area_rules = [rule for tier in tiers for rule in tier.area_rules if rule in rules]
        self._quick_area_rules = [rule for rule in self._area_rules if rule in quick]
        self.work = 0
        """A count of all the work done so far, for budgets."""

    def follow(self, outcome: Outcome, since: Moment, moves: int, quick_done: bool = False) -> bool:
        """Follow all that is newer than `since`. Returns False if `moves` firings were too few.

        With `quick_done`, the quick rules are known to have nothing to add yet.
        """
        position, firings = self.position, outcome.firings
        changes, values = position.changes, position.values
        heads = [since.changes] * len(self._stages)
        surveyed = dict.fromkeys(self._area_rules, since)
        if quick_done:
            heads[0] = len(changes)
            surveyed |= dict.fromkeys(self._quick_area_rules, position.now())
        stage = 0
        while len(firings) < moves:
            if stage == len(heads):
                if not self._survey(outcome, surveyed) or outcome.failed:
                    return True
                stage = 0
            elif heads[stage] == len(changes):
                stage += 1
            else:
                for read, quiet, task in self._stages[stage][changes[heads[stage]]]:
                    if (state := read(values)) not in quiet:
                        self.work += 1 if task.rule.in_what_ifs else _SLOW_RULE + len(task.site.watch) // 4
                        for firing in task.recall(position, state):
                            if self.apply(outcome, firing):
                                return True
                heads[stage] += 1
                if heads[0] < len(changes):
                    stage = 0
        return False

    def offers(self, since: Moment) -> Iterator[Firing]:
        """What the rules find in whatever is newer than `since`, without making any of it."""
        position = self.position
        if changes := position.changes[since.changes :]:
            woken = self._woken_by(changes)
            self.work += len(woken) + _SLOW_RULE * len(self._area_rules)
            for task in woken:
                if (state := task.read(position.values)) not in task.quiet:
                    yield from task.recall(position, state)
            yield from (Firing(rule, found) for rule in self._area_rules for found in rule.survey(position, since))

    def readers(self, changes: Sequence[Place]) -> dict[Place, dict[Task, None]]:
        """For each open place, the tasks that read it together with one of `changes`."""
        values, readers = self.position.values, dict[Place, dict[Task, None]]()
        for task in self._woken_by(changes):
            for place in task.site.watch:
                if values[place] == OPEN:
                    readers.setdefault(place, {})[task] = None
        return readers

    def has_news(self, tasks: Iterable[Task]) -> bool:
        position, values = self.position, self.position.values
        for task in tasks:
            if (state := task.read(values)) not in task.quiet:
                self.work += 1
                for firing in task.recall(position, state):
                    if is_news(values, firing):
                        return True
        return False

    def apply(self, outcome: Outcome, firing: Firing) -> bool:
        """Make and log a deduction. Returns whether it is a contradiction."""
        position, firings, source = self.position, outcome.firings, outcome.source
        values, finds, number = position.values, firing.deduction.finds, len(firings)
        is_new = False
        for fact in finds:
            if (value := values[fact]) == NO or fact == CONTRADICTION:
                firings.append(firing._replace(clash=fact or None))
                source[CONTRADICTION] = number
                return True
            if value == OPEN:
                is_new = True
        if is_new:
            firings.append(firing)
            for fact in finds:
                if values[fact] == OPEN:
                    position.add(fact)
                    source[fact] = number
        return False

    def _woken_by(self, changes: Sequence[Place]) -> dict[Task, None]:
        return {watcher[2]: None for stage in self._stages for place in changes for watcher in stage[place]}

    def _survey(self, outcome: Outcome, surveyed: dict[AreaRule, Moment]) -> bool:
        """Make the first deduction that an area rule has, or all its notes. Returns whether there was one."""
        before, now = len(outcome.firings), self.position.now()
        for rule, since in surveyed.items():
            if since == now:
                continue
            self.work += _SLOW_RULE if rule.in_what_ifs else len(self.position.board.points)
            found = rule.survey(self.position, since)
            for deduction in list(found) if rule.makes_notes else found:
                if self.apply(outcome, Firing(rule, deduction)) or (
                    len(outcome.firings) > before and not rule.makes_notes
                ):
                    return True
            if len(outcome.firings) > before:
                return True
            surveyed[rule] = now
        return False


class _Watchers(dict[Place, list[_Watcher]]):
    """For each place, the tasks of some rules that watch it. Filled in as places are asked for."""

    def __init__(self, tiers: Iterable[Tier], rules: set[Rule]) -> None:
        self._rules = rules
        self._by_tier = [tier.watchlist.watchers for tier in tiers if not rules.isdisjoint(tier.rules)]

    def __missing__(self, place: Place) -> list[_Watcher]:
        tasks = (task for watchers in self._by_tier for task in watchers.get(place, ()))
        self[place] = [(task.read, task.quiet, task) for task in tasks if task.rule in self._rules]
        return self[place]
