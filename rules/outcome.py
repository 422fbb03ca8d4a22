"""What follows from a supposition, and the part of it that an argument needs."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..puzzles.facts import CONTRADICTION, Fact
from .deduction import Case, Deduction, Phrase, Step
from .position import Position
from .rule import Rule


class Firing(NamedTuple):
    rule: Rule
    deduction: Deduction
    clash: Fact | None = None
    nodes: int = 0

    def premises(self) -> Sequence[Fact]:
        return self.deduction.uses if self.clash is None else [*self.deduction.uses, -self.clash]

    def step(self, position: Position, finds: Iterable[Fact], choices: int = 1) -> Step:
        deduction = self.deduction
        uses = tuple(fact for fact in dict.fromkeys(self.premises()) if not position.is_given(fact))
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

    @property
    def failed(self) -> bool:
        return CONTRADICTION in self.source

    @cached_property
    def refutation(self) -> Case:
        return self.case([CONTRADICTION])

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

    def length(self, goals: Iterable[Fact]) -> int:
        return len({self.source[fact] for fact in self.needed(goals)})

    def case(self, goals: Iterable[Fact]) -> Case:
        """The backward slice from `goals`: only the steps, and the finds, that lead to them."""
        finds: dict[int, list[Fact]] = {}
        for fact in sorted(self.needed(goals), key=lambda fact: (self.source[fact], fact)):
            finds.setdefault(self.source[fact], []).append(fact)
        return Case(self.assume, tuple(self.firings[i].step(self._position, facts) for i, facts in finds.items()))


def from_cases(finds: Sequence[Fact], cases: Sequence[Case], basis: Deduction | Phrase) -> Deduction:
    """The deduction that cases prove together. `basis` says why there is no other case."""
    basis = basis if isinstance(basis, Deduction) else Deduction((), basis)
    clues, uses = list(basis.clues), list(basis.uses)
    for case in cases:
        inner = {*case.assume, *(fact for step in case.steps for fact in step.finds)}
        clues += (clue for step in case.steps for clue in step.clues)
        uses += (fact for step in case.steps for fact in step.uses if fact not in inner)
    return Deduction(finds, basis.why, clues, uses, tuple(cases))
