"""The what-ifs of a position: how far each is followed, and in which order."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from math import inf

from ...rules.core.deduction import chain_length
from ...rules.core.outcome import Firing, from_cases
from ...rules.core.position import Position
from ...rules.core.rule import Band
from ...rules.core.what_if import Reach, WhatIfRule
from ..limits.deadline import check_time
from ..propagation.level import Level
from ..propagation.propagator import Propagator
from .probing import Prober
from .shorten import shortened

_LONG_CHAIN, _VERY_LONG_CHAIN, _SECOND_LOOKS = 9, 13, 6
_LAST_RESORT_EFFORT = 8
BUDGETS = {Band.MEDIUM: 6_000_000, Band.HARD: 1_000_000, Band.EXPERT: 1_000_000}
"""Work per puzzle inside what-ifs of each reach. It is a count, so every machine stops at the same step."""

Preference = Callable[[Firing], tuple[int, ...]]


class Lookahead:
    def __init__(self, position: Position, levels: Sequence[Level], rules: Sequence[WhatIfRule]) -> None:
        self._position, self._levels, self._rules = position, levels, rules
        self.most_open = inf
        """What-ifs are tried only while no more marks than this are open."""
        self._probers: dict[Band, Prober] = {}
        self._needed = Band.EASY
        """The band that the puzzle is known to need, up to expert."""

    @property
    def has_supposed(self) -> bool:
        return bool(self._probers)

    def prober(self, band: Band) -> Prober:
        """Suppositions that follow the direct rules up to `band`; from expert on, the slow ones too."""
        if band not in self._probers:
            levels = [level for level in self._levels if level.band <= band]
            self._probers[band] = Prober(
                Propagator(self._position, levels, _LAST_RESORT_EFFORT if band > Band.HARD else -1),
                BUDGETS[band],
                self.prober(Band.MEDIUM) if band > Band.MEDIUM else None,
            )
        self._probers[band].catch_up()
        return self._probers[band]

    def offers(self, band: Band, preference: Preference) -> list[Firing]:
        """What the band's what-ifs find at the first reach that finds anything."""
        rules = [rule for rule in self._rules if rule.band == band]
        if not rules or len(self._position.undecided()) > self.most_open:
            return []
        while True:
            for reaches in zip_longest(*(rule.reaches for rule in rules)):
                pairs = zip(rules, reaches, strict=True)
                if offers := [offer for rule, reach in pairs if reach for offer in self._explore(rule, reach)]:
                    return self._with_shorter_chains(sorted(offers, key=preference))
            # Remembered probes can miss a far effect. Make sure before that costs the puzzle a band.
            deepest = self._probers.get(Band.MEDIUM if band < Band.EXPERT else Band.HARD)
            if band < self._needed or not (deepest and deepest.forget()):
                self._needed = max(self._needed, Band(min(band + 1, Band.EXPERT)))
                return []

    def _with_shorter_chains(self, offers: list[Firing]) -> list[Firing]:
        """If even the shortest what-if is long, look harder at the best few; if very long, harder still."""
        if (shortest := chain_length(offers[0].deduction.cases)) < _LONG_CHAIN:
            return offers
        prober = self.prober(Band.HARD)
        thorough = shortest >= _VERY_LONG_CHAIN
        looks = 2 * _SECOND_LOOKS if thorough else _SECOND_LOOKS
        for index, (rule, deduction, *_) in enumerate(offers[:looks]):
            if len(deduction.cases) == 1 and not prober.spent:
                [case] = deduction.cases
                case = shortened(prober.propagator, case, len(case.steps) if thorough else shortest)
                shortest = min(shortest, len(case.steps))
                offers[index] = Firing(rule, from_cases(deduction.finds, [case], deduction.why))
        return offers

    def _explore(self, rule: WhatIfRule, reach: Reach) -> list[Firing]:
        prober = self.prober(reach.band)
        suppose = partial(prober.suppose, moves=reach.moves)
        offers = [Firing(rule, deduction) for deduction in rule.explore(self._position, suppose, reach.length)]
        check_time()  # suppositions that were cut short may have missed the shortest
        return offers
