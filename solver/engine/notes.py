"""Notes are steps only where a mark rests on them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...puzzles.facts import Fact
from ...rules.core.burden import burden_of
from ...rules.core.deduction import Step
from ...rules.core.rule import Rule


class NextStep(NamedTuple):
    """A step that finds marks, and the steps that must come first."""

    step: Step
    before: tuple[Step, ...] = ()

    @property
    def burden(self) -> int:
        return burden_of(*self.before, self.step)

    def involves(self, rule: Rule) -> bool:
        return any(step.rule.id == rule.id for step in (self.step, *self.before))


def with_used_notes(steps: Sequence[Step]) -> list[Step]:
    """Drop the notes that no mark rests on, and move each of the others to just before the step that needs it."""
    noted = {fact: step for step in steps if step.rule.makes_notes for fact in step.finds}
    shown: list[Step] = []
    for step in steps:
        if not step.rule.makes_notes:
            shown += (*steps_behind(step.uses, noted), step)
    return shown


def steps_behind(facts: Iterable[Fact], noted: dict[Fact, Step]) -> list[Step]:
    """The steps in `noted` that `facts` rest on, in order. They are taken out of `noted`."""
    ordered: list[Step] = []
    stack: list[tuple[Step | None, Iterator[Fact]]] = [(None, iter(facts))]
    while stack:
        step, waiting = stack[-1]
        if source := next((noted[fact] for fact in waiting if fact in noted), None):
            for fact in source.finds:
                del noted[fact]
            stack.append((source, iter(source.uses)))
        else:
            stack.pop()
            ordered += filter(None, [step])
    return ordered


def chain_to(step: Step, sources: dict[Fact, Step]) -> list[Step]:
    """The step, after those among `sources` that it rests on."""
    needed, waiting = dict[Fact, Step](), list(step.uses)
    for fact in waiting:
        if fact in sources and fact not in needed:
            needed |= dict.fromkeys(sources[fact].finds, sources[fact])
            waiting += sources[fact].uses
    return [*steps_behind(step.uses, needed), step]
