"""Notes are steps only where a mark rests on them."""

from collections.abc import Iterable, Iterator, Sequence

from ...puzzles.facts import Fact
from ...rules.core.deduction import Step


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
