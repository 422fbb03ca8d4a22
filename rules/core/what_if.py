"""The interface of rules that suppose something and follow other rules from there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from ...puzzles.board import Place
from ...puzzles.facts import Fact
from .deduction import Deduction, Phrase
from .outcome import Outcome
from .position import Position
from .rule import Band, Rule


class Supposition(NamedTuple):
    """One thing that a person would suppose, such as a black pearl's arm."""

    name: Phrase | None
    """Completes the word "suppose". None for a bare mark, which speaks for itself."""
    facts: tuple[Fact, ...]
    """All open. Given its choice's evidence, the first forces the rest, unless the choice says otherwise."""
    denial: Phrase | None = None
    """The name of its opposite, where a person would suppose that: it stands for all the other options at once."""


class Choice(NamedTuple):
    """Suppositions of which at least one is right."""

    why: Phrase
    """A sentence that says why there is no other."""
    options: Sequence[Supposition]
    clues: Sequence[Place] = ()
    uses: Sequence[Fact] = ()
    one_mark_decides: bool = True
    """Whether the first mark of each option is enough to pick it. Then an option can be ruled out on its own."""
    obscurity: int = 0
    """How much a reader's burden grows because few people would think of supposing this."""
    whole: "Choice | None" = None
    """For one option against its denial: the choice that it comes from."""


class OffersChoices(ABC):
    """A direct rule that also tells the what-ifs what is worth supposing about its subject."""

    @abstractmethod
    def choices(self, position: Position) -> Iterable[Choice]: ...


Suppose = Callable[[tuple[Fact, ...]], Outcome]


class Reach(NamedTuple):
    """How far to look. The solver tries a rule's reaches in turn, and stops at the first that finds something."""

    band: Band
    """The hardest direct rules to follow."""
    moves: int
    """Give up on a supposition after this many firings."""
    load: int
    """Offer no argument that asks a reader to hold more marks than this."""
    length: int = 10**6
    """Nor one with more steps than this."""
    bare: bool = False
    """Whether to suppose every open mark, in place of what a person would."""
    patience: float = inf
    """For a slow reach that a later one covers: how often in one puzzle it may find nothing before it is skipped."""


class WhatIfRule(Rule):
    kind = "what-if"
    reaches: tuple[Reach | None, ...]
    """None sits out a turn, while the other rules of the band try theirs."""
    only_refutes: bool = False
    """Whether it has no use for a supposition that does not fail."""

    def explore(
        self, position: Position, choices: Sequence[Choice], suppose: Suppose, reach: Reach
    ) -> Iterable[Deduction]:
        """The deductions within reach. The solver takes the one that is least to hold in the head."""
        return ()
