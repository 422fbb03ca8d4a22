"""The what-ifs of a position: how far each is followed, and which is the one to show."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from math import inf

from ...puzzles.board import Place
from ...puzzles.facts import Fact, Truth, is_mark
from ...puzzles.search.deadline import check_time
from ...rules.core.deduction import Deduction, load_of, say
from ...rules.core.outcome import Firing, Outcome, from_cases
from ...rules.core.position import OPEN, Position
from ...rules.core.rule import Band
from ...rules.core.what_if import Choice, OffersChoices, Reach, Supposition, WhatIfRule
from ..propagation.level import Level
from ..propagation.propagator import Propagator
from .probing import Prober
from .shorten import shortened

_LIGHT, _HEAVY = 14, 32
"""In marks. The best what-if gets a second look unless it is light, and if it is heavy so do a few rivals."""
_SECOND_LOOKS, _SHORTLIST = 4, 20
_FULL_PAYOFF, _IDLE_COST = 50, 3
"""A what-if that leads on to no mark counts as this much heavier again than one that leads on to so many."""
_LAST_RESORT_EFFORT = 8
BUDGETS = {Band.MEDIUM: 6_000_000, Band.HARD: 1_000_000, Band.EXPERT: 1_000_000}
"""Work per puzzle inside what-ifs of each reach. It is a count, so every machine stops at the same step."""
_MOST_OPEN = 800
"""With several solutions the what-ifs are sure to stall, and on a wide open board they take minutes to do so."""

_NEARBY = 100
"""How many choices count as near."""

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
        return [choice for rule in rules for choice in rule.choices(self._position)]

    def offers(self, band: Band, last: Place) -> list[Firing]:
        """What the band's what-ifs find at the first reach that finds anything, best first.

        On a large board, what lies near the `last` step has the first turn.
        """
        ladder = self._ladder(band)
        if not ladder or len(self._position.undecided()) > self._most_open:
            return []
        choices = self.choices()
        if len(choices) > _NEARBY:
            nearby = sorted(choices, key=lambda choice: self._distance(choice.options[0].facts[0], last))[:_NEARBY]
            harder = self._ladder(self._needed)[:1] if band < self._needed else []
            if offers := self._climb(ladder[:1] + harder, nearby, last):
                return offers
        while not (offers := self._climb(ladder, choices, last)):
            # Remembered probes can miss a far effect. Make sure before that costs the puzzle a band.
            deepest = self._probers.get(Band.MEDIUM if band < Band.EXPERT else Band.HARD)
            if band < self._needed or not (deepest and deepest.forget()):
                self._needed = max(self._needed, Band(min(band + 1, Band.EXPERT)))
                break
        return offers

    def _ladder(self, band: Band) -> list[Rung]:
        rules = [rule for rule in self._rules if rule.band == band]
        turns = zip_longest(*(rule.reaches for rule in rules))
        return [[(rule, reach) for rule, reach in zip(rules, reaches, strict=True) if reach] for reaches in turns]

    def _climb(self, ladder: Sequence[Rung], choices: Sequence[Choice], last: Place) -> list[Firing]:
        for rung in ladder:
            rung = [(rule, reach) for rule, reach in rung if self._misses[reach] < reach.patience]
            if offers := [offer for rule, reach in rung for offer in self._explore(rule, choices, reach)]:
                offers.sort(key=lambda offer: (_load(offer), self._distance(offer.deduction.finds[0], last)))
                return self._best_first(offers)
            self._misses.update(reach for _, reach in rung)
        return []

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

    def _best_first(self, offers: list[Firing]) -> list[Firing]:
        """The least to hold in the head. One that leads nowhere counts as heavier, as another must follow it."""
        least = _load(offers[0])
        rivals = [offer for offer in offers[:_SHORTLIST] if _load(offer) <= least * (1 + _IDLE_COST)]
        rest = offers[len(rivals) :]
        if len(rivals) > 1:
            rivals.sort(key=self._cost)
        if _load(rivals[0]) > _LIGHT:
            rivals[0] = self._lightened(rivals[0])
        if _load(rivals[0]) > _HEAVY:
            rivals[1 : 1 + _SECOND_LOOKS] = map(self._lightened, rivals[1 : 1 + _SECOND_LOOKS])
            rivals.sort(key=self._cost)
        return rivals + rest

    def _cost(self, offer: Firing) -> float:
        load, idleness = _load(offer), max(0, 1 - self._payoff(offer) / _FULL_PAYOFF)
        return (load + 4 * max(0, load - _HEAVY)) * (1 + _IDLE_COST * idleness)

    def _payoff(self, offer: Firing) -> int:
        position = self._position
        prober = self.prober(Band.HARD if self._needed > Band.HARD else Band.MEDIUM)
        outcome = prober.suppose(tuple(position.having(OPEN, offer.deduction.finds)), _FULL_PAYOFF)
        return sum(is_mark(position.board, fact) for fact in outcome.source)

    def _lightened(self, offer: Firing) -> Firing:
        prober, deduction = self.prober(Band.HARD), offer.deduction
        if len(deduction.cases) != 1 or prober.spent:
            return offer
        [long] = deduction.cases
        short = shortened(prober.propagator, long)
        own = from_cases((), [long], say(""))
        # The evidence of the choice itself follows that of the case's steps.
        basis = Deduction(
            (),
            deduction.why,
            deduction.clues[: len(deduction.clues) - len(own.clues)],
            deduction.uses[: len(deduction.uses) - len(own.uses)],
        )
        return Firing(offer.rule, from_cases(deduction.finds, [short], basis))


def _bare_choices(position: Position) -> list[Choice]:
    why = say("There are two cases.")
    return [Choice(why, (Supposition(None, (place,)), Supposition(None, (-place,)))) for place in position.undecided()]


def _load(offer: Firing) -> int:
    return load_of(offer.deduction.cases)
