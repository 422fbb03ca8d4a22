"""A draft's grade, from a solve that takes the nearest step and does not look for the best one to teach."""

from collections.abc import Sequence
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Truth, place_of
from ...rules.core.deduction import Step
from ...rules.core.position import Position
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ..engine.engine import Engine
from ..engine.notes import with_used_notes
from ..grading import Grade, effort, grade_steps
from .budgeted_solver import Attempt, BudgetedSolver, stall_at
from .draft import Draft

_TAUGHT = {Band.HARD: 0.92, Band.EXPERT: 0.85}
"""A real solve chooses its hard steps better, so it scores about this much of the estimate."""
_BREAKTHROUGH = 8
"""In marks."""
_PER_MARK_LEFT, _MOST_LEFT = 1.2, 1.1
"""In published expert puzzles, about what each mark that the hard band leaves adds to the score; and the marks per cell
beyond which the rest is very slow to solve, and often extreme."""


class Estimate(NamedTuple):
    band: Band | None
    """None if the rules stalled, or the score went past all use."""
    score: float
    hard_steps: int
    crux: Attempt | None
    """The position at the stall, or else before the heaviest of the hard steps."""


def estimate(
    draft: Draft, rules: Registry, ceiling: float, solver: BudgetedSolver, stall_is_expert: bool = False
) -> Estimate:
    """Below the hard band it is exact. The solve is given up once its score passes the `ceiling`.

    With `stall_is_expert`, the score of what the rules leave undecided is only guessed.
    """
    board = Board(draft.puzzle)
    engine, steps, is_cut_short = Engine(board, rules, truths=[Truth(board, draft.answer)]), list[Step](), False
    for step in engine.run():
        steps.append(step)
        if is_cut_short := _is_hard(step) and _scaled(grade_steps(board.puzzle, with_used_notes(steps))) > ceiling:
            break
    solver.spend_on(engine)
    steps = with_used_notes(steps)
    grade = grade_steps(board.puzzle, steps)
    if engine.finished:
        return of_steps(board, steps, grade)._replace(score=_scaled(grade), hard_steps=_breakthroughs(steps))
    stall = stall_at(engine.position)
    if stall_is_expert and not is_cut_short and stall.undecided <= _MOST_LEFT * len(draft.cells):
        return Estimate(
            Band.EXPERT,
            draft.expert_factor * (grade.score + _PER_MARK_LEFT * stall.undecided),
            sum(map(_is_hard, steps)),
            stall,
        )
    return Estimate(None, ceiling, 0, stall)


def of_steps(board: Board, steps: Sequence[Step], grade: Grade) -> Estimate:
    hard, crux = list(filter(_is_hard, steps)), None
    if hard:
        heaviest = max(hard, key=effort)
        before = steps[: steps.index(heaviest)]
        spots = {board.spot(place_of(board, fact)) for fact in heaviest.finds}
        crux = stall_at(Position(board, (fact for step in before for fact in step.finds)))._replace(stuck=sorted(spots))
    return Estimate(grade.band, grade.score, len(hard), crux)


def _breakthroughs(steps: Sequence[Step]) -> int:
    """The hard steps that lead somewhere. A real solve tends to do without the others."""
    gains = list[int]()
    for step in steps:
        if _is_hard(step):
            gains.append(0)
        if gains and not step.rule.makes_notes:
            gains[-1] += len(step.finds)
    return max(sum(gain >= _BREAKTHROUGH for gain in gains), (len(gains) + 1) // 2)


def _is_hard(step: Step) -> bool:
    return step.rule.band >= Band.HARD and not step.rule.makes_notes


def _scaled(grade: Grade) -> float:
    return grade.score * _TAUGHT.get(grade.band, 1)
