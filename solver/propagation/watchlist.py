"""Which rule must look where when a place changes."""

from collections.abc import Callable, Hashable, Iterable
from itertools import filterfalse
from operator import itemgetter
from weakref import WeakKeyDictionary

from ...puzzles.board import Place
from ...rules.core.outcome import Firing
from ...rules.core.position import OPEN, Position
from ...rules.core.rule import THIS_SITE, Rule, Site
from ..limits.deadline import check_time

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


class Watchlist:
    """The watchers of some rules on one board, and those that watch each place that is still open."""

    def __init__(self, position: Position, rules: Iterable[Rule]) -> None:
        self.watchers: list[Watcher] = []
        self.by_place: dict[Place, list[Watcher]] = {}
        watchers, by_place, values = self.watchers, self.by_place, position.values
        is_decided = set(map(abs, position.trail)).__contains__
        for rule in rules:
            check_time()
            quiet = _quiet_states.setdefault(rule, {})
            may_idle = type(rule).is_idle is not Rule.is_idle
            for site in rule.sites(position.board):
                _, watch, kind, _ = site
                if not watch or (kind is None and not may_idle):
                    watcher = Watcher(rule, site, len, _NEVER)
                else:
                    states = set[Hashable]() if kind is THIS_SITE else quiet.get(kind) or quiet.setdefault(kind, set())
                    watcher = Watcher(rule, site, itemgetter(*watch), states)
                watchers.append(watcher)
                for place in filterfalse(is_decided, watch):
                    if place in by_place:
                        by_place[place].append(watcher)
                    elif values[place] == OPEN:
                        by_place[place] = [watcher]

    def woken_by(self, changes: Iterable[Place]) -> dict[Watcher, None]:
        """In the order in which they were woken."""
        by_place = self.by_place
        return {watcher: None for place in changes for watcher in by_place.get(place, ())}
