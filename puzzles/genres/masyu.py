"""Masyu: the loop goes straight through white pearls and turns on black ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..marks import Answer, Spot, beside
from .genre import Clause, Demand, Genre

if TYPE_CHECKING:
    from ..board import Board, Place, Way

WHITE, BLACK = "w", "b"


def through(board: Board, cell: Place, way: Way) -> list[int]:
    """The marks of a straight line through a cell."""
    side = board.across(way)
    return [cell - way, cell + way, -(cell + side), -(cell - side)]


def arm(board: Board, pearl: Place, way: Way) -> list[int]:
    """The marks of a black pearl's arm."""
    return [*through(board, pearl + 2 * way, way), -(pearl - way)]


class Masyu(Genre):
    id = "masyu"
    name = "Masyu"
    other_names = ("mashu", "pearl")
    goal = (
        "Draw one loop through every pearl. It goes straight through a white pearl and turns in the cell just "
        "before or after it. It turns on a black pearl and goes straight through the cells on both sides."
    )
    clue_syntax = re.compile(r"[wb]")

    def clue_name(self, token: str) -> str:
        return "the white pearl" if token == WHITE else "the black pearl"

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        return ("WB" if ascii_only else "○●")[token == BLACK]

    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        exits = answer.exits(cell)
        straight = exits in ("ns", "ew")
        runs_on = all(heading in answer.exits(beside(cell, heading)) for heading in exits)
        if len(exits) != 2 or straight == runs_on:
            return []
        return [WHITE if straight else BLACK]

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

    def clue_options(self, board: Board, clue: Place) -> list[tuple[int, ...]]:
        if board.clues[clue] == BLACK:
            return [(*arm(board, clue, d), *arm(board, clue, e)) for d, e in board.turns]
        return [(*through(board, clue, way), -(clue + 3 * way)) for way in board.ways]  # the side on which it turns

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(pearl, (pearl,)) for pearl in board.clues)
