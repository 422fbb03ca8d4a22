"""The what-ifs of a position: which are tried, and how far each is followed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import inf

from ...puzzles.board import Place
from ...puzzles.facts import Fact, Truth
from ...puzzles.search.deadline import check_time
from ...rules.core.burden import MOVE, cases_burden
from ...rules.core.deduction import say
from ...rules.core.outcome import Firing, Outcome
from ...rules.core.position import Position
from ...rules.core.rule import Band
from ...rules.core.what_if import Choice, OffersChoices, Reach, Supposition, WhatIfRule
from ..propagation.level import Level
from ..propagation.propagator import Propagator
from .probing import Prober

_LAST_RESORT_EFFORT = 8
BUDGETS = {Band.MEDIUM: 6_000_000, Band.HARD: 1_000_000, Band.EXPERT: 1_000_000}
"""Work per puzzle inside what-ifs of each reach. It is a count, so every machine stops at the same step."""
_MOST_OPEN = 800
"""With several solutions the what-ifs are sure to stall, and on a wide open board they take minutes to do so."""

_NEARBY = 100
"""How many choices count as near."""
_QUICK_RUNGS = 3

Rung = list[tuple[WhatIfRule, Reach]]


class Lookahead:
    def __init__(
        self, position: Position, levels: Sequence[Level], rules: Sequence[WhatIfRule], truths: Sequence[Truth] = ()
    ) -> None:
        """`truths` are known solutions. They only save work: a supposition that one of them has cannot fail."""
        self._position, self._levels, self._rules, self._truths = position, levels, rules, truths
        self._most_open = _MOST_OPEN if len(truths) > 1 else inf
        self._probers: dict[Band, Prober] = {}
        self._misses = Counter[Reach]()
        self._needed = Band.EASY
        """The band that the puzzle is known to need, up to expert."""
        self._answered = 0
        """The rung of its ladder that gave the latest offers."""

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

    def choices(self) -> list[Choice]:
        """What a person would suppose here. Clues come first, as theirs is the better name for the same mark."""
        rules = (rule for level in reversed(self._levels) for rule in level.rules if isinstance(rule, OffersChoices))
        choices = (choice for rule in rules for choice in rule.choices(self._position))
        return sorted(choices, key=lambda choice: choice.obscurity)

    def offers(self, band: Band, last: Place) -> list[Firing]:
        """What the band's what-ifs find at the first reach that finds anything, lightest first.

        On a large board, what lies near the `last` step has the first turn.
        """
        ladder = self._ladder(band)
        if not ladder or len(self._position.undecided()) > self._most_open:
            return []
        choices = self.choices()
        if len(choices) > _NEARBY:
            harder = self._ladder(self._needed)[:1] if band < self._needed else []
            if offers := self._climb(ladder[:1] + harder, self._nearby(choices, last), last):
                return offers
        while not (offers := self._climb(ladder, choices, last)):
            # Remembered probes can miss a far effect. Make sure before that costs the puzzle a band.
            deepest = self._probers.get(Band.MEDIUM if band < Band.EXPERT else Band.HARD)
            if band < self._needed or not (deepest and deepest.forget()):
                self._needed = max(self._needed, Band(min(band + 1, Band.EXPERT)))
                break
        return offers

    def plainest(self, band: Band, last: Place) -> list[Firing]:
        """What the band's first reach finds near the `last` step. Hard direct steps may still be on offer."""
        return self._at(self._ladder(band)[:1], last)

    def further(self, band: Band, last: Place) -> list[Firing]:
        """What the quick reaches find, beyond the one that gave the latest `offers`."""
        return self._at(self._ladder(band)[self._answered + 1 : _QUICK_RUNGS], last)

    def has_needed(self, band: Band) -> bool:
        return self._needed >= band

    def _at(self, rungs: Sequence[Rung], last: Place) -> list[Firing]:
        choices = self._nearby(self.choices(), last) if rungs else []
        found = (offer for rung in rungs for rule, reach in rung for offer in self._explore(rule, choices, reach))
        return self._lightest_first(found, last)

    def _ladder(self, band: Band) -> list[Rung]:
        rules = [rule for rule in self._rules if rule.band == band]
        turns = zip_longest(*(rule.reaches for rule in rules))
        return [[(rule, reach) for rule, reach in zip(rules, reaches, strict=True) if reach] for reaches in turns]

    def _climb(self, ladder: Sequence[Rung], choices: Sequence[Choice], last: Place) -> list[Firing]:
        for whole in ladder:
            rung = [(rule, reach) for rule, reach in whole if self._misses[reach] < reach.patience]
            if offers := [offer for rule, reach in rung for offer in self._explore(rule, choices, reach)]:
                self._answered = self._ladder(rung[0][0].band).index(whole)
                return self._lightest_first(offers, last)
            self._misses.update(reach for _, reach in rung)
        return []

    def _lightest_first(self, offers: Iterable[Firing], last: Place) -> list[Firing]:
        return sorted(
            offers, key=lambda o: (cases_burden(o.deduction.cases), self._distance(o.deduction.finds[0], last))
        )

    def _nearby(self, choices: list[Choice], last: Place) -> list[Choice]:
        if len(choices) <= _NEARBY:
            return choices
        nearest = sorted(choices, key=lambda choice: self._distance(choice.options[0].facts[0], last))[:_NEARBY]
        return sorted(nearest, key=lambda choice: choice.obscurity)

    def _distance(self, mark: Fact, place: Place) -> int:
        return self._position.board.distance(abs(mark), place)

    def _explore(self, rule: WhatIfRule, choices: Sequence[Choice], reach: Reach) -> list[Firing]:
        position, prober = self._position, self.prober(reach.band)
        truths, nothing = self._truths if rule.only_refutes else (), Outcome(position, ())

        def suppose(facts: tuple[Fact, ...]) -> Outcome:
            if any(facts[0] in truth for truth in truths):
                return nothing
            return prober.suppose(facts, reach.moves)

        found = rule.explore(position, _bare_choices(position) if reach.bare else choices, suppose, reach)
        offers = [Firing(rule, deduction) for deduction in found]
        check_time()  # suppositions that were cut short may have missed the shortest
        return offers


def _bare_choices(position: Position) -> list[Choice]:
    why = say("There are two cases.")
    pairs = ((Supposition(None, (place,)), Supposition(None, (-place,))) for place in position.undecided())
    return [Choice(why, pair, obscurity=4 * MOVE) for pair in pairs]
