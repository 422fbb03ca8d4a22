"""What a rule finds, and the step that logs it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION, Fact

if TYPE_CHECKING:
    from .rule import Rule
    from .what_if import Choice


class Phrase(NamedTuple):
    """Words about a position, kept as a template until they are shown. `Words` lists the format specs."""

    template: str
    args: tuple[Any, ...] = ()


class Later(NamedTuple):
    """An argument of a phrase that is slow to build: `make(board, *args)` is called only if it is shown."""

    make: Callable[..., Phrase]
    args: tuple[Any, ...]


def say(template: str, *args: Any) -> Phrase:
    return tuple.__new__(Phrase, (template, args))  # twice as quick as Phrase(), and rules call it all the time


@dataclass(frozen=True, slots=True)
class Case:
    """One supposition and the steps that its argument uses."""

    assume: tuple[Fact, ...]
    steps: tuple[Step, ...]
    name: Phrase | None = None
    """What is supposed, in a person's terms. Without one, the marks are read out."""
    choice: Choice | None = field(default=None, compare=False)
    """The options that it is one of."""


class Deduction(NamedTuple):
    """A small proof: on a board with only `clues` and the facts in `uses`, the genre's rules force `finds`.

    `why` gives the reason; the conclusion is added from what turns out to be new. `finds` may hold facts that
    are known already, and `uses` may hold facts of the bare board. The solver drops both.
    """

    finds: Sequence[Fact]
    why: Phrase
    clues: Sequence[Place] = ()
    uses: Sequence[Fact] = ()
    cases: tuple[Case, ...] = ()


def broken(why: Phrase, clues: Sequence[Place] = (), uses: Sequence[Fact] = ()) -> Deduction:
    """The deduction that the position has no solution."""
    return Deduction((CONTRADICTION,), why, clues, uses)


def negated(facts: Iterable[Fact]) -> list[Fact]:
    """Crosses for edges, or clear marks for cells."""
    return [-fact for fact in facts]


@dataclass(frozen=True, slots=True)
class Step:
    """One firing of a rule."""

    rule: Rule
    finds: tuple[Fact, ...]
    why: Phrase
    clues: tuple[Place, ...] = ()
    uses: tuple[Fact, ...] = ()
    cases: tuple[Case, ...] = ()
    clash: Fact | None = None
    """In a contradiction: a fact that the rule forces, although its opposite is known."""
    choices: int = 1
    """How many steps this easy were there to be found."""
    nodes: int = 0
    """In a search: the number of suppositions it tried."""
    also: tuple[Fact, ...] = ()
    """Inside a what-if: lines and shaded cells that it gives too. The argument needs none, but a picture does."""
    parts: tuple[Step, ...] = ()
    """Inside a what-if, if routine moves were folded into it: the firing alone, then each of those."""

    @property
    def length(self) -> int:
        """How many steps a reader follows inside it."""
        return chain_length(self.cases)


def chain_length(cases: Iterable[Case]) -> int:
    return sum(1 + step.length for case in cases for step in case.steps)


def load_of(cases: Iterable[Case]) -> int:
    """How many marks and notes a reader must look at or draw to follow the cases."""
    return len({fact for case in cases for step in case.steps for fact in (*step.uses, *step.finds)} - {CONTRADICTION})
