"""Yajilin: arrows count shaded cells, and the loop visits every other free cell."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

from ..marks import Answer, Spot, beside, spot_name
from .genre import Clause, Demand, Genre

if TYPE_CHECKING:
    from ..board import Board, Place, Way
    from ..puzzle import Puzzle


class Arrow(NamedTuple):
    at: Place
    needs: int
    way: Way
    ray: tuple[Place, ...]
    """The free cells that it counts, nearest first."""


def arrow_at(board: Board, clue: Place) -> Arrow:
    token = board.clues[clue]
    way = board.way(token[-1])
    ray: list[Place] = []
    cell = clue + 2 * way
    while cell in board.free or cell in board.clues:
        if cell in board.free:
            ray.append(cell)
        cell += 2 * way
    return Arrow(clue, int(token[:-1]), way, tuple(ray))


def arrows(board: Board) -> list[Arrow]:
    return [arrow_at(board, clue) for clue, token in board.clues.items() if token != "?"]


class Yajilin(Genre):
    id = "yajilin"
    name = "Yajilin"
    other_names = ("yajirin", "arrow ring")
    goal = (
        "Shade some cells, never two side by side, and draw one loop through all the other empty cells. "
        "An arrow counts the shaded cells from there to the border."
    )
    clue_syntax = re.compile(r"(0|[1-9][0-9]{0,3})[nesw]|\?")
    shades = True

    def clue_name(self, token: str) -> str:
        return f"the {self.glyph(token)}"

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        return token.translate(str.maketrans("nesw", "^>v<" if ascii_only else "↑→↓←"))

    def turn_clue(self, token: str, headings: Mapping[str, str]) -> str:
        return token[:-1] + headings.get(token[-1], token[-1])

    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        if cell in answer.shaded or answer.exits(cell):
            return []
        row = [c for r, c in answer.shaded if r == cell[0]]
        column = [r for r, c in answer.shaded if c == cell[1]]
        above, left = sum(r < cell[0] for r in column), sum(c < cell[1] for c in row)
        return [f"{above}n", f"{len(row) - left}e", f"{len(column) - above}s", f"{left}w"]

    def shading_faults(self, puzzle: Puzzle, answer: Answer) -> Iterator[str]:
        visited = {point for link in answer.lines for point in link}
        cells = list(product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1)))
        yield from (f"{spot_name(cell)} is not on the board" for cell in sorted(answer.shaded.difference(cells)))
        for cell in cells:
            if (cell in puzzle.clues) + (cell in answer.shaded) + (cell in visited) != 1:
                yield f"{spot_name(cell)} must be exactly one of: a clue, shaded, on the loop"
            if cell in answer.shaded and not answer.shaded.isdisjoint((beside(cell, "e"), beside(cell, "s"))):
                yield f"shaded cells touch at {spot_name(cell)}"

    def shading_clauses(self, board: Board) -> Iterator[Clause]:
        return ([-cell for cell in board.ends(edge)] for edge in board.edges)

    def clue_clauses(self, board: Board, clue: Place, new_variable: Callable[[], int]) -> Iterator[Clause]:
        if board.clues[clue] == "?":
            return
        _, needs, _, ray = arrow_at(board, clue)
        if needs > len(ray):
            yield []
        elif needs == 0:
            yield from ([-cell] for cell in ray)
        else:
            yield from _exactly(ray, needs, new_variable)

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(None, board.ends(edge)) for edge in board.edges)


def _exactly(variables: tuple[int, ...], count: int, new_variable: Callable[[], int]) -> Iterator[Clause]:
    from pysat.card import CardEnc  # slow to import, and reading a puzzle does not need it

    encoding: Any = CardEnc.equals(list(range(1, len(variables) + 1)), count)
    names = [0, *variables, *(new_variable() for _ in range(encoding.nv - len(variables)))]
    clauses: list[Clause] = encoding.clauses
    return ([names[n] if n > 0 else -names[-n] for n in clause] for clause in clauses)
