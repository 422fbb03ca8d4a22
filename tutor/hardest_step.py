"""The step that a grade owes most to."""

from typing import NamedTuple

from ..puzzles.facts import to_mark
from ..puzzles.marks import spot_name
from ..rules.deduction import Step
from ..solver.explanation import Explanation
from ..solver.grading import effort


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
    row, col = to_mark(explanation.board, step.finds[0]).spots[0]
    puzzle = explanation.puzzle  # Slitherlink's last dots lie beyond its last cells
    return Hardest(number, step, effort(step), spot_name((min(row, puzzle.rows), min(col, puzzle.cols))))
