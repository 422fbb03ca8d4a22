"""The direct rules of one difficulty, and the deductions that they have on offer."""

from collections.abc import Sequence

from ...puzzles.facts import CONTRADICTION
from ...rules.core.outcome import Firing
from ...rules.core.position import OPEN, Moment, Position
from ...rules.core.rule import AreaRule, Rule
from .watchlist import Watcher, Watchlist


def is_news(values: list[int], firing: Firing) -> bool:
    for fact in firing.deduction.finds:  # noqa: SIM110 - a generator here costs a tenth of an easy puzzle's time
        if values[fact] <= OPEN or fact == CONTRADICTION:
            return True
    return False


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
        self._offers: dict[Watcher, list[Firing]] = {}
        self._surveyed = Moment()
        self._area_offers: list[Firing] = []

    @property
    def watchlist(self) -> Watchlist:
        # Not a cached_property, whose lock in Python 3.11 would make every thread wait for this one's rules.
        if self._watchlist is None:
            self._watchlist = Watchlist(self.position, self.rules)
        return self._watchlist

    def offers(self) -> list[Firing]:
        position, offers, watchlist = self.position, self._offers, self.watchlist
        values, seen, self._seen = position.values, self._seen, len(position.changes)
        for watcher in watchlist.watchers if seen is None else watchlist.woken_by(position.changes[seen:]):
            if (state := watcher.read(values)) not in watcher.quiet and (firings := watcher.run(position, state)):
                offers[watcher] = firings
            elif watcher in offers:
                del offers[watcher]
        live = self._area_survey() if self.area_rules else []
        for watcher, firings in list(offers.items()):
            before = len(live)
            for firing in firings:
                if is_news(values, firing):
                    live.append(firing)
            if len(live) == before:
                del offers[watcher]
        return live

    def _area_survey(self) -> list[Firing]:
        """A survey is slow, so its findings are used up before the next one."""
        position, values = self.position, self.position.values
        self._area_offers = [firing for firing in self._area_offers if is_news(values, firing)]
        if not self._area_offers:
            found = (Firing(rule, found) for rule in self.area_rules for found in rule.survey(position, self._surveyed))
            self._area_offers = [firing for firing in found if is_news(values, firing)]
            if not self._area_offers:
                self._surveyed = position.now()
        return list(self._area_offers)
