"""A puzzle's difficulty is the rules it needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..rules.deduction import Step
from ..rules.rule import Band


@dataclass(frozen=True)
class Grade:
    band: Band
    score: float
    rules: dict[str, int]
    """How often each rule fired, by id, easiest first."""
    search_nodes: int


def effort(step: Step) -> float:
    return step.rule.effort**2 + step.length**2 + step.nodes


def grade_steps(steps: Sequence[Step]) -> Grade:
    rules = sorted((step.rule for step in steps), key=lambda rule: (rule.band, rule.effort, rule.id))
    return Grade(
        band=max((rule.band for rule in rules), default=Band.EASY),
        score=sum(map(effort, steps)),
        rules=dict(Counter(rule.id for rule in rules)),
        search_nodes=sum(step.nodes for step in steps),
    )
