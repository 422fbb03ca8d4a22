"""A puzzle's difficulty is the rules it needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt

from ..rules.core.deduction import Step
from ..rules.core.rule import Band

_NOTE = 1.5


@dataclass(frozen=True)
class Grade:
    band: Band
    score: float
    rules: dict[str, int]
    """How often each rule fired, by id, easiest first."""
    search_nodes: int


def effort(step: Step) -> float:
    """How hard the step is to see, over the fourth root of the number of steps as easy that there were to find."""
    rule = step.rule
    if rule.makes_notes:
        return _NOTE
    weight = min(rule.effort, 1) if rule.effort < 3 else rule.effort + 3
    # Square roots are exact to the last bit on every machine; powers are not.
    return (weight + step.length + step.nodes / 10) / sqrt(sqrt(step.choices))


def grade_steps(steps: Sequence[Step]) -> Grade:
    rules = sorted((step.rule for step in steps), key=lambda rule: (rule.band, rule.effort, rule.id))
    return Grade(
        band=max((rule.band for rule in rules), default=Band.EASY),
        score=round(fsum(map(effort, steps)), 1),
        rules=dict(Counter(rule.id for rule in rules)),
        search_nodes=sum(step.nodes for step in steps),
    )
