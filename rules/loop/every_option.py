from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...puzzles.facts import Fact
from ..core.deduction import Deduction, chain_length, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Band
from ..core.what_if import Suppose, WhatIfRule
from .common.suppositions import FURTHEST, agreement
from .long_either_way import LongEitherWay


class Alternatives(NamedTuple):
    basis: Deduction
    """Why one of the options must be right."""
    options: Sequence[tuple[Fact, ...]]


class EveryOption(WhatIfRule):
    """Follow every option of one clue or one point. Some may fail; whatever all the others lead to is true.

    This is the last thing to try before trial and error, as it means keeping up to seven chains apart.
    """

    id = "every-option"
    name = "Every option"
    builds_on = ("long-either-way", "clue-options", "pearl-options", "all-placements")
    band = Band.EXPERT
    effort = 10
    reaches = (None, None, None, None, None, FURTHEST)
    example = LongEitherWay.example

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        for basis, options in self._choices(position):
            found = agreement(position, basis, [suppose(option) for option in options])
            if found and chain_length(found.cases) <= length:
                yield found

    def _choices(self, position: Position) -> Iterator[Alternatives]:
        board = position.board
        for clue in board.clues:
            why = say("Take each way that is left for {0:clue}.", clue)
            yield from _open_choice(position, Deduction((), why, [clue]), board.clue_options(clue))
        for point in board.points:
            edges = board.around(point)
            options = [[edge if edge in lines else -edge for edge in edges] for lines in ((), *combinations(edges, 2))]
            why = say("Take each way in which the loop can pass {0}, or miss it.", point)
            yield from _open_choice(position, Deduction((), why), options)


def _open_choice(position: Position, basis: Deduction, options: Sequence[Sequence[Fact]]) -> Iterator[Alternatives]:
    left = [tuple(position.having(OPEN, option)) for option in options if not position.having(NO, option)]
    if len(left) > 2 and all(left):
        yield Alternatives(
            basis._replace(uses=position.known({abs(fact) for option in options for fact in option})), left
        )
