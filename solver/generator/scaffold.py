"""Clues round a pattern that bring a solve to it, and do not give its result away."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import is_mark, to_fact, to_mark
from ...puzzles.genres import GENRES
from ...puzzles.marks import Mark, Spot
from ...puzzles.puzzle import Puzzle
from ...rules.core.position import NO, OPEN
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ..checks.soundness import deductions
from ..engine.engine import Engine
from .budgeted_solver import BudgetedSolver

_TRIALS, _REACH = 100, 2
_PER_LACK, _SETBACK = 10, 3
"""In open edges: what a mark that the picture lacks counts for, and how much worse a change may be and still stay."""


class Scaffold(NamedTuple):
    """A technique's picture, somewhere on a board."""

    board: Board
    known: tuple[Mark, ...]
    """What the technique starts from."""
    found: tuple[Mark, ...]


def news_at_stall(rule: Rule, engine: Engine) -> tuple[Mark, ...]:
    """Run the engine until it stalls. Returns what one use of the rule then finds."""
    engine.rush_to_stall()
    board, position = engine.board, engine.position
    news = (position.having(OPEN, found.finds) for found in (() if engine.broken else deductions(rule, position)))
    return tuple(to_mark(board, fact) for fact in next(filter(None, news), ()) if is_mark(board, fact))


def scaffolded(
    setting: Scaffold, rule: Rule, rivals: Registry, tokens: Sequence[str], solver: BudgetedSolver, rng: Random
) -> Scaffold | None:
    """Change clues at random near the picture, until the `rivals` stall where the rule goes on.

    A change stays if they then decide about as much round the picture, and still miss its result.
    """
    own = setting.board.puzzle
    goals = (point for mark in setting.known or setting.found for point in mark.spots)
    cells = sorted({cell for point in goals for cell in _cells_near(point, own)})

    def board_with(extra: dict[Spot, str]) -> Board:
        return Board(Puzzle.from_clues(own.genre, own.rows, own.cols, {**own.clues, **extra}))

    def trial(extra: dict[Spot, str]) -> tuple[tuple[Mark, ...], int | None]:
        """The rule's news, and how far the picture is from being reached. None for that if it is spoilt."""
        engine = Engine(board := board_with(extra), rivals)
        news, position = news_at_stall(rule, engine), engine.position
        solver.spend(own)
        known, found = ([to_fact(board, mark) for mark in marks] for marks in (setting.known, setting.found))
        if engine.broken or position.having(NO, known + found) or not position.having(OPEN, found):
            return news, None
        places = map(board.cell, cells)
        points = (point for cell in places for point in (board.diagonals(cell) if board.inset else (cell,)))
        near = {edge for point in points for edge in board.around(point)}
        return news, _PER_LACK * len(position.having(OPEN, known)) + len(position.having(OPEN, near))

    extra: dict[Spot, str] = {}
    news, gap = trial(extra)
    for _ in range(_TRIALS):
        if news or gap is None:
            break
        changed = dict(extra)
        for cell in rng.sample(cells, min(len(cells), rng.randint(1, 3))):
            if not changed.pop(cell, None):
                changed[cell] = rng.choice(tokens)
        news, left = trial(changed)
        if news or (left is not None and left <= gap + _SETBACK):
            extra, gap = changed, left
    if not news:
        return None
    for cell in list(extra):
        fewer = {other: token for other, token in extra.items() if other != cell}
        if still := trial(fewer)[0]:
            extra, news = fewer, still
    return Scaffold(board_with(extra), (), news)


def _cells_near(point: Spot, puzzle: Puzzle) -> list[Spot]:
    inset = GENRES[puzzle.genre].lattice.inset
    rows, cols = (
        range(max(1, at - _REACH), min(side, at + _REACH - inset) + 1)
        for at, side in zip(point, (puzzle.rows, puzzle.cols), strict=True)
    )
    return [cell for cell in product(rows, cols) if cell not in puzzle.clues]
