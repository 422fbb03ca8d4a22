"""None, one or many: the verdict that comes before any explanation."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ...puzzles.board import Board, Place
from ...puzzles.check import faults
from ...puzzles.facts import Fact, clauses_of, to_answer
from ...puzzles.marks import Answer, Mark, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError, out_of_time, time_limit
from ...puzzles.search.sat import DEFAULT_BUDGET, LoopSat

VerdictStatus = Literal["unique", "none", "many", "unknown"]


@dataclass(frozen=True)
class Verdict:
    status: VerdictStatus
    answers: tuple[Answer, ...] = ()
    """The solution; with many, two of them. With `unknown`, one that may not be the only one."""
    clash: tuple[Spot, ...] = ()
    """With none: a few clues that no loop satisfies together. Empty if the board has no loop whatever they say."""
    timed_out: bool = False
    """With `unknown`: whether it was the caller's time limit that ran out, not the work budget."""

    @property
    def differences(self) -> tuple[list[Mark], list[Mark]]:
        """With many: the marks that only the first answer has, and those that only the second has."""
        if self.status != "many":
            return [], []
        first, second = (set(answer.marks()) for answer in self.answers)
        return sorted(first - second), sorted(second - first)


def solve(puzzle: Puzzle, budget: int = DEFAULT_BUDGET, timeout: float | None = None) -> Verdict:
    """The verdict and the answer, without an explanation. A spent `budget`, or `timeout` seconds, gives `unknown`."""
    with time_limit(timeout):
        return verdict_of(Board(puzzle), budget)


def verdict_of(board: Board, budget: int = DEFAULT_BUDGET, marks: Iterable[Fact] = ()) -> Verdict:
    """With `marks` or notes, only the solutions that have them count, and no clash is looked for."""
    answers: list[Answer] = []
    units = [clause for mark in marks for clause in clauses_of(board, mark)]
    with LoopSat(board) as sat:
        sat.add_all(units)
        try:
            while len(answers) < 2 and (lines := sat.find_loop(budget=budget - sat.work)):
                answers.append(_checked_answer(board, lines))
                sat.add_all([[-line for line in lines]])
        except UndecidedError:
            return Verdict("unknown", tuple(answers), timed_out=out_of_time())
    if not answers:
        return Verdict("none", clash=() if units else tuple(sorted(map(board.spot, _clash(board, budget // 2)))))
    return Verdict("unique" if len(answers) == 1 else "many", tuple(answers))


def answer_of(board: Board, lines: list[Place]) -> Answer:
    unvisited = set(board.shadable).difference(*map(board.ends, lines))
    return to_answer(board, [*lines, *unvisited])


def _checked_answer(board: Board, lines: list[Place]) -> Answer:
    answer = answer_of(board, lines)
    if fault := next(faults(board.puzzle, answer), None):
        raise AssertionError(f"the SAT solver's answer is wrong: {fault}")
    return answer


def _clash(board: Board, budget: int) -> list[Place]:
    """Drop each blamed clue that the rest clash without. A clue that is hard to decide stays."""
    with LoopSat(board, switches=True) as sat:
        try:
            sat.find_loop(budget=budget)
        except UndecidedError:
            return list(board.clues)
        blamed = sat.blamed_clues()
        for clue in list(blamed):
            if sat.work > budget or out_of_time():
                break
            with suppress(UndecidedError):
                if clue in blamed and not sat.find_loop([other for other in blamed if other != clue], (), budget // 30):
                    blamed = sat.blamed_clues()
    return blamed
