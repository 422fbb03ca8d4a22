"""The direct rules of one difficulty, and the deductions that they have on offer."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from ..puzzles.facts import CONTRADICTION
from ..rules.deduction import Deduction
from ..rules.outcome import Firing
from ..rules.position import NO, OPEN, Moment, Position
from ..rules.rule import AreaRule, Rule
from .watchlist import Watchlist


def is_news(position: Position, deduction: Deduction) -> bool:
    values = position.values
    return any(fact == CONTRADICTION or values[fact] in (OPEN, NO) for fact in deduction.finds)


class Tier:
    """Catches up with the position only when asked, so a hard tier costs nothing while easy steps remain."""

    def __init__(self, position: Position, rules: Sequence[Rule]) -> None:
        self.position = position
        self.rules = rules
        self.band = rules[0].band
        self.makes_notes = rules[0].makes_notes
        self.area_rules = [rule for rule in rules if isinstance(rule, AreaRule)]
        self._seen: int | None = None
        self._offers: dict[int, list[Firing]] = {}
        self._surveyed = Moment()
        self._area_offers: list[Firing] = []

    @cached_property
    def watchlist(self) -> Watchlist:
        return Watchlist(self.position.board, self.rules)

    def offers(self) -> list[Firing]:
        position, offers, watchlist = self.position, self._offers, self.watchlist
        if self._seen is None:
            woken: Iterable[int] = range(len(watchlist.tasks))
        else:
            woken = watchlist.woken_by(position.changes[self._seen :])
        self._seen = len(position.changes)
        for number in woken:
            task = watchlist.tasks[number]
            if found := task.run(position):
                offers[number] = [Firing(task.rule, deduction) for deduction in found]
            elif number in offers:
                del offers[number]
        live = self._area_survey() if self.area_rules else []
        for number, firings in list(offers.items()):
            if fresh := [firing for firing in firings if is_news(position, firing.deduction)]:
                live += fresh
            else:
                del offers[number]
        return live

    def _area_survey(self) -> list[Firing]:
        """A survey is slow, so its findings are used up before the next one."""
        position = self.position
        self._area_offers = [firing for firing in self._area_offers if is_news(position, firing.deduction)]
        if not self._area_offers:
            self._area_offers = [
                Firing(rule, deduction)
                for rule in self.area_rules
                for deduction in rule.survey(position, self._surveyed)
                if is_news(position, deduction)
            ]
            if not self._area_offers:
                self._surveyed = position.now()
        return list(self._area_offers)
