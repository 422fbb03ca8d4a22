"""Which rule must look where when a place changes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from weakref import WeakKeyDictionary

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ...puzzles.search.deadline import check_time
from ...rules.core.outcome import Firing
from ...rules.core.position import NO, YES, Position
from ...rules.core.rule import THIS_SITE, Rule, Site

_QUIET_LIMIT = 20_000
_quiet_states: WeakKeyDictionary[Rule, dict[Hashable, set[Hashable]]] = WeakKeyDictionary()
"""For each rule and kind of site, the watched values at which it finds nothing. Shared by all puzzles."""
_NEVER = set[Hashable]()


class Watcher:
    """One rule at one site. It need not run while `read(position.values) in quiet`."""

    __slots__ = ("is_pure", "quiet", "read", "rule", "site")

    def __init__(self, rule: Rule, site: Site, read: Callable[[list[int]], Hashable], quiet: set[Hashable]) -> None:
        self.rule, self.site, self.read, self.quiet = rule, site, read, quiet
        self.is_pure = site.kind is not None
        """Whether what it finds depends on the watched values alone."""

    def run(self, position: Position, state: Hashable) -> list[Firing]:
        """`state` is what `read` gives now."""
        rule, quiet = self.rule, self.quiet
        if self.is_pure or quiet is _NEVER or not rule.is_idle(position, self.site):
            if found := [*rule.find(position, self.site)]:
                return [Firing(rule, deduction) for deduction in found]
            if not self.is_pure or quiet is _NEVER:
                return []
        if len(quiet) < _QUIET_LIMIT:
            quiet.add(state)
        return []


def _watchers(board: Board, rule: Rule) -> Iterator[Watcher]:
    quiet = _quiet_states.setdefault(rule, {})
    may_idle = type(rule).is_idle is not Rule.is_idle
    for site in rule.sites(board):
        _, watch, kind, _, _ = site
        if not watch or (kind is None and not may_idle):
            yield Watcher(rule, site, len, _NEVER)
        else:
            states = set[Hashable]() if kind is THIS_SITE else quiet.get(kind) or quiet.setdefault(kind, set())
            yield Watcher(rule, site, itemgetter(*watch), states)


@lru_cache(maxsize=2)
def _watchers_on(board: Board) -> dict[Rule, list[Watcher]]:
    """A watcher holds no position, so all the engines of one solve, or of one game's hints, share it."""
    return {}


class Watchlist:
    """The watchers of some rules on one board, and those that each new fact wakes."""

    def __init__(self, position: Position, rules: Iterable[Rule]) -> None:
        self._values = values = position.values
        self.watchers: list[Watcher] = []
        """Those that may have something to say before anything changes."""
        self.by_place: defaultdict[Place, list[Watcher]] = defaultdict(list)
        self.by_fact: defaultdict[Fact, list[Watcher]] = defaultdict(list)
        """The watchers of sites that name what they `need`. They are not in `by_place`."""
        by_place, value_of, made = self.by_place, values.__getitem__, _watchers_on(position.board)
        for rule in rules:
            check_time()
            if rule not in made:
                made[rule] = list(_watchers(position.board, rule))
            for watcher in made[rule]:
                _, watch, _, _, needs = watcher.site
                if needs:
                    if NO not in map(value_of, needs):
                        self._await(watcher)
                    continue
                self.watchers.append(watcher)
                for place in watch:
                    if not values[place]:
                        by_place[place].append(watcher)

    def woken_by(self, changes: Sequence[Place]) -> dict[Watcher, None]:
        by_place, by_fact, values = self.by_place, self.by_fact, self._values
        woken = {watcher: None for place in changes if place in by_place for watcher in by_place[place]}
        if by_fact:
            for place in changes:
                for watcher in by_fact.get(place * values[place], ()):
                    woken[watcher] = None
        return woken

    def _await(self, watcher: Watcher) -> None:
        missing = [fact for fact in watcher.site.needs if self._values[fact] != YES]
        for fact in missing:
            self.by_fact[fact].append(watcher)
        if not missing:
            self.watchers.append(watcher)
