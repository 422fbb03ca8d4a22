"""The tasks that a supposition wakes, bundled so that a state met before costs one look-up."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from operator import itemgetter

from ..puzzles.board import Place
from ..rules.outcome import Firing
from ..rules.position import OPEN, Position
from ..rules.rule import Rule
from .tier import Tier
from .watchlist import Task

_MOST_STATES = 2_000
_SLOW_LOOK = 16


class Bundle:
    """Some tasks at one site. One supposition after another brings a site to the same few states."""

    __slots__ = ("found", "read", "seen", "tasks", "watch")

    def __init__(self, tasks: Sequence[Task], open_places: Container[Place]) -> None:
        self.tasks = tasks
        self.watch = list({place: None for task in tasks for place in task.site.watch if place in open_places})
        self.read: Callable[[list[int]], Hashable] = itemgetter(*self.watch) if self.watch else len
        self.found: dict[Hashable, list[Firing]] = {}
        self.seen = 0
        """When it last looked, by the follower's clock. An older change need not wake it."""

    def firings(self, position: Position) -> list[Firing]:
        known = self.found.get(self.read(position.values))
        return self.run(position) if known is None else known

    def run(self, position: Position) -> list[Firing]:
        """For a state that is not in `found`."""
        values, firings, repeatable = position.values, list[Firing](), True
        for task in self.tasks:
            if (own := task.read(values)) not in task.quiet:
                found = task.run(position, own)
                firings += found
                repeatable = repeatable and (own in task.quiet or (task.is_pure and _cite_only(found, task.site.watch)))
        if repeatable and len(self.found) < _MOST_STATES:
            self.found[self.read(values)] = firings
        return firings


class Stage(dict[Place, list[Bundle]]):
    """For each place, the bundles of some rules that watch it. It is filled in as places are asked for."""

    def __init__(self, position: Position, tiers: Iterable[Tier], rules: set[Rule]) -> None:
        self.look_work = 1 if all(rule.in_what_ifs for rule in rules) else _SLOW_LOOK
        watchlists = [tier.watchlist for tier in tiers if not rules.isdisjoint(tier.rules)]
        self._watchers = [watchlist.watchers for watchlist in watchlists]
        self._rules = rules
        self._tasks: dict[Hashable, list[Task]] = {}
        for task in (task for watchlist in watchlists for task in watchlist.tasks if task.rule in rules):
            self._tasks.setdefault(_key(task), []).append(task)
        self._bundles: dict[Hashable, Bundle] = {}
        self._open = {place for watchers in self._watchers for place in position.having(OPEN, watchers)}

    def __missing__(self, place: Place) -> list[Bundle]:
        tasks = (task for watchers in self._watchers for task in watchers.get(place, ()) if task.rule in self._rules)
        self[place] = [self._bundle(key) for key in dict.fromkeys(map(_key, tasks))]
        return self[place]

    def _bundle(self, key: Hashable) -> Bundle:
        if key not in self._bundles:
            self._bundles[key] = Bundle(self._tasks[key], self._open)
        return self._bundles[key]


def _cite_only(firings: Iterable[Firing], places: Sequence[Place]) -> bool:
    """A deduction that rests on anything else may be false under another supposition."""
    return all(abs(fact) in places for firing in firings for fact in firing.deduction.uses)


def _key(task: Task) -> Hashable:
    return task.site.at if task.is_pure else (task.site.at, *task.site.watch)
