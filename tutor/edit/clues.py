"""Placing clues with a cursor: what the editor and the mending of a picture's reading share."""

from typing import NamedTuple

from ...puzzles.genres import GENRES
from ...puzzles.marks import EMPTY, Spot
from ..control.controller import Controller
from ..story.pages import Page
from ..story.plurals import counted
from .manuscript import Manuscript


class EditView(NamedTuple):
    title: str
    page: Page


class ClueController(Controller[EditView]):
    def __init__(self, manuscript: Manuscript) -> None:
        super().__init__()
        self.manuscript = manuscript
        self.cursor: Spot = 1, 1

    def move(self, down: int, right: int) -> None:
        self.point_at((self.cursor[0] + down, self.cursor[1] + right))

    def point_at(self, cell: Spot) -> None:
        puzzle = self.manuscript.puzzle
        self.cursor = min(max(cell[0], 1), puzzle.rows), min(max(cell[1], 1), puzzle.cols)
        self._show()

    def press(self, key: str) -> None:
        """A key for a clue. Any other does nothing."""
        puzzle = self.manuscript.puzzle
        if token := GENRES[puzzle.genre].typed_clue(puzzle.clues.get(self.cursor, EMPTY), key):
            self._place(token)

    def cycle(self) -> None:
        puzzle = self.manuscript.puzzle
        self._place(GENRES[puzzle.genre].clicked_clue(puzzle, self.cursor))

    def erase(self) -> None:
        self._place(EMPTY)

    def undo(self) -> None:
        self.manuscript.undo()
        self._changed()

    def redo(self) -> None:
        self.manuscript.redo()
        self._changed()

    def resize(self, rows: int, cols: int) -> None:
        """Raises `PuzzleError` for a size that no board has."""
        before = len(self.manuscript.puzzle.clues)
        self.manuscript.resize(rows, cols)
        lost = before - len(self.manuscript.puzzle.clues)
        self._changed(f"That cut off {counted(lost, 'clue')}. Undo goes back." if lost else "")

    def _place(self, token: str) -> None:
        self.manuscript.place(self.cursor, token)
        self._changed()

    def _changed(self, remark: str = "") -> None:
        raise NotImplementedError

    def _show(self) -> None:
        raise NotImplementedError
