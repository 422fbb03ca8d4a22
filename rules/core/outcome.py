"""What follows from a supposition, and the part of it that an argument needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...puzzles.facts import CONTRADICTION, Fact
from .deduction import Case, Deduction, Phrase, Step
from .position import Position
from .rule import ROUTINE, Rule


class Firing(NamedTuple):
    rule: Rule
    deduction: Deduction
    clash: Fact | None = None
    nodes: int = 0

    def premises(self) -> Sequence[Fact]:
        return self.deduction.uses if self.clash is None else [*self.deduction.uses, -self.clash]

    def step(self, position: Position, finds: Iterable[Fact], choices: int = 1) -> Step:
        deduction = self.deduction
        uses = tuple(position.not_given(dict.fromkeys(self.premises())))
        clues = tuple(dict.fromkeys(deduction.clues))
        return Step(
            self.rule, tuple(finds), deduction.why, clues, uses, deduction.cases, self.clash, choices, self.nodes
        )


class Outcome:
    """The log of one supposition. `source` maps each fact that followed to its index in `firings`."""

    def __init__(self, position: Position, assume: Sequence[Fact]) -> None:
        self._position = position
        self.assume = tuple(assume)
        self.firings: list[Firing] = []
        self.source: dict[Fact, int] = {}
        self.failed = False
        self.complete = False
        """Whether the rules were followed until they had no more to say."""
        self.followed = 0
        """If not, how many of its changes the quick rules have seen."""

    def copy(self) -> "Outcome":
        twin = Outcome(self._position, self.assume)
        twin.firings, twin.source = list(self.firings), dict(self.source)
        twin.failed, twin.complete, twin.followed = self.failed, self.complete, self.followed
        return twin

    @cached_property
    def refutation(self) -> Case:
        return self.case([CONTRADICTION])

    def fails_within(self, length: int) -> bool:
        """Whether its refutation has at most `length` steps."""
        return self._least_length <= length and len(self.refutation.steps) <= length

    @cached_property
    def _least_length(self) -> int:
        """Quick to count, as only routine moves are ever folded into others."""
        numbers = {self.source[fact] for fact in self.needed([CONTRADICTION])}
        return sum(self.firings[number].rule.effort != ROUTINE for number in numbers)

    def needed(self, goals: Iterable[Fact]) -> set[Fact]:
        """The facts found here that `goals` rest on, themselves included."""
        source = self.source
        needed = {goal for goal in goals if goal in source}
        queue = list(needed)
        for fact in queue:
            for premise in self.firings[source[fact]].premises():
                if premise in source and premise not in needed:
                    needed.add(premise)
                    queue.append(premise)
        return needed

    def steps_behind(self, fact: Fact) -> int:
        """The firings that `fact` rests on, one bit each."""
        return self._behind[self.source[fact]] if fact in self.source else 0

    @cached_property
    def _behind(self) -> list[int]:
        source, behind = self.source, list[int]()
        for number, firing in enumerate(self.firings):
            steps = 1 << number
            for premise in firing.premises():
                if source.get(premise, number) < number:
                    steps |= behind[source[premise]]
            behind.append(steps)
        return behind

    def case(self, goals: Iterable[Fact]) -> Case:
        """The backward slice from `goals`: only the steps, and the finds, that lead to them."""
        finds: dict[int, list[Fact]] = {}
        for fact in sorted(self.needed(goals), key=lambda fact: (self.source[fact], fact)):
            finds.setdefault(self.source[fact], []).append(fact)
        steps = [self.firings[index].step(self._position, facts) for index, facts in finds.items()]
        return Case(self.assume, tuple(_joined(steps)))


def _joined(steps: Sequence[Step]) -> list[Step]:
    """Fold each routine move into the step that caused it, wherever the order of the others allows."""
    joined: list[Step] = []
    for step in steps:
        cited = set(step.uses) if step.rule.effort == ROUTINE else set[Fact]()
        causes = [index for index, other in enumerate(joined) if not cited.isdisjoint(other.finds)] if cited else []
        index = next((index for index in reversed(causes) if _continues(step, joined[index])), None)
        if index is None:
            joined.append(step)
            continue
        first = joined[index]
        uses = dict.fromkeys(fact for fact in (*first.uses, *step.uses) if fact not in first.finds)
        whole = replace(first, finds=first.finds + step.finds, uses=tuple(uses))
        if index == causes[-1]:
            joined[index] = whole
        elif all(set(first.finds).isdisjoint(other.uses) for other in joined[index + 1 :]):
            joined = [*joined[:index], *joined[index + 1 :], whole]
        else:
            joined.append(step)
    return joined


def _continues(step: Step, cause: Step) -> bool:
    if CONTRADICTION in step.finds or cause.cases or cause.rule.makes_notes:
        return False
    if not step.rule.runs_on:
        return True
    alike = [fact for fact in cause.finds if (fact > 0) == (step.finds[0] > 0)]
    return cause.rule is step.rule and any(fact in step.uses for fact in alike[-1:])


def from_cases(finds: Sequence[Fact], cases: Sequence[Case], basis: Deduction | Phrase) -> Deduction:
    """The deduction that cases prove together. `basis` says why there is no other case."""
    basis = basis if isinstance(basis, Deduction) else Deduction((), basis)
    clues, uses = list(basis.clues), list(basis.uses)
    for case in cases:
        inner = {*case.assume, *(fact for step in case.steps for fact in step.finds)}
        clues += (clue for step in case.steps for clue in step.clues)
        uses += (fact for step in case.steps for fact in step.uses if fact not in inner)
    return Deduction(finds, basis.why, clues, uses, tuple(cases))
