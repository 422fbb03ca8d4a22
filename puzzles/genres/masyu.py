"""Masyu: the loop goes straight through white pearls and turns on black ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence, Set
from functools import lru_cache
from typing import TYPE_CHECKING

from ..marks import EMPTY, Answer, Spot, beside
from .genre import Clause, ClueState, Demand, Genre, LevelLine
from .looks import ClueSign, PearlSign
from .spelling import DIGITS, Alphabet, FileCode, LinkCode, PenpaCode

if TYPE_CHECKING:
    from ..board import Board, Place, Way
    from ..puzzle import Puzzle

WHITE, BLACK = "w", "b"
_PEARLS = (EMPTY, WHITE, BLACK)
_TYPED = {sign: signs[0] for signs in ("w○◯〇⚪", "b●⬤⚫") for sign in signs}
_NUMBERED = {"1": WHITE, "2": BLACK}
_LOOKALIKES = dict.fromkeys(("white", *"o◦"), WHITE) | dict.fromkeys(("black", *"*x@#•"), BLACK)


def through(board: Board, cell: Place, way: Way) -> list[int]:
    """The marks of a straight line through a cell."""
    side = board.across(way)
    return [cell - way, cell + way, -(cell + side), -(cell - side)]


def arm(board: Board, pearl: Place, way: Way) -> list[int]:
    """The marks of a black pearl's arm."""
    return [*through(board, pearl + 2 * way, way), -(pearl - way)]


def _decode(token: str, _warnings: list[str]) -> list[str]:
    return [_PEARLS[int(token, 27) // weight % 3] for weight in (9, 3, 1)]


def _encode(cells: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(cells), 3):
        group = zip((9, 3, 1), cells[start : start + 3], strict=False)
        yield DIGITS[sum(weight * _PEARLS.index(cell) for weight, cell in group)]


class Masyu(Genre):
    id = "masyu"
    name = "Masyu"
    other_names = ("mashu", "pearl")
    goal = (
        "Draw one loop through every pearl. It never crosses itself or branches. "
        "The loop goes straight through a white pearl and turns in the cell just before or after it. "
        "It turns on a black pearl and goes straight through the cells on both sides."
    )
    level_line = LevelLine(base=-6.14, score=1.21, area=1.02)

    clue_syntax = re.compile(r"[wb]")
    alphabets = (
        Alphabet("w or b", _TYPED.get),
        Alphabet("1 or 2", _NUMBERED.get),
        Alphabet("o or *", (_TYPED | _NUMBERED | _LOOKALIKES).get, is_usual=False),
    )
    coded_clues = (WHITE, BLACK)
    link_code = LinkCode(
        "mashu", re.compile(r"[0-9a-q]"), "0-9 or a-q", _decode, _encode, {"f": "the loop visits every cell"}
    )
    file_code = FileCode.from_table(
        {".": EMPTY, "1": WHITE, "2": BLACK}, "., 1 or 2 (a pearl of unknown colour is not supported)"
    )
    penpa_code = PenpaCode("pearls", '["2","2","1"]~"combi"~["linex",""]')

    clue_keys = "w and b place a pearl"
    clue_values = (WHITE, BLACK)

    def possible_clues(self, puzzle: Puzzle, cell: Spot) -> list[str]:
        return [WHITE, BLACK]

    def clue_name(self, token: str) -> str:
        return "the white pearl" if token == WHITE else "the black pearl"

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        return ("WB" if ascii_only else "○●")[token == BLACK]

    def clue_label(self, token: str) -> str:
        return "white" if token == WHITE else "black"

    def glyph_key(self, ascii_only: bool = False) -> str:
        return f"{self.glyph(WHITE, ascii_only)} is a white pearl and {self.glyph(BLACK, ascii_only)} a black one."

    def sign(self, token: str) -> ClueSign:
        return PearlSign(black=token == BLACK)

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

    def clue_state(self, board: Board, clue: Place, marks: Set[int], degree: Sequence[int]) -> ClueState:
        state = ClueState.BROKEN
        for lines, spoilers, turn in _ways_through(board)[clue]:
            if marks.isdisjoint(spoilers):
                state = ClueState.OPEN
                if lines <= marks and (turn is None or degree[turn] == 2):
                    return ClueState.MET
        return state

    def straight_clues(self, board: Board) -> list[Place]:
        return board.clued(WHITE)

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(pearl, (pearl,)) for pearl in board.clues)


@lru_cache(maxsize=4)
def _ways_through(board: Board) -> dict[Place, list[tuple[frozenset[int], list[int], Place | None]]]:
    """For each pearl's options that fit the board: its lines, the marks that spoil it, and where it must turn."""
    ways: dict[Place, list[tuple[frozenset[int], list[int], Place | None]]] = {clue: [] for clue in board.clues}
    for clue, token in board.clues.items():
        for option in board.clue_options(clue):
            if (lines := frozenset(fact for fact in option if fact > 0)) <= board.edge_ends.keys():
                # A white pearl's option ends with the cross beyond its turn.
                turn = None if token == BLACK else clue + 2 * (-option[-1] - clue) // 3
                ways[clue].append((lines, [-fact for fact in option], turn))
    return ways
