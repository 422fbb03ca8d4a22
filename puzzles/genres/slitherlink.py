"""Slitherlink: a number counts the sides of its cell that the loop uses."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import combinations
from typing import TYPE_CHECKING

from ..marks import EMPTY, Answer, Spot
from .genre import Clause, ClueState, Demand, Genre, LevelLine, Weights
from .looks import ALONG_SIDES
from .spelling import DIGITS, Alphabet, FileCode, LinkCode, PenpaCode, gap

if TYPE_CHECKING:
    from ..board import Board, Place
    from ..puzzle import Puzzle


def _decode(token: str, _warnings: list[str]) -> list[str]:
    if token == ".":
        return ["?"]
    value = int(token, 36)
    return [EMPTY] * (value - 15) if value > 15 else [str(value % 5), *[EMPTY] * (value // 5)]


def _encode(cells: Sequence[str]) -> Iterator[str]:
    clued = [index for index, cell in enumerate(cells) if cell != EMPTY]
    written = 0
    for index in clued:
        yield gap(index - written, DIGITS[16:])
        if cells[index] == "?":
            carried = 0
            yield "."
        else:
            carried = next((n for n, cell in enumerate(cells[index + 1 : index + 3]) if cell != EMPTY), 2)
            yield DIGITS[int(cells[index]) + 5 * carried]
        written = index + 1 + carried
    yield gap(max(len(cells) - written, 0), DIGITS[16:])


class Slitherlink(Genre):
    id = "slitherlink"
    name = "Slitherlink"
    other_names = ("slither", "slither link", "fences", "loop the loop", "takegaki", "number line", "loopy")
    goal = (
        "Join the dots into one loop that never branches or crosses itself. "
        "A number says how many of its cell's four sides the loop uses."
    )
    lattice = ALONG_SIDES
    note_kinds = (*Genre.note_kinds, "at-least-one", "both-or-neither", "at-most-one")
    score_weights = Weights(early_stall=0.5, density=True, variety=True)
    level_line = LevelLine(base=-4.29, score=1.22, area=0.78)

    clue_syntax = re.compile(r"[0-4?]")
    alphabets = (Alphabet("0 to 4", {digit: digit for digit in "01234?"}.get),)
    link_code = LinkCode(
        "slither",
        re.compile(r"[0-9a-eg-z.]"),
        "0-9, a-e, g-z or '.'",
        _decode,
        _encode,
        {"f": "the loop visits every dot"},
    )
    file_code = FileCode.from_table({".": EMPTY, "-": "?"} | {digit: digit for digit in "01234"}, "., - or 0 to 4")
    penpa_code = PenpaCode("numbers", '["3","1","2"]~"combi"~["edgex",""]')

    clue_keys = "0 to 4 place a number"
    usual_symmetry = "rotational"
    clue_values = tuple("01234")

    def possible_clues(self, puzzle: Puzzle, cell: Spot) -> list[str]:
        return list("01234")

    def clue_name(self, token: str) -> str:
        return f"the {token}"

    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        (r, c), lines = cell, answer.lines
        right, below, far = (r, c + 1), (r + 1, c), (r + 1, c + 1)
        sides = ((cell, right) in lines) + ((cell, below) in lines) + ((right, far) in lines) + ((below, far) in lines)
        return ["01234"[sides]]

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

    def clue_state(self, board: Board, clue: Place, marks: Set[int], degree: Sequence[int]) -> ClueState:
        if board.clues[clue] == "?":
            return ClueState.OPEN
        number, lines, crosses = int(board.clues[clue]), 0, 0
        for side in board.around(clue):
            lines += side in marks
            crosses += -side in marks
        if not lines <= number <= 4 - crosses:
            return ClueState.BROKEN
        return ClueState.MET if lines == number else ClueState.OPEN

    def edges_closed_by(self, board: Board, clue: Place, marks: Set[int]) -> Sequence[Place]:
        sides = board.around(clue)
        return sides if board.clues[clue] == str(sum(side in marks for side in sides)) else ()

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(clue, board.diagonals(clue)) for clue in board.clued("1", "2", "3", "4"))
