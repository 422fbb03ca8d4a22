"""What-ifs: suppose, follow the direct rules, and compare."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

from ...puzzles.facts import Fact, is_mark
from ..deduction import Case, Deduction, chain_length, negated, say
from ..outcome import Outcome, from_cases
from ..picture import Example
from ..position import NO, OPEN, Position
from ..rule import Band
from ..what_if import Reach, Suppose, WhatIf

SHORT = (Reach(Band.MEDIUM, moves=24, length=4),)
_QUICK, _FURTHEST = Reach(Band.MEDIUM, moves=60, length=5), Reach(Band.HARD, moves=600, length=600)
_LADDER = (
    _QUICK,
    Reach(Band.HARD, moves=50, length=10),
    Reach(Band.HARD, moves=150, length=16),
    _FURTHEST,
)
_AT_ONCE = 8
"""Firings, routine ones included."""


class Choice(NamedTuple):
    basis: Deduction
    """Why one of the options must be right."""
    options: Sequence[tuple[Fact, ...]]


class Contradiction(WhatIf):
    """Suppose one move and follow the easy consequences. If they break a rule, the opposite move is right.

    This is not guessing: you keep nothing from the trial except the proof that it fails. Try it where a move has
    only two options and one of them forces a lot.
    """

    id = "what-if"
    name = "What if?"
    band = Band.HARD
    effort = 10
    reaches = SHORT
    example = Example(
        "masyu",
        """
        .---w---.   .
        |   x
        . x .   .   .
        |       *   |
        w x .   . x w
        |   x   x   |
        b---w---.---b
        """,
    )

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        safe: set[Fact] = set()
        for place in position.undecided():
            outcomes = [suppose((fact,)) for fact in (place, -place) if fact not in safe]
            for outcome in outcomes:
                if not outcome.failed:
                    if outcome.complete:  # whatever follows from a harmless supposition is harmless too
                        safe.update(outcome.source)
                elif outcome.fails_within(length):
                    yield from_cases([-outcome.assume[0]], [outcome.refutation], say(""))
            if len(outcomes) == 2:
                safe.update(_same_choice(*outcomes))


def _same_choice(one: Outcome, other: Outcome) -> list[Fact]:
    """The marks that one choice decides at once, either way. If it leads nowhere, they are not worth trying."""
    if one.failed or other.failed:
        return []
    soon = inf if one.complete and other.complete else _AT_ONCE
    twins = [
        fact for fact, number in other.source.items() if -fact in one.source and max(number, one.source[-fact]) < soon
    ]
    return [*twins, *negated(twins)]


class EitherWay(WhatIf):
    """Follow both options of one choice a little way. Whatever they both lead to is true.

    You need not know which option is right, and often you will not find out until much later.
    """

    id = "either-way"
    name = "Either way"
    band = Band.HARD
    effort = 10
    reaches = SHORT
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
                  2
        .   .   .   .   .
          2   2
        .   .   .   .   .
          2         !
        .   .   . x .   .
                x 1   3 |
        .   .   .   .---.
        """,
    )

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        two_cases, tried = Deduction((), say("There are two cases.")), set[Fact]()
        for place in position.undecided():
            if place not in tried:
                one, other = suppose((place,)), suppose((-place,))
                if one.failed or other.failed:
                    continue
                if not one.source.keys().isdisjoint(other.source) and (
                    found := _agreement(position, two_cases, (one, other))
                ):
                    if chain_length(found.cases) <= length:
                        yield found
                else:
                    tried.update(_same_choice(one, other))


def _agreement(position: Position, basis: Deduction, outcomes: Sequence[Outcome]) -> Deduction | None:
    """What all the options that do not fail lead to. `basis` says why one of them must be right."""
    alive = [{*outcome.assume, *outcome.source} for outcome in outcomes if not outcome.failed]
    shared = alive[0].intersection(*alive) if alive else ()
    if marks := sorted(position.having(OPEN, (fact for fact in shared if is_mark(position.board, fact)))):
        return from_cases(*_shortest_agreement(marks, outcomes), basis)
    return None


def _shortest_agreement(shared: list[Fact], outcomes: Sequence[Outcome]) -> tuple[list[Fact], list[Case]]:
    """The shared fact with the shortest argument, any others that the same steps give, and the cases."""

    alive = [outcome for outcome in outcomes if not outcome.failed]
    behind = {fact: [outcome.steps_behind(fact) for outcome in alive] for fact in shared}
    best = min(behind.values(), key=lambda steps: sum(map(int.bit_count, steps)))
    finds = [fact for fact in shared if not any(own & ~steps for own, steps in zip(behind[fact], best, strict=True))]
    return finds, [outcome.refutation if outcome.failed else outcome.case(finds) for outcome in outcomes]


class LongContradiction(Contradiction):
    """Suppose one move and follow a long chain of consequences, with any technique, until a rule breaks.

    The idea is that of a short what-if, but the chain is too long to hold in your head. Pencil it in.
    """

    id = "long-what-if"
    name = "Long what-if"
    band = Band.EXPERT
    reaches = (*_LADDER, None, None, Reach(Band.EXPERT, moves=150, length=600))
    example = Example(
        "slitherlink",
        """
        .   .---.---.---.
          2     x   x   |
        .   . x . x . x .
        |   x 0 x 0 x 1 |
        .   . x . x . x .
              1 x   x 1 |
        .   .   . x . x .
          2         x 1 |
        .   .   .   . x .
        |   x         2 |
        . x . x . * .   .
        | 2 x 1 x 2   2
        .---.---.---.   .
        """,
    )


class LongEitherWay(EitherWay):
    """Follow both options of one choice a long way, with any technique. Whatever they both lead to is true."""

    id = "long-either-way"
    name = "Long either way"
    band = Band.EXPERT
    reaches = (_QUICK, None, None, None, _FURTHEST)
    example = Example(
        "masyu",
        """
        .   . * .   .

        .   .   w   .
                    |
        .   .   . x w
        |           |
        w x .   .   .
        |
        .   .   w   .
                    |
        .   .   . x .
                x   |
        .   .---.---b
        """,
    )


class EveryOption(WhatIf):
    """Follow every option of one clue or one point. Some may fail; whatever all the others lead to is true.

    This is the last thing to try before trial and error, as it means keeping up to seven chains apart.
    """

    id = "every-option"
    name = "Every option"
    band = Band.EXPERT
    effort = 10
    reaches = (None, None, None, None, None, _FURTHEST)
    example = LongEitherWay.example

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        for basis, options in self._choices(position):
            found = _agreement(position, basis, [suppose(option) for option in options])
            if found and chain_length(found.cases) <= length:
                yield found

    def _choices(self, position: Position) -> Iterator[Choice]:
        board = position.board
        for clue in board.clues:
            why = say("Take each way that is left for {0:clue}.", clue)
            yield from _open_choice(position, Deduction((), why, [clue]), board.clue_options(clue))
        for point in board.points:
            edges = board.around(point)
            options = [[edge if edge in lines else -edge for edge in edges] for lines in ((), *combinations(edges, 2))]
            why = say("Take each way in which the loop can pass {0}, or miss it.", point)
            yield from _open_choice(position, Deduction((), why), options)


def _open_choice(position: Position, basis: Deduction, options: Sequence[Sequence[Fact]]) -> Iterator[Choice]:
    left = [tuple(position.having(OPEN, option)) for option in options if not position.having(NO, option)]
    if len(left) > 2 and all(left):
        yield Choice(basis._replace(uses=position.known({abs(fact) for option in options for fact in option})), left)
