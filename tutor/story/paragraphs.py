"""Steps as a reader meets them: each with the routine moves that it causes folded in."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...puzzles.facts import Fact
from ...rules.core.deduction import Phrase, Step, say
from ...rules.core.rule import ROUTINE, Rule
from ...rules.wording.words import Words

_LISTED = 16


@dataclass(frozen=True)
class Paragraph:
    step: Step
    routine: tuple[Step, ...] = ()
    number: int = 1
    """What people know the step by, on every screen and in every export. Only JSON counts the routine moves."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.step, *self.routine

    @property
    def finds(self) -> list[Fact]:
        return [fact for step in self.steps for fact in step.finds]

    def follow_up(self, words: Words) -> str:
        """The routine moves, in one sentence for each kind. Empty if there are none worth saying."""
        by_rule: dict[Rule, list[Step]] = {}
        for step in self.routine:
            by_rule.setdefault(step.rule, []).append(step)
        return " ".join(
            words.about(*steps).fill(_summed_up(rule, [fact for step in steps for fact in step.finds]))
            for rule, steps in by_rule.items()
            if rule.folded
        )


def paragraphs(steps: Iterable[Step]) -> list[Paragraph]:
    groups: list[list[Step]] = []
    for step in steps:
        if groups and step.rule.effort == ROUTINE and not step.rule.assumes_unique:
            groups[-1].append(step)
        else:
            groups.append([step])
    return [Paragraph(group[0], tuple(group[1:]), number) for number, group in enumerate(groups, 1)]


def labelled_name(rule: Rule) -> str:
    """What a step is called wherever it is shown."""
    return f"{rule.name} (assumes one solution)" if rule.assumes_unique else rule.name


def heading(rule: Rule) -> str:
    name = labelled_name(rule)
    return name if name.endswith("?") else f"{name}."


def _summed_up(rule: Rule, facts: list[Fact]) -> Phrase:
    if len(facts) > _LISTED and "{0" in rule.folded:
        return say(
            "{0} then decides {1} more edges, starting with {2}.", f'"{rule.name}"', str(len(facts)), [abs(facts[0])]
        )
    return say(rule.folded, facts)
