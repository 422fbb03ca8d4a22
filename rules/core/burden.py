"""How much an argument is to take in. An easy move with little evidence counts about `MOVE`."""

from collections.abc import Iterable

from .deduction import Case, Deduction, Step
from .rule import ROUTINE, Band, Rule

MOVE = 5
BEARABLE = 9 * MOVE
"""About as much as one picture and one reading hold."""
_FURTHER_CASE, _BARE_MARK = 2 * MOVE, 3 * MOVE
_MOST_EVIDENCE = {Band.EASY: 1, Band.MEDIUM: 3, Band.HARD: 16}
"""The marks of an easy technique are seen as one shape, however many they are."""


def move_burden(rule: Rule, proof: Deduction | Step, supposed: bool = False) -> int:
    """One firing, without its cases or the notes behind it. A hard one is twice as hard among `supposed` marks."""
    if rule.effort == ROUTINE:
        return 1 if rule.obvious else 2
    own = _reason_burden(rule) + min(len(proof.uses), _MOST_EVIDENCE.get(rule.band, 0))
    if rule.band < Band.HARD:
        return own
    return (own + 2 * max(0, len(proof.clues) - 1)) * (2 if supposed else 1)


def _reason_burden(rule: Rule) -> int:
    if rule.burden is not None:
        return rule.burden
    if rule.band == Band.EASY:
        return 1 if rule.obvious else 3 + int(rule.effort)
    return 2 * int(rule.effort) + (1 if rule.band == Band.MEDIUM else 4)


def cases_burden(cases: Iterable[Case]) -> int:
    """Their moves, and how hard the supposition is to think of."""
    first, *others = cases
    moves = (part for case in (first, *others) for move in case.steps for part in move.parts or (move,))
    inside = sum(cases_burden(move.cases) if move.cases else move_burden(move.rule, move, True) for move in moves)
    return inside + _FURTHER_CASE * len(others) + (first.choice.obscurity if first.choice else _BARE_MARK)


def burden_of(*steps: Step) -> int:
    return sum(cases_burden(step.cases) if step.cases else move_burden(step.rule, step) for step in steps)


def strain(burden: int) -> int:
    """What is beyond bearing counts three times, so that two light arguments beat one of their joint weight."""
    return burden + 2 * max(0, burden - BEARABLE)
