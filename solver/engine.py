"""The engine: takes the easiest step there is, again and again."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, zip_longest
from math import inf

from ..puzzles.board import Board
from ..puzzles.facts import CONTRADICTION, Fact, place_of
from ..rules.deduction import Step, chain_length
from ..rules.outcome import Firing, from_cases
from ..rules.position import NO, OPEN, YES, Position
from ..rules.registry import Registry
from ..rules.rule import Band
from ..rules.what_if import Reach, WhatIf
from .follow import Follower
from .limits import check_time
from .shorten import shortened
from .suppose import Supposer
from .tier import Tier

_LONG_CHAIN, _SECOND_LOOKS = 9, 6
_LAST_RESORT_EFFORT = 8
WHAT_IF_BUDGETS = {Band.MEDIUM: 6_000_000, Band.HARD: 1_500_000, Band.EXPERT: 1_000_000}
"""Work per puzzle inside what-ifs of each reach. It is a count, so every machine stops at the same step."""


class Engine:
    def __init__(self, board: Board, rules: Registry, facts: Iterable[Fact] = (), near: Fact | None = None) -> None:
        """`near` is the last move made, if any."""
        self.board = board
        self.position = Position(board, facts)
        self.broken = False
        """Whether a step has reached a contradiction."""
        self.most_open = inf
        """What-ifs are tried only while no more marks than this are open."""
        own = rules.for_genre(board.genre.id)
        direct = sorted(
            (rule for rule in own if rule.kind == "direct"),
            key=(rank := lambda rule: (rule.band, rule.effort, rule.makes_notes, not rule.is_pattern)),
        )
        self.tiers = [Tier(self.position, list(group)) for _, group in groupby(direct, key=rank)]
        self._what_ifs = [rule for rule in own if isinstance(rule, WhatIf)]
        self._supposers: dict[Band, Supposer] = {}
        self._needed = Band.EASY
        """The band that the puzzle is known to need, up to expert."""
        self._last = place_of(board, near) if near else min(board.points, default=0)

    @property
    def finished(self) -> bool:
        """Whether the loop is closed, with no line left over and every other Yajilin cell decided."""
        position, board = self.position, self.board
        if not position.loops:
            return False
        lines = position.having(YES, board.edges)
        start = board.ends(lines[0])[0]
        loop, end = position.path_from(start)
        undecided = board.genre.shades and any(not position.degree[p] for p in position.having(OPEN, board.points))
        return end == start and len(loop) == len(lines) and not undecided

    def run(self) -> Iterator[Step]:
        """Take steps until the puzzle is finished or broken, or no rule fires."""
        while not (self.broken or self.finished) and (offers := self.offers()):
            if offers[0].rule.makes_notes:
                yield from filter(None, (self.take(offer, len(offers)) for offer in offers if not self.broken))
            elif step := self.take(min(offers, key=self.preference), len(offers)):
                yield step

    def offers(self) -> list[Firing]:
        """Every step of the easiest kind that is available."""
        check_time()
        for band in Band:
            for tier in self.tiers:
                if tier.band == band and (offers := tier.offers()):
                    return offers
            if offers := self.what_if_offers(band):
                return offers
        return []

    def take(self, firing: Firing, choices: int = 1) -> Step | None:
        """Make a deduction and log it. Returns None if it finds nothing new."""
        position, finds = self.position, firing.deduction.finds
        for fact in finds:
            if fact == CONTRADICTION or position.values[fact] == NO:
                self.broken = True
                return firing._replace(clash=fact or None).step(position, [CONTRADICTION], choices)
        new = position.having(OPEN, dict.fromkeys(finds))
        if not new:
            return None
        for fact in new:
            position.add(fact)
        if not firing.rule.makes_notes:
            self._last = place_of(self.board, new[0])
        return firing.step(position, new, choices)

    def rush(self, offers: Iterable[Firing]) -> None:
        """Make deductions without logging them, for a caller that only wants to know how far the rules get."""
        position, values = self.position, self.position.values
        for offer in offers:
            for fact in offer.deduction.finds:
                if fact == CONTRADICTION or values[fact] == NO:
                    self.broken = True
                elif values[fact] == OPEN:
                    position.add(fact)

    @property
    def has_supposed(self) -> bool:
        return bool(self._supposers)

    def supposer(self, band: Band) -> Supposer:
        """Suppositions that follow the direct rules up to `band`; from expert on, the slow ones too."""
        if band not in self._supposers:
            tiers = [tier for tier in self.tiers if tier.band <= band]
            self._supposers[band] = Supposer(
                Follower(self.position, tiers, _LAST_RESORT_EFFORT if band > Band.HARD else -1),
                WHAT_IF_BUDGETS[band],
                self.supposer(Band.MEDIUM) if band > Band.MEDIUM else None,
            )
        self._supposers[band].catch_up()
        return self._supposers[band]

    def preference(self, firing: Firing) -> tuple[int, int, Fact]:
        """The shortest argument; then the one nearest to the last step."""
        finds = firing.deduction.finds
        if finds[0] == CONTRADICTION:
            return 0, 0, 0
        distance = self.board.distance(place_of(self.board, finds[0]), self._last)
        return chain_length(firing.deduction.cases), distance, finds[0]

    def what_if_offers(self, band: Band) -> list[Firing]:
        rules = [rule for rule in self._what_ifs if rule.band == band]
        if not rules or len(self.position.undecided()) > self.most_open:
            return []
        while True:
            for reaches in zip_longest(*(rule.reaches for rule in rules)):
                pairs = zip(rules, reaches, strict=True)
                if offers := [offer for rule, reach in pairs if reach for offer in self._explore(rule, reach)]:
                    return self._with_shorter_chains(offers)
            # Remembered trials can miss a far effect. Make sure before that costs the puzzle a band.
            deepest = self._supposers.get(Band.MEDIUM if band < Band.EXPERT else Band.HARD)
            if band < self._needed or not (deepest and deepest.forget()):
                self._needed = max(self._needed, Band(min(band + 1, Band.EXPERT)))
                return []

    def _with_shorter_chains(self, offers: list[Firing]) -> list[Firing]:
        """If even the shortest what-if is long, look harder at the best few."""
        offers.sort(key=self.preference)
        if (shortest := chain_length(offers[0].deduction.cases)) < _LONG_CHAIN:
            return offers
        supposer = self.supposer(Band.HARD)
        for index, (rule, deduction, *_) in enumerate(offers[:_SECOND_LOOKS]):
            if len(deduction.cases) == 1 and not supposer.spent:
                case = shortened(supposer.follower, deduction.cases[0], shortest)
                shortest = min(shortest, len(case.steps))
                offers[index] = Firing(rule, from_cases(deduction.finds, [case], deduction.why))
        return offers

    def _explore(self, rule: WhatIf, reach: Reach) -> list[Firing]:
        supposer = self.supposer(reach.band)
        suppose = partial(supposer.suppose, moves=reach.moves)
        offers = [Firing(rule, deduction) for deduction in rule.explore(self.position, suppose, reach.length)]
        check_time()  # suppositions that were cut short may have missed the shortest
        return offers
