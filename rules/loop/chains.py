"""What-ifs: suppose, follow the direct rules, and compare."""

from collections.abc import Iterator, Sequence

from ...puzzles.facts import Fact, is_mark
from ..deduction import Deduction, say
from ..outcome import Outcome, from_cases
from ..picture import Example
from ..position import OPEN, Position
from ..rule import Band
from ..what_if import Reach, Suppose, WhatIf

SHORT = (Reach(Band.MEDIUM, moves=24, length=4),)
LONG = (
    Reach(Band.MEDIUM, moves=60, length=8),
    Reach(Band.HARD, moves=60, length=16),
    Reach(Band.HARD, moves=400, length=400),
)


def open_marks(position: Position) -> list[Fact]:
    """The edges, and in Yajilin the cells, that are still undecided."""
    board = position.board
    return position.having(OPEN, board.points + board.edges if board.genre.shades else board.edges)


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
        .   .   .   .
        x
        . * .   .   w

        .   . x .   .
        """,
    )

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        for place in open_marks(position):
            for fact in (place, -place):
                outcome = suppose((fact,))
                if outcome.failed and len(outcome.refutation.steps) <= length:
                    yield from_cases([-fact], [outcome.refutation], say(""))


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
        .   .   .===.
            | 3
        .   .---.   .

        .   .   .   .

        .   .   .   .
        """,
    )

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        for place in open_marks(position):
            first, second = suppose((place,)), suppose((-place,))
            if first.source and second.source and not (first.failed or second.failed):
                shared = [fact for fact in first.source.keys() & second.source.keys() if is_mark(position.board, fact)]
                if shared and (finds := _nearest_shared(sorted(shared), (first, second), length)):
                    yield from_cases(finds, [first.case(finds), second.case(finds)], say("There are two cases."))


def _nearest_shared(shared: Sequence[Fact], outcomes: Sequence[Outcome], limit: int) -> list[Fact]:
    """The shared fact with the shortest argument, and any others that the same steps give."""
    lengths = {fact: sum(outcome.length([fact]) for outcome in outcomes) for fact in shared}
    best = min(shared, key=lengths.__getitem__)
    if lengths[best] > limit:
        return []
    return [fact for fact in shared if sum(outcome.length([best, fact]) for outcome in outcomes) == lengths[best]]


class LongContradiction(Contradiction):
    """Suppose one move and follow a long chain of consequences, with any technique, until a rule breaks.

    The idea is that of a short what-if, but the chain is too long to hold in your head. Pencil it in.
    """

    id = "long-what-if"
    name = "Long what-if"
    band = Band.EXPERT
    reaches = LONG
    example = Example(
        "masyu",
        """
        .   . x .   .
                *
        .   w x .   .

        .   .   .   .
        """,
    )


class LongEitherWay(EitherWay):
    """Follow both options of one choice a long way, with any technique. Whatever they both lead to is true."""

    id = "long-either-way"
    name = "Long either way"
    band = Band.EXPERT
    reaches = LONG
    example = Example(
        "slitherlink",
        """
        .   .   .   .

        .   .   .   .
        *   x
        .   . x .   .

        .   . x .   .
        """,
    )
