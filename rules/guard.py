"""The small-loop guard: a loop may be ruled out only once something shows that it is not the answer."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, product

from ..puzzles.board import Board, Place
from ..puzzles.facts import to_answer
from ..puzzles.genres.genre import Demand
from .deduction import Deduction, broken, negated, say
from .position import NO, YES, Position

_NEARBY = 4


def left_out(position: Position, loop: Sequence[Place]) -> Deduction | None:
    """Why the closed loop made of the edges `loop` is not the answer, or None if it might be.

    Its phrase completes the words "a loop that ...".
    """
    board = position.board
    visited = {point for edge in loop for point in board.ends(edge)}
    for demand in demands_near(board, board.ends(loop[0])[0]):
        if visited.isdisjoint(demand.points):
            if demand.clue is None:
                return broken(say("leaves out {0}, which cannot both be shaded", demand.points))
            return broken(say("leaves out {0:clue}", demand.clue), [demand.clue])
    if stray := set(position.having(YES, board.edges)).difference(loop):
        return broken(say("leaves out the line on {0}", min(stray)), uses=[min(stray)])
    if stray := set(position.having(NO, board.points)) - visited:
        return broken(say("leaves out {0}, which is on the loop", min(stray)), uses=negated([min(stray)]))
    clue = _first_unsatisfied(board, frozenset(loop), frozenset(visited))
    return None if clue is None else broken(say("does not satisfy {0:clue}", clue), [clue])


@lru_cache(maxsize=4)  # near the end of a puzzle, many what-ifs run on to the same loop
def _first_unsatisfied(board: Board, loop: frozenset[Place], visited: frozenset[Place]) -> Place | None:
    answer = to_answer(board, [*loop, *(board.free - visited if board.genre.shades else ())])
    return next((c for c in board.clues if not board.genre.satisfied(board.puzzle, board.spot(c), answer)), None)


def demands_near(board: Board, point: Place) -> Iterator[Demand]:
    """Every demand, those close to `point` first, so that the evidence stays in view."""
    at = board.demands_at
    return chain((demand for step in _spiral(board.stride) for demand in at.get(point + step, ())), board.demands)


@cache
def _spiral(stride: int) -> list[int]:
    steps = sorted(product(range(-_NEARBY, _NEARBY + 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))
    return [2 * (down * stride + right) for down, right in steps]
