"""Which clues a solve can do without, found in one solve and not in one for each clue."""

from collections.abc import Iterable

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, to_fact
from ...puzzles.marks import Spot
from ...puzzles.search.deadline import check_time
from ...rules.core.outcome import Firing
from ...rules.core.position import OPEN
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ..engine.engine import Engine
from .draft import Draft

_SHORTLIST, _PER_CLUE = 40, 10


def revealed(draft: Draft, rules: Registry, wanted: Rule | None = None, eager: bool = False) -> set[Spot] | None:
    """Solve with the clues hidden, and show one more only at a stall, as a setter does. Returns those shown.

    A `wanted` rule waits until the others stall, or if `eager` the easier ones, and then has the first claim to new
    clues. None if it was never called for.
    """
    solve = _Solve(draft, rules)
    engine, is_met = solve.engine, wanted is None
    while not (engine.finished or engine.broken):
        check_time()
        waiting, claims = list[Firing](), list[Firing]()
        for level in engine.levels:
            offers = level.offers()
            if wanted in level.rules:
                claims = [offer for offer in offers if offer.rule is wanted and solve.news(offer)]
                offers = [offer for offer in offers if offer.rule is not wanted]
            if (eager and claims) or solve.take(offers):
                waiting.clear()
                claims = claims if eager else []
                break
            waiting += offers
        else:
            if not claims and ((solve.is_spoilt and not is_met) or not solve.show_one(waiting)):
                return None
        if solve.take(claims):
            is_met = True
        elif claims:
            solve.show_one(claims)
    return solve.cells if is_met else None


class _Solve:
    def __init__(self, draft: Draft, rules: Registry) -> None:
        self.draft, self.board = draft, Board(draft.puzzle)
        self.engine = Engine(self.board, rules)
        self.cells, self._shown = set[Spot](), set[Place]()
        self._show((*draft.planted, *draft.footholds()))
        plant = draft.planting
        self._known = [to_fact(self.board, mark) for mark in plant.known] if plant else []
        self._found = [to_fact(self.board, mark) for mark in plant.found] if plant else []

    @property
    def is_spoilt(self) -> bool:
        """Whether the planted shape has nothing left to find."""
        return bool(self._found) and not self.engine.position.having(OPEN, self._found)

    def news(self, offer: Firing) -> list[Fact]:
        return self.engine.position.having(OPEN, offer.deduction.finds)

    def take(self, offers: Iterable[Firing]) -> bool:
        """Make the deductions that need no hidden clue. Returns whether any was new."""
        trail, is_shown = self.engine.position.trail, self._shown.issuperset
        known = len(trail)
        self.engine.rush(offer for offer in offers if is_shown(offer.deduction.clues))
        return len(trail) > known

    def show_one(self, offers: Iterable[Firing]) -> bool:
        """Show the clues of a deduction that finds much and clutters little. Returns whether there was one."""
        blocked = [offer for offer in offers if not self._shown.issuperset(offer.deduction.clues)]
        if not blocked:
            return False
        if lacking := self.engine.position.having(OPEN, self._known):
            best = min(blocked, key=lambda offer: self._detour(offer, lacking))
        else:
            # A step that builds on earlier ones makes its clue do more than one that starts afresh.
            onward = [offer for offer in blocked if offer.deduction.uses] or blocked
            best = min(self.draft.rng.sample(onward, min(_SHORTLIST, len(onward))), key=self._price)
        self._show(self._hidden(best))
        return True

    def _detour(self, offer: Firing, lacking: list[Fact]) -> float:
        """Least for a step towards what the planted shape starts from, and away from what it finds."""
        finds, size, distance = offer.deduction.finds, self.board.size, self.board.distance
        gap = min(distance(abs(fact) % size, abs(goal)) for fact in finds for goal in lacking)
        spoils = sum(fact in self._found for fact in finds)
        return gap + 8 * spoils + len(self._hidden(offer)) + 5 * self.draft.rng.random()

    def _show(self, cells: Iterable[Spot]) -> None:
        new = {twin for cell in cells for twin in self.draft.orbit[cell]}
        self.cells |= new
        self._costs: dict[Spot, float] = {}
        self._shown.update(map(self.board.cell, new))

    def _hidden(self, offer: Firing) -> list[Spot]:
        return [self.board.spot(clue) for clue in offer.deduction.clues if clue not in self._shown]

    def _price(self, offer: Firing) -> float:
        worth = 1 + sum(2 if fact > 0 else 1 for fact in self.news(offer))
        cost = sum(map(self._cost, self._hidden(offer)))
        return (1 + self.draft.rng.random()) * cost / worth

    def _cost(self, cell: Spot) -> float:
        if cell not in self._costs:
            self._costs[cell] = _PER_CLUE + self.draft.clutter(cell, self.cells)
        return self._costs[cell]
