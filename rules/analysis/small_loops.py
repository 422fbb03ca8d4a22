"""The small-loop guard: a loop may be ruled out only once something shows that it is not the answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cache, lru_cache
from itertools import chain, product

from ...puzzles.board import Board, Place
from ...puzzles.facts import to_answer
from ...puzzles.genres.genre import Demand
from ..core.deduction import Deduction, Phrase, broken, say
from ..core.position import YES, Position

_NEARBY = 4


def left_out(position: Position, loop: Sequence[Place]) -> Deduction | None:
    """Why the closed loop made of the edges `loop` is not the answer, or None if it might be.

    Its phrase completes the words "a loop that ...".
    """
    board = position.board
    visited = set(chain.from_iterable(map(board.ends, loop)))
    if need := need_beyond(position, visited, board.ends(loop[0])[0]):
        return need._replace(why=_missing(need.why, "clues" if need.clues else "cells" if board.shadable else "lines"))
    if stray := set(position.having(YES, board.edges)).difference(loop):
        return broken(_missing(say("the line on {0}", min(stray)), "lines"), uses=[min(stray)])
    clue = _first_unsatisfied(board, frozenset(loop), frozenset(visited))
    return None if clue is None else broken(say("does not satisfy {0:clue}", clue), [clue])


def _missing(one: Phrase, kind: str) -> Phrase:
    """Beside a picture, a reader would only hunt for the one that is named."""
    return say("{0:briefly}", [say("never reaches {0}", one), say("leaves other {0} out", kind)])


def the_rest(beyond: Deduction, brief: str = "the rest of the loop") -> Phrase:
    """Names what `need_beyond` found, except beside a picture, where it is only a bystander."""
    return say("{0:briefly}", [beyond.why, say(brief)])


def need_beyond(position: Position, points: Set[Place], near: Place) -> Deduction | None:
    """Something that needs the loop and touches none of `points`. Its phrase names it."""
    board = position.board
    for demand in demands_near(board, near):
        if points.isdisjoint(demand.points):
            if demand.clue is None and len(demand.points) > 1:  # a mark nearby is plainer to see
                nearby = (p for step in _spiral(board.stride) if (p := near + step) in board.free and p not in points)
                return _marked(position, nearby, lambda p: p not in points) or named_demand(board, demand)
            if demand.clue is None:
                return named_demand(board, demand)
            # With its place even beside a picture: "the black pearl" could be one that the loop does reach.
            name = board.genre.clue_name(board.clues[demand.clue])
            return broken(say("{0} at {1}", name, demand.clue), [demand.clue])
    return _marked(position, (point for point in board.points if point not in points), lambda p: p not in points)


def need_within(position: Position, points: Set[Place]) -> Deduction | None:
    """Something that needs the loop and lies wholly among `points`. Its phrase names it."""
    at, ordered = position.board.demands_at, sorted(points)
    for demand in (demand for point in ordered for demand in at.get(point, ())):
        if points >= set(demand.points):
            is_vague = demand.clue is None and len(demand.points) > 1
            marked = _marked(position, ordered, points.__contains__) if is_vague else None
            return marked or named_demand(position.board, demand)
    return _marked(position, ordered, points.__contains__)


def named_demand(board: Board, demand: Demand) -> Deduction:
    if demand.clue is None:
        return broken(say(board.genre.demand_name, demand.points))
    return broken(say("{0:clue}", demand.clue), [demand.clue])


def _marked(position: Position, points: Iterable[Place], belongs: Callable[[Place], bool]) -> Deduction | None:
    for point in points:
        if position.holds(-point):
            return broken(say("the loop cell {0}", point), uses=[-point])
        if position.degree[point]:
            for line in position.having(YES, position.board.around(point)):
                if belongs(2 * line - point):
                    return broken(say("the line on {0}", line), uses=[line])
    return None


@lru_cache(maxsize=4)  # near the end of a puzzle, many what-ifs run on to the same loop
def _first_unsatisfied(board: Board, loop: frozenset[Place], visited: frozenset[Place]) -> Place | None:
    answer = to_answer(board, [*loop, *(cell for cell in board.shadable if cell not in visited)])
    return next((c for c in board.clues if not board.genre.satisfied(board.puzzle, board.spot(c), answer)), None)


def demands_near(board: Board, point: Place) -> Iterator[Demand]:
    """Every demand, those close to `point` first, so that the evidence stays in view."""
    at = board.demands_at
    return chain((demand for step in _spiral(board.stride) for demand in at.get(point + step, ())), board.demands)


@cache
def _spiral(stride: int) -> list[int]:
    steps = sorted(product(range(-_NEARBY, _NEARBY + 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))
    return [2 * (down * stride + right) for down, right in steps]
