"""The watchers that a supposition wakes, cached by site so that a state met before costs one look-up."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from operator import itemgetter

from ...puzzles.board import Place
from ...rules.core.outcome import Firing
from ...rules.core.position import OPEN, Position
from ...rules.core.rule import Rule
from .level import Level
from .watchlist import Watcher

_MOST_STATES = 2_000
_SLOW_LOOK = 16


class SiteCache:
    """Some watchers at one site. One supposition after another brings a site to the same few states."""

    __slots__ = ("found", "read", "seen", "watch", "watchers")

    def __init__(self, watchers: Sequence[Watcher], open_places: Container[Place]) -> None:
        self.watchers = watchers
        self.watch = list({place: None for watcher in watchers for place in watcher.site.watch if place in open_places})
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


class WatchIndex(dict[Place, list[SiteCache]]):
    """For each place, the sites of some rules that watch it. It is filled in as places are asked for."""

    def __init__(self, position: Position, levels: Iterable[Level], rules: set[Rule]) -> None:
        self.look_work = 1 if all(rule.in_what_ifs for rule in rules) else _SLOW_LOOK
        watchlists = [level.watchlist for level in levels if not rules.isdisjoint(level.rules)]
        self._by_place = [watchlist.by_place for watchlist in watchlists]
        self._rules = rules
        self._by_site: dict[Hashable, list[Watcher]] = {}
        for watcher in (watcher for watchlist in watchlists for watcher in watchlist.watchers if watcher.rule in rules):
            self._by_site.setdefault(_key(watcher), []).append(watcher)
        self._sites: dict[Hashable, SiteCache] = {}
        self._open = {place for by_place in self._by_place for place in position.having(OPEN, by_place)}

    def __missing__(self, place: Place) -> list[SiteCache]:
        watchers = (
            watcher for by_place in self._by_place for watcher in by_place.get(place, ()) if watcher.rule in self._rules
        )
        self[place] = [self._site(key) for key in dict.fromkeys(map(_key, watchers))]
        return self[place]

    def _site(self, key: Hashable) -> SiteCache:
        if key not in self._sites:
            self._sites[key] = SiteCache(self._by_site[key], self._open)
        return self._sites[key]


def _cite_only(firings: Iterable[Firing], places: Sequence[Place]) -> bool:
    """A deduction that rests on anything else may be false under another supposition."""
    return all(abs(fact) in places for firing in firings for fact in firing.deduction.uses)


def _key(watcher: Watcher) -> Hashable:
    return watcher.site.at if watcher.is_pure else (watcher.site.at, *watcher.site.watch)
