"""As many clues as can be given while the other rules still miss what a planted shape finds."""

from ...puzzles.board import Board
from ...puzzles.facts import is_mark, to_fact, to_mark
from ...puzzles.marks import Mark, Spot
from ...rules.core.position import OPEN
from ...rules.core.registry import Registry
from ..engine.engine import Engine
from .budgeted_solver import BudgetedSolver
from .draft import Draft, Orbit

_NOISE = 2


def concealed(full: Draft, rivals: Registry, solver: BudgetedSolver) -> Draft | None:
    """The draft without the clues that would let the `rivals` find it. None if the shape's own clues do.

    More clues never hinder a solve. So if some choice of clues needs the shape, one to which none can be added does.
    """
    assert full.planting
    found, settled = full.planting.found, list[Mark]()

    def is_secret(cells: set[Spot]) -> bool:
        """If so, later trials go on from where this one stalled."""
        board = Board(full.only(cells).puzzle)
        engine = Engine(board, rivals, (to_fact(board, mark) for mark in settled))
        position, facts = engine.position, [to_fact(board, mark) for mark in found]
        start = len(position.trail)
        while position.having(OPEN, facts) and not engine.broken and (offers := engine.offers()):
            engine.rush(offers)
        solver.spend(board.puzzle, 10 if engine.lookahead.has_supposed else 2)
        if not position.having(OPEN, facts):
            return False
        settled.extend(to_mark(board, fact) for fact in position.trail[start:] if is_mark(board, fact))
        return True

    def risk(orbit: Orbit) -> float:
        """Least for a clue that is far from the secret, and says little."""
        gap = min(abs(r - row) + abs(c - col) for r, c in orbit for mark in found for row, col in mark.spots)
        return full.giveaways.get(full.clues[orbit[0]], 0) / 10 - gap + _NOISE * full.rng.random()

    given = {twin for cell in full.planted for twin in full.orbit[cell]}
    if not is_secret(given):
        return None
    queue = sorted(sorted({full.orbit[cell] for cell in full.clues if cell not in given}), key=risk)
    batch = max(1, len(queue) // 2)
    while queue:
        more = given.union(*queue[:batch])
        if is_secret(more):
            given, queue = more, queue[batch:]
            batch = max(1, min(batch + 1, len(queue) // 2))
        elif batch > 1:
            batch //= 2
        else:
            queue.pop(0)
    return full.only(given)
