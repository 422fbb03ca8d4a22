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

    @cached_property
    def failure_load(self) -> int:
        """The `load_of` its refutation, which is slower to build."""
        return len(self.held_for([CONTRADICTION]))

    def held_for(self, goals: Iterable[Fact]) -> set[Fact]:
        """The marks and notes that the argument for `goals` finds or cites."""
        needed = self.needed(goals)
        cited = {fact for number in {self.source[fact] for fact in needed} for fact in self.firings[number].premises()}
        return needed.union(self._position.not_given(cited)) - {CONTRADICTION}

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

    def case(self, goals: Iterable[Fact]) -> Case:
        """The backward slice from `goals`: only the steps, and the finds, that lead to them."""
        finds: dict[int, list[Fact]] = {}
        for fact in sorted(self.needed(goals), key=lambda fact: (self.source[fact], fact)):
            finds.setdefault(self.source[fact], []).append(fact)
        return Case(self.assume, tuple(joined_moves([self._step(index, facts) for index, facts in finds.items()])))

    def _step(self, index: int, needed: list[Fact]) -> Step:
        firing, source = self.firings[index], self.source
        step, finds = firing.step(self._position, needed), firing.deduction.finds
        if len(finds) > len(needed) and not firing.rule.makes_notes and CONTRADICTION not in needed:
            if also := [fact for fact in finds if fact > 0 and fact not in needed and source.get(fact) == index]:
                return replace(step, also=tuple(also))
        return step


def joined_moves(steps: Sequence[Step]) -> list[Step]:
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
        finds, parts = first.finds + step.finds, (*(first.parts or [first]), step)
        whole = replace(first, finds=finds, uses=tuple(uses), also=first.also + step.also, parts=parts)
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
