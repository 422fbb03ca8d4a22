"""Masyu: the loop goes straight through white pearls and turns on black ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..marks import Answer, Spot, beside
from .genre import Clause, Demand, Genre

if TYPE_CHECKING:
    from ..board import Board, Place
    from ..puzzle import Puzzle

WHITE, BLACK = "w", "b"


class Masyu(Genre):
    id = "masyu"
    name = "Masyu"
    goal = (
        "Draw one loop through every pearl. It goes straight through a white pearl and turns in the cell just "
        "before or after it. It turns on a black pearl and goes straight through the cells on both sides."
    )
    clue_syntax = re.compile(r"[wb]")

    def clue_name(self, token: str) -> str:
        return "the white pearl" if token == WHITE else "the black pearl"

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        return ("WB" if ascii_only else "○●")[token == BLACK]

    def satisfied(self, puzzle: Puzzle, cell: Spot, answer: Answer) -> bool:
        exits = answer.exits(cell)
        straight = exits in ("ns", "ew")
        runs_on = all(heading in answer.exits(beside(cell, heading)) for heading in exits)
        if puzzle.clues[cell] == WHITE:
            return straight and not runs_on
        return len(exits) == 2 and not straight and runs_on

    def clue_clauses(self, board: Board, clue: Place, new_variable: Callable[[], int]) -> Iterator[Clause]:
        yield [-clue]
        for d in board.ways:
            if board.clues[clue] == WHITE:
                yield [-(clue + d), clue - d]
                yield [clue + d, clue + board.across(d)]
                yield [-(clue + d), -(clue + 3 * d), -(clue - 3 * d)]
            else:
                yield [-(clue + d), clue + 3 * d]
                if d > 0:
                    yield from ([clue + d, clue - d], [-(clue + d), -(clue - d)])

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(pearl, (pearl,)) for pearl in board.clues)
