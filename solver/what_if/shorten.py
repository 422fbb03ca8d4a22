"""A second look at a heavy what-if, for a chain to a contradiction that is less to hold in the head."""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from ...puzzles.facts import CONTRADICTION, Fact
from ...rules.core.deduction import Case, Deduction, load_of
from ...rules.core.outcome import Firing, Outcome
from ...rules.core.position import NO, OPEN
from ..propagation.offers import is_news
from ..propagation.propagator import Propagator

_MOST_FIRINGS, _FACTS_PER_SURVEY = 300, 8


def shortened(propagator: Propagator, case: Case) -> Case:
    """Follow the supposition again, always making the deduction with the fewest marks behind it.

    That is too slow for every supposition, but it often beats the breadth-first chain.
    """
    position, to_beat = propagator.position, load_of([case])
    values, start = position.values, position.now()
    outcome = Outcome(position, case.assume)
    behind: dict[Fact, int] = {}  # for each fact, itself and the facts that it rests on, one bit each
    waiting: list[tuple[int, int, Firing]] = []
    order = count()

    def load(deduction: Deduction) -> int:
        marks = 0
        for fact in (*deduction.uses, *(-fact for fact in deduction.finds if fact and values[fact] == NO)):
            if fact not in behind:
                behind[fact] = 0 if position.is_given(fact) else 1 << len(behind)
            marks |= behind[fact]
        return marks

    try:
        for fact in case.assume:
            position.add(fact)
        since = surveyed = start
        while not outcome.failed and len(outcome.firings) < _MOST_FIRINGS:
            offers, now = list(propagator.offers(since)), position.now()
            is_stalled = not offers and (not waiting or waiting[0][0] >= to_beat)
            if now.facts - surveyed.facts >= (1 if is_stalled else _FACTS_PER_SURVEY):
                offers += propagator.area_offers(surveyed)
                surveyed = now
            for firing in offers:
                if is_news(values, firing):
                    heappush(waiting, (load(firing.deduction).bit_count(), next(order), firing))
            since = now
            if not waiting or waiting[0][0] >= to_beat:
                break
            cost, _, firing = heappop(waiting)
            marks = load(firing.deduction)
            if marks.bit_count() > cost:  # it has become a contradiction, which rests on more
                heappush(waiting, (marks.bit_count(), next(order), firing))
                continue
            for fact in firing.deduction.finds:
                if fact != CONTRADICTION and values[fact] == OPEN:
                    behind[fact] = marks | 1 << len(behind)
            propagator.apply(outcome, firing)
    finally:
        position.restore(start)
    if outcome.failed and outcome.failure_load < to_beat:
        return replace(outcome.refutation, name=case.name)
    return case
