"""Slitherlink: a number counts the sides of its cell that the loop uses."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from ..marks import Answer, Spot
from .genre import Clause, Demand, Genre

if TYPE_CHECKING:
    from ..board import Board, Place


class Slitherlink(Genre):
    id = "slitherlink"
    name = "Slitherlink"
    other_names = ("slither", "slither link", "fences", "loop the loop", "takegaki", "number line", "loopy")
    goal = (
        "Join the dots into one loop that never branches or crosses itself. "
        "A number says how many of its cell's four sides the loop uses."
    )
    clue_syntax = re.compile(r"[0-4?]")
    on_dots = True

    def clue_name(self, token: str) -> str:
        return f"the {token}"

    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        r, c = cell
        sides = {(cell, (r, c + 1)), (cell, (r + 1, c)), ((r, c + 1), (r + 1, c + 1)), ((r + 1, c), (r + 1, c + 1))}
        return [str(len(sides & answer.lines))]

    def clue_clauses(self, board: Board, clue: Place, new_variable: Callable[[], int]) -> Iterator[Clause]:
        if board.clues[clue] != "?":
            count, sides = int(board.clues[clue]), board.around(clue)
            yield from ([-side for side in too_many] for too_many in combinations(sides, count + 1))
            yield from map(list, combinations(sides, 5 - count))

    def clue_options(self, board: Board, clue: Place) -> list[tuple[int, ...]]:
        if board.clues[clue] == "?":
            return []
        sides = board.around(clue)
        chosen = combinations(sides, int(board.clues[clue]))
        return [tuple(side if side in lines else -side for side in sides) for lines in chosen]

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(clue, board.diagonals(clue)) for clue in board.clued("1", "2", "3", "4"))
