"""Swaps: changes to a small area that turn one solution into another.

Each route is replaced by one with the same two ends, on points that the rest of the loop does not use. So one loop
stays one loop. The new routes may run over known crosses: those are true of the answer, not of its twin.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from ....puzzles.board import Board, Place
from ....puzzles.facts import Fact
from ...analysis.small_loops import left_out
from ...core.deduction import Deduction, negated, say
from ...core.position import OPEN
from .wrong_move import WrongMove

Route = tuple[Place, ...]
"""The points of a path, in order."""


class Swap(NamedTuple):
    old: tuple[Route, ...]
    new: tuple[Route, ...]
    """Each has the same first and last point as the one that it replaces."""

    @property
    def entered(self) -> list[Place]:
        """The points that only the new routes visit."""
        return _only_in(self.new, self.old)

    @property
    def left(self) -> list[Place]:
        return _only_in(self.old, self.new)

    def needs(self, board: Board) -> list[Fact]:
        """What a solution must have for the swap to be possible, whatever the clues say."""
        if not board.shadable:
            return [*lines_of(self.old), *(-edge for point in self.entered for edge in board.around(point))]
        # A cell that the loop leaves is shaded, so none of its neighbours may be.
        beside = [cell for point in self.left for cell in board.neighbours(point) if cell in board.free]
        return [*lines_of(self.old), *self.entered, *negated(_only_in([beside], self.old))]


def lines_of(routes: Iterable[Route]) -> list[Place]:
    return [(a + b) // 2 for route in routes for a, b in pairwise(route)]


def second_solution(move: WrongMove, swap: Swap, clues: Sequence[Place]) -> Deduction | None:
    """The opposite of `move`, if the swap would turn any solution that has the move into another.

    `clues` are those whose options the swap might touch. What an arrow counts is the caller's concern.
    """
    position, board = move.position, move.position.board
    needs = swap.needs(board)
    if not all(map(move.holds, needs)):
        return None
    old, new = lines_of(swap.old), lines_of(swap.new)
    change = {*negated(edge for edge in old if edge not in new), *(edge for edge in new if edge not in old)}
    before = {*needs, *negated(change), *_crosses_along(board, swap.old)}
    touched = [clue for clue in clues if not set(map(abs, change)).isdisjoint(places_of(board, clue))]
    for clue in touched:
        if (more := _needed_to_satisfy(move, clue, before, change)) is None:
            return None
        needs += more

    aside, cited, uses = say(""), list(touched), list[Fact]()
    for route, other in zip(swap.old, swap.new, strict=True):
        if len(other) > 2:
            continue
        # A new route of one edge could be a line already, and close the old one into a small loop.
        [shortcut] = lines_of([other])
        if move.holds(-shortcut):
            needs.append(-shortcut)
        elif move.value(shortcut) == OPEN and (guard := left_out(position, [*lines_of([route]), shortcut])):
            aside = say("{0} (It cannot use both: that loop {1}.)", aside, guard.why)
            cited += guard.clues
            uses += guard.uses
        else:
            return None
    if not move.causes(needs):
        return None

    unused = say("")
    if swap.entered:
        unused = say(", with {0} shaded" if board.shadable else ", with {0} unused", swap.entered)
    if board.shadable and swap.left:
        unnoticed = say("with {0} shaded, and no arrow counts either cell", swap.left)
    elif board.shadable:
        unnoticed = say("through the same cells")
    elif touched:
        unnoticed = say("and still satisfy {0:clue}", touched)
    else:
        unnoticed = say("and no clue would notice")
    template = "If {0:facts}, the loop must run {1:path}{2}. It could run {3:path} instead, {4}: a second solution.{5}"
    why = say(template, move.fact, old, unused, new, unnoticed, aside)
    return Deduction([-move.fact], why, list(dict.fromkeys(cited)), move.evidence([*needs, *uses]))


def places_of(board: Board, clue: Place) -> list[Place]:
    """The edges that decide whether a clue is met."""
    return sorted({abs(fact) for option in board.clue_options(clue) for fact in option})


def _only_in(routes: Iterable[Sequence[Place]], others: Sequence[Route]) -> list[Place]:
    return [point for route in routes for point in route if not any(point in other for other in others)]


def _crosses_along(board: Board, routes: Sequence[Route]) -> Iterator[Fact]:
    lines = lines_of(routes)
    return (-edge for route in routes for point in route[1:-1] for edge in board.around(point) if edge not in lines)


def _needed_to_satisfy(move: WrongMove, clue: Place, before: Set[Fact], change: Set[Fact]) -> list[Fact] | None:
    """The further marks which show that the clue survives the change. None if it might not."""
    options = move.position.board.clue_options(clue)

    def survives(marks: Iterable[Fact]) -> bool:
        known = {*before, *marks}
        possible = [option for option in options if known.isdisjoint(negated(option))]
        outcomes = ({*known, *option}.difference(negated(change)).union(change) for option in possible)
        return bool(possible) and all(any(map(after.issuperset, options)) for after in outcomes)

    marks = [fact for fact in move.known(places_of(move.position.board, clue)) if fact not in before]
    if not survives(marks):
        return None
    for mark in list(marks):
        if survives(other for other in marks if other != mark):
            marks.remove(mark)
    return marks
