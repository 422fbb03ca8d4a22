"""The interface of rules that suppose something and follow other rules from there."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...puzzles.facts import Fact
from .deduction import Deduction
from .outcome import Outcome
from .position import Position
from .rule import Band, Rule

Suppose = Callable[[tuple[Fact, ...]], Outcome]


class Reach(NamedTuple):
    """How far to look. The solver tries a rule's reaches in turn, and stops at the first that finds something."""

    band: Band
    """The hardest direct rules to follow."""
    moves: int
    """Give up on a supposition after this many firings."""
    length: int
    """Offer no argument with more steps than this."""


class WhatIfRule(Rule):
    kind = "what-if"
    reaches: tuple[Reach | None, ...]
    """None sits out a turn, while the other rules of the band try theirs."""

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterable[Deduction]:
        """The deductions whose cases hold at most `length` steps. The solver takes a shortest."""
        return ()
