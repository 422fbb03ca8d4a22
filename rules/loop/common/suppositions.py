"""What-ifs: suppose, follow the direct rules, and compare."""

from collections.abc import Sequence
from math import inf

from ....puzzles.facts import Fact, is_mark
from ...core.deduction import Case, Deduction, negated
from ...core.outcome import Outcome, from_cases
from ...core.position import OPEN, Position
from ...core.rule import Band
from ...core.what_if import Reach

SHORT = (Reach(Band.MEDIUM, moves=24, length=4),)
QUICK, FURTHEST = Reach(Band.MEDIUM, moves=60, length=5), Reach(Band.HARD, moves=600, length=600)
_AT_ONCE = 8
"""Firings, routine ones included."""


def same_choice(one: Outcome, other: Outcome) -> list[Fact]:
    """The marks that one choice decides at once, either way. If it leads nowhere, they are not worth trying."""
    if one.failed or other.failed:
        return []
    soon = inf if one.complete and other.complete else _AT_ONCE
    twins = [
        fact for fact, number in other.source.items() if -fact in one.source and max(number, one.source[-fact]) < soon
    ]
    return [*twins, *negated(twins)]


def agreement(position: Position, basis: Deduction, outcomes: Sequence[Outcome]) -> Deduction | None:
    """What all the options that do not fail lead to. `basis` says why one of them must be right."""
    alive = [{*outcome.assume, *outcome.source} for outcome in outcomes if not outcome.failed]
    shared = alive[0].intersection(*alive) if alive else ()
    if marks := sorted(position.having(OPEN, (fact for fact in shared if is_mark(position.board, fact)))):
        return from_cases(*_shortest_agreement(marks, outcomes), basis)
    return None


def _shortest_agreement(shared: list[Fact], outcomes: Sequence[Outcome]) -> tuple[list[Fact], list[Case]]:
    """The shared fact with the shortest argument, any others that the same steps give, and the cases."""

    alive = [outcome for outcome in outcomes if not outcome.failed]
    behind = {fact: [outcome.steps_behind(fact) for outcome in alive] for fact in shared}
    best = min(behind.values(), key=lambda steps: sum(map(int.bit_count, steps)))
    finds = [fact for fact in shared if not any(own & ~steps for own, steps in zip(behind[fact], best, strict=True))]
    return finds, [outcome.refutation if outcome.failed else outcome.case(finds) for outcome in outcomes]
