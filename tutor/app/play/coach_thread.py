"""Runs a coach in the background, so that the screen never waits for it."""

from collections.abc import Callable
from itertools import count
from queue import PriorityQueue
from typing import TypeVar

from ....puzzles.puzzle import Puzzle
from ....rules.core.registry import Registry
from ...coach.coach import Coach
from ..widgets.background import attempt, daemon

T = TypeVar("T")
_ASKED, _UNASKED, _STOP = range(3)


class CoachThread:
    """One thread, as a coach is not safe to share. What the player asked for goes ahead of bookkeeping."""

    def __init__(
        self, puzzle: Puzzle, rules: Registry | None, timeout: float | None, warn: Callable[[str], None]
    ) -> None:
        """`warn` is called on the thread, once for each rule that the coach drops."""
        self._timeout, self._warn = timeout, warn
        self._jobs: PriorityQueue[tuple[int, int, Callable[[Coach | Exception], None] | None]] = PriorityQueue()
        self._order = count()
        daemon(lambda: self._work(puzzle, rules)).start()

    def submit(self, job: Callable[[Coach], T], deliver: Callable[[T | Exception], object], asked: bool) -> None:
        def run(coach: Coach | Exception) -> None:
            deliver(coach if isinstance(coach, Exception) else attempt(self._timeout, job, coach))

        self._jobs.put((_ASKED if asked else _UNASKED, next(self._order), run))

    def close(self) -> None:
        self._jobs.put((_STOP, next(self._order), None))

    def _work(self, puzzle: Puzzle, rules: Registry | None) -> None:
        coach = attempt(self._timeout, Coach, puzzle, rules)
        while run := self._jobs.get()[2]:
            run(coach)
            while isinstance(coach, Coach) and coach.warnings:
                self._warn(coach.warnings.pop(0))
