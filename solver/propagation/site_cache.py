"""The watchers that a supposition wakes, cached by site so that a state met before costs one look-up."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from operator import itemgetter

from ...puzzles.board import Place
from ...puzzles.facts import Fact
from ...rules.core.outcome import Firing
from ...rules.core.position import Position
from ...rules.core.rule import Rule
from .level import Level
from .watchlist import Watcher

_MOST_STATES = 2_000
_SLOW_LOOK = 16


class SiteCache:
    """The watchers of the same places. One supposition after another brings a site to the same few states."""

    __slots__ = ("found", "read", "seen", "watch", "watchers")

    def __init__(self, watchers: Sequence[Watcher], decided: Container[Place]) -> None:
        self.watchers = watchers
        self.watch = [place for place in dict.fromkeys(watchers[0].site.watch) if place not in decided]
        self.read: Callable[[list[int]], Hashable] = itemgetter(*self.watch) if self.watch else len
        self.found: dict[Hashable, list[Firing]] = {}
        self.seen = 0
        """When it last looked, by the propagator's clock. An older change need not wake it."""

    def firings(self, position: Position) -> list[Firing]:
        known = self.found.get(self.read(position.values))
        return self.run(position) if known is None else known

    def run(self, position: Position) -> list[Firing]:
        """For a state that is not in `found`."""
        values, firings, repeatable = position.values, list[Firing](), True
        for watcher in self.watchers:
            if (own := watcher.read(values)) not in watcher.quiet:
                found = watcher.run(position, own)
                firings += found
                repeatable = repeatable and (
                    own in watcher.quiet or (watcher.is_pure and _cite_only(found, watcher.site.watch))
                )
        if repeatable and len(self.found) < _MOST_STATES:
            self.found[self.read(values)] = firings
        return firings


class WatchIndex(dict[Fact, list[SiteCache]]):
    """For each new fact or end signal, the sites of some rules that it wakes. It is filled in as they are asked for."""

    def __init__(self, position: Position, levels: Iterable[Level], rules: set[Rule]) -> None:
        self.look_work = 1 if all(rule.in_what_ifs for rule in rules) else _SLOW_LOOK
        self._watchlists = [level.watchlist for level in levels if not rules.isdisjoint(level.rules)]
        self._rules, self._decided = rules, set(map(abs, position.trail))
        self._sites: dict[Hashable, SiteCache] = {}

    def __missing__(self, fact: Fact) -> list[SiteCache]:
        groups: dict[Hashable, list[Watcher]] = {}
        for watchlist in self._watchlists:
            for watcher in (*watchlist.by_place.get(abs(fact), ()), *watchlist.by_fact.get(fact, ())):
                if watcher.rule in self._rules:
                    groups.setdefault(watcher if watcher.site.needs else frozenset(watcher.site.watch), []).append(
                        watcher
                    )
        for key, watchers in groups.items():
            if key not in self._sites:
                self._sites[key] = SiteCache(watchers, self._decided)
        self[fact] = [self._sites[key] for key in groups]
        return self[fact]


def _cite_only(firings: Iterable[Firing], places: Sequence[Place]) -> bool:
    """A deduction that rests on anything else may be false under another supposition."""
    return all(abs(fact) in places for firing in firings for fact in firing.deduction.uses)
