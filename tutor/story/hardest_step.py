"""The step that a grade owes most to."""

from typing import NamedTuple

from ...puzzles.facts import to_mark
from ...rules.core.deduction import Step
from ...rules.core.rule import Band
from ...solver.explanation import Explanation
from ...solver.grading import effort
from .ideas import ideas
from .summaries import cell_name


class Hardest(NamedTuple):
    step: Step
    number: int
    """The number of its idea."""
    json_number: int
    """Its place among all the explanation's steps, routine ones too, from 1."""
    effort: float
    where: str
    """A cell, such as `r2c3`."""


def difficulty(step: Step) -> tuple[Band, float]:
    """What steps are ranked by."""
    return step.rule.band, effort(step)


def hardest_step(explanation: Explanation) -> Hardest | None:
    """The first step of the greatest effort in the highest band. None unless the steps reach the only solution.

    Like the grade, it belongs to the solve that does not assume uniqueness.
    """
    explanation = explanation.ordinary or explanation
    steps = explanation.steps
    if not (explanation.solved and steps):
        return None
    marking = (index for index, step in enumerate(steps) if not step.rule.makes_notes)
    index = max(marking, key=lambda index: difficulty(steps[index]))
    step = steps[index]
    number = next(idea.number for idea in ideas(explanation.board, steps) if any(step is own for own in idea.steps))
    spot = to_mark(explanation.board, step.finds[0]).spots[0]
    return Hardest(step, number, index + 1, effort(step), cell_name(explanation.puzzle, spot))
