"""Stretches of one row or column that hold a known number of shaded cells, and the ways to fill them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....puzzles.board import Board, Place, Way
from ....puzzles.facts import Fact
from ....puzzles.genres.yajilin import Arrow, arrows
from ...core.deduction import Phrase, say
from ...core.figure import Region, drawn
from ...core.position import NO, OPEN, YES, Position
from .arrow_rule import shaded_cells


class Span(NamedTuple):
    cells: tuple[Place, ...]
    way: Way
    needs: int
    clues: tuple[Place, ...]
    words: Phrase
    """Why it holds that many, as a sentence without its full stop."""

    @property
    def claim(self) -> Phrase:
        """The same words, with the span marked in the picture."""
        return drawn(self.words, Region(self.cells))

    def still_needs(self, shaded: int) -> Phrase:
        """The same words, once some of its cells are shaded."""
        if not 0 < shaded < self.needs:
            return self.words
        missing = self.needs - shaded
        if self.clues[1:]:
            return say("{0}, with {1:n} still to find", self.words, missing)
        return say("{0:clue} needs {1:n} more shaded {2}", self.clues[0], missing, "cells" if missing > 1 else "cell")

    def lacking(self, known: Sequence[Fact]) -> Phrase:
        """What it still needs, given the `known` marks in it, with its open cells marked in the picture."""
        undecided = [cell for cell in self.cells if cell not in known and -cell not in known]
        return drawn(self.still_needs(sum(fact > 0 for fact in known)), Region(undecided))


def own_span(arrow: Arrow) -> Span:
    words = say("{0:clue} needs {1}", arrow.at, shaded_cells(arrow.needs))
    return Span(arrow.ray, arrow.way, arrow.needs, (arrow.at,), words)


def spans(board: Board) -> list[Span]:
    """For each arrow, the cells up to the next arrow that points the same way, or to the border."""
    by_place, found = {arrow.at: arrow for arrow in arrows(board)}, list[Span]()
    for rear in by_place.values():
        front = next((arrow for arrow in arrows_ahead(board, by_place, rear) if arrow.way == rear.way), None)
        if front is None:
            found.append(own_span(rear))
        elif rear.needs >= front.needs:
            needs = rear.needs - front.needs
            template = "{0:clue} also counts all that {1:clue} does, so the cells between them hold {2}"
            claim = say(template, rear.at, front.at, shaded_cells(needs))
            cells = rear.ray[: len(rear.ray) - len(front.ray)]
            found.append(Span(cells, rear.way, needs, (rear.at, front.at), claim))
    return found


def arrows_ahead(board: Board, by_place: dict[Place, Arrow], arrow: Arrow) -> Iterator[Arrow]:
    cell = arrow.at + 2 * arrow.way
    while cell in board.free or cell in board.clues:
        if cell in by_place:
            yield by_place[cell]
        cell += 2 * arrow.way


class Fillings(NamedTuple):
    """Over all the ways to place some number of shaded cells, as bit masks: the cells that are ever shaded, those
    that are ever clear, and those that are ever clear together with the cell before."""

    shaded: int = 0
    clear: int = 0
    clear_pairs: int = 0

    def __or__(self, other: "Fillings") -> "Fillings":
        return Fillings(self.shaded | other.shaded, self.clear | other.clear, self.clear_pairs | other.clear_pairs)


@lru_cache(maxsize=50_000)
def _fillings(cells: tuple[tuple[int, bool, bool], ...]) -> dict[int, Fillings]:
    """By count. Each cell is its value, and whether it excludes the cell one back, and two back."""
    size = len(cells)
    states = {(0, False, False): 0}  # the three masks side by side in one number
    for index, (value, touches, excludes) in enumerate(cells):
        shaded, after = 1 << index, dict[tuple[int, bool, bool], int]()
        clear, clear_pair = shaded << size, shaded << 2 * size
        for (count, last, before), ways in states.items():
            if value != YES:
                key = (count, False, last)
                after[key] = after.get(key, 0) | ways | (clear if last else clear | clear_pair)
            if value != NO and not (last and touches) and not (before and excludes):
                key = (count + 1, True, last)
                after[key] = after.get(key, 0) | ways | shaded
        states = after
    by_count: dict[int, int] = {}
    for (count, _, _), ways in states.items():
        by_count[count] = by_count.get(count, 0) | ways
    mask = (1 << size) - 1
    return {count: Fillings(ways & mask, ways >> size & mask, ways >> 2 * size) for count, ways in by_count.items()}


def fillings(position: Position, cells: Sequence[Place], way: Way, narrow: Sequence[Place] = ()) -> dict[int, Fillings]:
    """The ways to fill `cells`, by count. The cells on both sides of a `narrow` one are never both shaded."""
    values, back, members = position.values, -2 * way, set(cells)
    return _fillings(tuple([(values[cell], cell + back in members, cell + back in narrow) for cell in cells]))


def narrow_cells(position: Position, cells: Sequence[Place], way: Way) -> tuple[list[Place], list[Fact]]:
    """The cells with a wall or a cross at one side and undecided cells before and after, and the crosses."""
    values, side = position.values, position.board.across(way)
    narrow: list[Place] = []
    crosses: list[Fact] = []
    for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
        if after - before == 4 * way and values[before] == values[after] == OPEN:
            if blocked := position.having(NO, (cell + side, cell - side)):
                narrow.append(cell)
                crosses.append(-blocked[0])
    return narrow, crosses


def settled(position: Position, cells: Sequence[Place], ways: Fillings) -> list[Fact]:
    """The marks that all the ways agree on. Clear cells beside a shaded one are left to the routine moves."""
    values = position.values
    undecided = [(1 << index, cell) for index, cell in enumerate(cells) if values[cell] == OPEN]
    shaded = [cell for bit, cell in undecided if not ways.clear & bit]
    return shaded or [-cell for bit, cell in undecided if not ways.shaded & bit]


def beside(board: Board, span: Span) -> list[Place]:
    """The span's cells and the edges along both its sides."""
    side = board.across(span.way)
    return [cell + step for cell in span.cells for step in (0, side, -side)]
