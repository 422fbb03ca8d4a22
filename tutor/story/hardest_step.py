"""The step that a grade owes most to."""

from typing import NamedTuple

from ...puzzles.facts import to_mark
from ...rules.core.deduction import Step
from ...solver.explanation import Explanation
from ...solver.grading import effort
from .summaries import cell_name


class Hardest(NamedTuple):
    number: int
    """Its place among the explanation's steps, from 1."""
    step: Step
    effort: float
    where: str
    """A cell, such as `r2c3`."""


def hardest_step(explanation: Explanation) -> Hardest | None:
    """The first step of the greatest effort in the puzzle's band. None for a puzzle with no grade."""
    if explanation.grade is None or not explanation.steps:
        return None
    number, step = max(enumerate(explanation.steps, 1), key=lambda pair: (pair[1].rule.band, effort(pair[1])))
    spot = to_mark(explanation.board, step.finds[0]).spots[0]
    return Hardest(number, step, effort(step), cell_name(explanation.puzzle, spot))
