"""The direct rules of one difficulty, and the deductions that they have on offer."""

from collections.abc import Sequence

from ...puzzles.board import Place
from ...rules.core.outcome import Firing
from ...rules.core.position import Moment, Position
from ...rules.core.rule import AreaRule, Rule
from .offers import Offers, is_news
from .watchlist import Watchlist


class Level:
    """Catches up with the position only when asked, so a hard level costs nothing while easy steps remain."""

    def __init__(self, position: Position, rules: Sequence[Rule]) -> None:
        self.position = position
        self.rules = rules
        self.band = rules[0].band
        self.makes_notes = rules[0].makes_notes
        self.area_rules = [rule for rule in rules if isinstance(rule, AreaRule)]
        self._watchlist: Watchlist | None = None
        self._seen: int | None = None
        self._offers = Offers(position)
        self._surveyed = dict.fromkeys(self.area_rules, Moment())
        """When each last found nothing."""
        self._area_offers: list[Firing] = []

    @property
    def watchlist(self) -> Watchlist:
        # Not a cached_property, whose lock in Python 3.11 would make every thread wait for this one's rules.
        if self._watchlist is None:
            self._watchlist = Watchlist(self.position, self.rules)
        return self._watchlist

    def offers(self) -> list[Firing]:
        self.catch_up()
        return [entry[3] for entry in self._offers.entries]

    def nearest(self, to: Place) -> Firing:
        """Of the offers that `catch_up` has just counted."""
        return self._offers.nearest(to)

    def catch_up(self) -> int:
        """Returns how many deductions are on offer."""
        position, offers = self.position, self._offers
        seen, self._seen = self._seen, len(position.changes)
        if seen is None:
            woken = self.watchlist.watchers
        elif seen == self._seen:
            return len(offers.entries)
        else:
            changes = position.changes[seen:]
            woken = self.watchlist.woken_by(changes)
            if offers.entries:
                offers.drop_made(changes)
        values, offering = position.values, offers.by_source
        for watcher in woken:
            if watcher in offering:
                offers.withdraw(watcher)
            if (state := watcher.read(values)) not in watcher.quiet and (firings := watcher.run(position, state)):
                offers.add(watcher, firings)
        if self.area_rules:
            self._survey()
        return len(offers.entries)

    def _survey(self) -> None:
        """A survey is slow, so its findings are used up before the next one."""
        position, values, unused = self.position, self.position.values, self._area_offers
        while unused and not is_news(values, unused[-1]):
            unused.pop()
        if not unused:
            now = position.now()
            for rule, since in self._surveyed.items():
                if found := [f for d in rule.survey(position, since) if is_news(values, f := Firing(rule, d))]:
                    unused += found
                else:
                    self._surveyed[rule] = now
            self._offers.add(None, unused)
