"""A puzzle that a person is setting: its clues, with undo, and its title, author, symmetry and theme."""

from collections.abc import Mapping
from typing import Any

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import read_puzzle, to_url
from ...puzzles.genres import GENRES
from ...puzzles.marks import EMPTY, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.theme import Theme, mirrored, read_values
from ...solver.generator.request import SYMMETRIES

_MOST_SAVED = 100
"""Of the earlier versions."""


class Draft:
    def __init__(self, puzzle: Puzzle, title: str = "", author: str = "", values: str = "") -> None:
        self.title, self.author, self.symmetry = title, author, "none"
        self._versions, self._at = [puzzle], 0
        self._empty: set[Spot] = set()
        self.limit_values(values)

    @property
    def theme(self) -> Theme:
        """A cell that is kept empty gives way to a clue that undo brings back, and to a smaller board."""
        puzzle = self.puzzle
        cells = ((r, c) for r, c in self._empty - puzzle.clues.keys() if 0 < r <= puzzle.rows and 0 < c <= puzzle.cols)
        return Theme(self._values, frozenset(cells))

    def limit_values(self, values: str) -> None:
        """Such as "1,3"; or nothing, for any. Raises `PuzzleError` for one that the genre lacks."""
        self._values = read_values(GENRES[self.puzzle.genre], values)

    @property
    def puzzle(self) -> Puzzle:
        return self._versions[self._at]

    def orbit(self, cell: Spot) -> list[Spot]:
        """The cells that hold a clue whenever this one does."""
        (r, c), puzzle = cell, self.puzzle
        return sorted({cell, *SYMMETRIES[self.symmetry](r, c, puzzle.rows + 1 - r, puzzle.cols + 1 - c)})

    def place(self, cell: Spot, token: str) -> None:
        """A new clue also goes in its empty mirror images, and an erased one goes from them.

        A change of value is its own, but an arrow that is turned takes its images with it.
        """
        clues, genre = self.puzzle.clues, GENRES[self.puzzle.genre]
        changes = {cell: token}
        for twin in set(self.orbit(cell)) - {cell}:
            image = EMPTY if token == EMPTY else mirrored(genre, token, cell, twin)
            if token == EMPTY or not (twin in clues or cell in clues):
                changes[twin] = image
            elif twin in clues and (way := genre.clue_heading(image)):
                if not genre.clue_heading(clues[twin]):
                    changes[twin] = image
                elif genre.clue_heading(token) != genre.clue_heading(clues.get(cell, token)):
                    changes[twin] = genre.clue_value(clues[twin]) + way
        self._empty.difference_update(changes)
        self.become(self.puzzle.with_clues(changes))

    def keep_empty(self, cell: Spot) -> None:
        """Or stop doing so. Its mirror images go with it."""
        was_kept = cell in self.theme.empty
        self.place(cell, EMPTY)
        if not was_kept:
            self._empty.update(self.orbit(cell))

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
            "values": ",".join(sorted(self._values)),
            "empty": [[r, c] for r, c in sorted(self._empty)],
            "history": history,
            "at": self._at - first,
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Draft":
        versions, at = list(map(read_puzzle, record["history"])), int(record["at"])
        if not (0 <= at < len(versions) and record["symmetry"] in SYMMETRIES):
            raise PuzzleError("the saved draft is damaged")
        draft = cls(versions[at], str(record["title"]), str(record["author"]), str(record.get("values", "")))
        draft._empty = {(int(r), int(c)) for r, c in record.get("empty", ())}
        draft.symmetry, draft._versions, draft._at = record["symmetry"], versions, at
        return draft
