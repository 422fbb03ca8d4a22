"""What was read from a picture, shown for a yes and open to mending. It never gives the solution away."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from ....puzzles.board import Board
from ....puzzles.facts import to_fact
from ....puzzles.formats import Entry
from ....puzzles.marks import Mark, Spot, spot_name
from ....puzzles.puzzle import Puzzle
from ....rules.wording.words import capitalised, listing
from ....solver.proof.verdict import Verdict, verdict_of
from ...draw.scene import Scene
from ...edit.draft import Draft
from ...story.pages import Passage, page
from ...story.plurals import counted
from ...story.titles import title_of
from ..screen import Command, Host
from ..views import View
from .clues import ClueScreen

_VERDICTS: dict[str, Passage] = {
    "unique": ("new", "It has exactly one solution."),
    "many": ("failure", "It has several solutions, so a clue may be missing."),
    "unknown": "It could not be checked for one solution.",
}


class MendScreen(ClueScreen):
    name, about = "mend", "Here a cited clue was hard to read. Marks can be mended in the game."

    def __init__(self, app: Host, read: Entry, then: Callable[[Entry], None]) -> None:
        super().__init__(app, Draft(read.required_puzzle))
        self._then = then
        self._read, self._board, self._verdicts = read, Board(read.required_puzzle), dict[Puzzle, Verdict]()
        self.cursor = min(read.doubts or (), default=self.cursor)
        self._changed()

    @property
    def title(self) -> list[str]:
        counts = counted(len(self._board.clues), "clue"), counted(len(self._marks), "mark")
        return ["Read from the picture", title_of(self._board.puzzle), *counts]

    def view(self) -> View:
        return {**super().view(), "teaches_input": True}

    def commands(self) -> Iterable[Command]:
        yield Command("accept", "Yes, go on", self.accept, "main")
        yield from super().commands()
        yield Command("close", "Cancel", self.close, "main")

    def accept(self) -> None:
        """With the clues as they now are, and the marks that still fit."""
        self.close()
        self._then(replace(self._read, puzzle=self._board.puzzle, marks=self._marks, warnings=(), doubts=None))

    @property
    def _marks(self) -> tuple[Mark, ...]:
        board = self._board
        cells = (board.spot(cell) for cell in board.blocked)
        free = set(map(board.spot, board.points)).difference(cells)
        return tuple(mark for mark in self._read.marks if free.issuperset(mark.spots))

    def _changed(self, remark: str = "") -> None:
        self._board, self._remark = Board(puzzle := self.draft.puzzle), remark
        if puzzle not in self._verdicts:
            self._start(partial(self._solve, self._board), partial(self._solved, puzzle))
        self.point_at(self.cursor)
        self._show()

    def _solve(self, board: Board) -> Verdict | None:
        return verdict_of(board) if board is self._board else None

    def _solved(self, puzzle: Puzzle, verdict: Verdict | Exception | None) -> None:
        if verdict:
            self._verdicts[puzzle] = Verdict("unknown") if isinstance(verdict, Exception) else verdict
            self._show()

    def _show(self) -> None:
        board, read, marks = self._board, self._read.required_puzzle, self._marks
        puzzle, verdict = board.puzzle, self._verdicts.get(board.puzzle)
        unmended = (cell for cell in self._read.doubts or () if puzzle.clues.get(cell) == read.clues.get(cell))
        doubts = [(r, c) for r, c in unmended if r <= puzzle.rows and c <= puzzle.cols]
        clash = verdict.clash if verdict else ()
        scene = Scene(
            board,
            [to_fact(board, mark) for mark in marks],
            clues=list(map(board.cell, doubts)),
            failure=list(map(board.cell, clash)),
            steady=True,
        )
        passages: list[Passage] = [
            ("new", self._remark),
            _VERDICTS.get(verdict.status) or ("failure", _clashing(clash)) if verdict else "Checking the clues…",
            *(("evidence", f"{capitalised(warning)}.") for warning in self._read.warnings if puzzle == read),
            (
                "aside",
                "A marked clue was hard to read. You can mend any clue here."
                if doubts
                else "You can mend any clue here.",
            ),
        ]
        self.page = page(scene, "Is this your puzzle?", *passages)


def _clashing(cells: tuple[Spot, ...]) -> str:
    return "It has no solution" + (f": check {listing(list(map(spot_name, cells)))}." if cells else ".")
