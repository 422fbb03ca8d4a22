"""A second look at a long what-if, for a shorter chain to a contradiction."""

from heapq import heappop, heappush
from itertools import count

from ...puzzles.facts import CONTRADICTION, Fact
from ...rules.core.deduction import Case, Deduction
from ...rules.core.outcome import Firing, Outcome
from ...rules.core.position import NO, OPEN
from ...rules.core.rule import ROUTINE
from ..propagation.propagator import Propagator

_MOST_FIRINGS = 400


def shortened(propagator: Propagator, case: Case, to_beat: int) -> Case:
    """Follow the supposition again, always making the deduction with the fewest steps behind it.

    That is too slow for every supposition, but it often beats the breadth-first chain. It gives up once a chain
    of fewer than `to_beat` steps is out of reach.
    """
    position = propagator.position
    values, start = position.values, position.now()
    outcome = Outcome(position, case.assume)
    behind: dict[Fact, int] = {}  # for each fact, the steps that it rests on, one bit each
    waiting: list[tuple[int, int, Firing]] = []
    order = count()

    def steps_behind(deduction: Deduction) -> int:
        steps = 0
        for fact in (*deduction.uses, *(-fact for fact in deduction.finds if fact and values[fact] == NO)):
            steps |= behind.get(fact, 0)
        return steps

    try:
        for fact in case.assume:
            position.add(fact)
        since = start
        while not outcome.failed and len(outcome.firings) < _MOST_FIRINGS:
            for firing in propagator.offers(since):
                heappush(waiting, (steps_behind(firing.deduction).bit_count(), next(order), firing))
            since = position.now()
            if not waiting or waiting[0][0] > to_beat + to_beat // 2:
                break
            cost, _, firing = heappop(waiting)
            finds, steps = firing.deduction.finds, steps_behind(firing.deduction)
            if steps.bit_count() > cost:  # it has become a contradiction, which rests on more
                heappush(waiting, (steps.bit_count(), next(order), firing))
                continue
            if firing.rule.effort != ROUTINE or firing.rule.runs_on:
                steps |= 1 << len(outcome.firings)
            behind.update((fact, steps) for fact in finds if fact != CONTRADICTION and values[fact] == OPEN)
            propagator.apply(outcome, firing)
    finally:
        position.restore(start)
    return outcome.refutation if outcome.failed and len(outcome.refutation.steps) < len(case.steps) else case
