"""For a draft with no solution: the single changes that give it one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.marks import EMPTY, Spot
from ...puzzles.search.deadline import check_time
from ...puzzles.search.sat import DEFAULT_BUDGET, LoopSat
from .survey import some_solutions

_ONE_QUESTION, _UNITS_PER_EDGE = 60_000, 10


class Repair(NamedTuple):
    cell: Spot
    clue: str | None
    """What the cell should hold. None for no clue."""
    is_unique: bool
    """Whether exactly one solution is known to be left."""


class RepairSearch:
    """Its list is whole unless `is_complete` ends up false."""

    def __init__(self, board: Board) -> None:
        self._board, self._budget = board, DEFAULT_BUDGET
        self.is_complete = True

    def repairs(self, clash: Sequence[Spot]) -> Iterator[Repair]:
        """A change that spares the clues of the `clash` cannot help, unless it opens a cell or blocks one."""
        puzzle, genre = self._board.puzzle, self._board.genre
        blocks = genre.blocks("?")
        for cell in clash:
            # If no loop fits when the clue says nothing, then none fits whatever it says.
            if silent := self._tried(cell, "?" if blocks else EMPTY):
                yield silent
                others = (token for token in genre.possible_clues(puzzle, cell) if token != puzzle.clues[cell])
                yield from filter(None, (self._tried(cell, token) for token in others))
        if blocks:
            cells = sorted(map(self._board.spot, self._board.cells), key=lambda cell: (cell not in puzzle.clues, cell))
            yield from filter(None, (self._tried(cell, EMPTY if cell in puzzle.clues else "?") for cell in cells))

    def _tried(self, cell: Spot, token: str) -> Repair | None:
        check_time()
        if self._budget <= 0:
            self.is_complete = False
            return None
        board = Board(self._board.puzzle.with_clues({cell: token}))
        with LoopSat(board) as sat:
            found, is_all = some_solutions(sat, 1, budget=_ONE_QUESTION)
            self._budget -= sat.work + _UNITS_PER_EDGE * len(board.edges)
        self.is_complete &= bool(found) or is_all
        return Repair(cell, None if token == EMPTY else token, is_all) if found else None
