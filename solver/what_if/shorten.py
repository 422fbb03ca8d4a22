"""A second look at a what-if, for chains that are less to take in."""

from collections.abc import Container, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from ...puzzles.facts import CONTRADICTION, Fact
from ...rules.core.burden import MOVE, cases_burden, move_burden
from ...rules.core.deduction import Case, Deduction, Step
from ...rules.core.outcome import Firing, Outcome, from_cases
from ...rules.core.position import NO, OPEN
from ..propagation.offers import is_news
from ..propagation.propagator import Propagator
from .probing import Prober

_MOST_FIRINGS, _FACTS_PER_SURVEY = 300, 8
_UNSHOWN_NOTE = 4 * MOVE


def lightened(prober: Prober, step: Step, unshown: Container[Fact] = ()) -> Step:
    """The same finds from the same suppositions. `unshown` are the notes that would need deriving first."""
    if prober.spent or step.rule.kind != "what-if" or not all(case.choice for case in step.cases[1:]):
        return step
    cases = tuple(shortened(prober.propagator, case, step.finds, unshown) for case in step.cases)
    if cases == step.cases:
        return step
    own, choice = from_cases((), step.cases, step.why), step.cases[0].choice
    clues = [clue for clue in step.clues if clue not in own.clues or (choice and clue in choice.clues)]
    uses = [fact for fact in step.uses if fact not in own.uses or (choice and fact in choice.uses)]
    again = from_cases(step.finds, cases, Deduction((), step.why, clues, uses))
    return Firing(step.rule, again).step(prober.propagator.position, step.finds)


def shortened(propagator: Propagator, case: Case, finds: Sequence[Fact] = (), unshown: Container[Fact] = ()) -> Case:
    """Follow the supposition again, always making the deduction with the least behind it.

    That is too slow for every supposition, but it often beats the breadth-first chain. A case that did not fail must
    reach `finds` again.
    """
    if not case.steps:
        return case
    goals = [CONTRADICTION] if CONTRADICTION in case.steps[-1].finds else [f for f in finds if f not in case.assume]
    position = propagator.position
    values, start = position.values, position.now()
    outcome = Outcome(position, case.assume)
    behind: dict[Fact, int] = {}  # for each fact, one bit for each unit of burden in its chain
    waiting: list[tuple[int, int, Firing]] = []
    order, bits_used = count(), 0

    def fresh_bits(many: int) -> int:
        nonlocal bits_used
        bits_used += many
        return ((1 << many) - 1) << bits_used - many

    def chain(deduction: Deduction) -> int:
        bits = 0
        for fact in (*deduction.uses, *(-fact for fact in deduction.finds if fact and values[fact] == NO)):
            if fact in unshown and fact not in behind:
                behind[fact] = fresh_bits(_UNSHOWN_NOTE)
            bits |= behind.get(fact, 0)
        return bits

    def cost_of(firing: Firing) -> int:
        return chain(firing.deduction).bit_count() + move_burden(firing.rule, firing.deduction, supposed=True)

    def burden(each: Case) -> int:
        notes = {fact for move in each.steps for fact in move.uses if fact in unshown}
        return cases_burden([each]) + _UNSHOWN_NOTE * len(notes)

    to_beat = burden(case) - cases_burden([replace(case, steps=())])
    try:
        for fact in case.assume:
            position.add(fact)
        since = surveyed = start
        while not (outcome.failed or outcome.source.keys() >= {*goals}) and len(outcome.firings) < _MOST_FIRINGS:
            offers, now = list(propagator.offers(since)), position.now()
            is_stalled = not offers and (not waiting or waiting[0][0] >= to_beat)
            if now.facts - surveyed.facts >= (1 if is_stalled else _FACTS_PER_SURVEY):
                offers += propagator.area_offers(surveyed)
                surveyed = now
            for firing in offers:
                if is_news(values, firing):
                    heappush(waiting, (cost_of(firing), next(order), firing))
            since = now
            if not waiting or waiting[0][0] >= to_beat:
                break
            cost, _, firing = heappop(waiting)
            if cost_of(firing) > cost:  # it has become a contradiction, which rests on more
                heappush(waiting, (cost_of(firing), next(order), firing))
                continue
            if new := [fact for fact in firing.deduction.finds if fact != CONTRADICTION and values[fact] == OPEN]:
                bits = chain(firing.deduction)
                behind |= dict.fromkeys(new, bits | fresh_bits(cost - bits.bit_count()))
            propagator.apply(outcome, firing)
    finally:
        position.restore(start)
    if not outcome.source.keys() >= {*goals}:
        return case
    return min(case, replace(case, steps=outcome.case(goals).steps), key=burden)
