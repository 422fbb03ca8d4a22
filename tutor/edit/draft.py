"""A puzzle that a person is setting: its clues, with undo, and its title, author and symmetry."""

from collections.abc import Mapping
from typing import Any

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import read_puzzle, to_url
from ...puzzles.genres import GENRES
from ...puzzles.marks import EMPTY, Spot
from ...puzzles.puzzle import Puzzle
from ...solver.generator.request import SYMMETRIES

_MOST_SAVED = 100
"""Of the earlier versions."""


class Draft:
    def __init__(self, puzzle: Puzzle, title: str = "", author: str = "") -> None:
        self.title, self.author, self.symmetry = title, author, "none"
        self._versions, self._at = [puzzle], 0

    @property
    def puzzle(self) -> Puzzle:
        return self._versions[self._at]

    def orbit(self, cell: Spot) -> list[Spot]:
        """The cells that hold a clue whenever this one does."""
        (r, c), puzzle = cell, self.puzzle
        return sorted({cell, *SYMMETRIES[self.symmetry](r, c, puzzle.rows + 1 - r, puzzle.cols + 1 - c)})

    def place(self, cell: Spot, token: str) -> None:
        """A new clue also goes in its empty mirror images, and an erased one goes from them. A change is its own."""
        clues, turn = self.puzzle.clues, GENRES[self.puzzle.genre].turn_clue
        changes = {cell: token}
        for twin in self.orbit(cell):
            if twin != cell and (token == EMPTY or not (twin in clues or cell in clues)):
                headings = ({"n": "s", "s": "n"} if twin[0] != cell[0] else {}) | (
                    {"e": "w", "w": "e"} if twin[1] != cell[1] else {}
                )
                changes[twin] = token if token == EMPTY else turn(token, headings)
        self.become(self.puzzle.with_clues(changes))

    def resize(self, rows: int, cols: int) -> None:
        """From the top left. Clues that no longer fit come back with undo."""
        self.become(Puzzle.from_clues(self.puzzle.genre, rows, cols, self.puzzle.clues))

    def become(self, puzzle: Puzzle) -> None:
        if puzzle != self.puzzle:
            self._at += 1
            self._versions[self._at :] = [puzzle]

    def undo(self) -> None:
        self._at = max(self._at - 1, 0)

    def redo(self) -> None:
        self._at = min(self._at + 1, len(self._versions) - 1)

    def to_record(self) -> dict[str, Any]:
        """Its `url`, `title` and `author` make it a JSON line that every command reads."""
        first = max(0, self._at - _MOST_SAVED)
        history = list(map(to_url, self._versions[first : self._at + _MOST_SAVED]))
        credits = {"title": self.title, "author": self.author}
        return {
            "url": to_url(self.puzzle),
            **credits,
            "symmetry": self.symmetry,
            "history": history,
            "at": self._at - first,
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Draft":
        versions, at = list(map(read_puzzle, record["history"])), int(record["at"])
        if not (0 <= at < len(versions) and record["symmetry"] in SYMMETRIES):
            raise PuzzleError("the saved draft is damaged")
        draft = cls(versions[at], str(record["title"]), str(record["author"]))
        draft.symmetry, draft._versions, draft._at = record["symmetry"], versions, at
        return draft
