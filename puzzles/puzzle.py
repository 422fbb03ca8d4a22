"""A puzzle as its setter wrote it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from .errors import PuzzleError
from .genres import GENRES
from .marks import COMPASS, EMPTY, Spot, spot_name

MAX_SIDE = 100


class Turn(NamedTuple):
    """One of the eight rotations and reflections: flip the rows, flip the columns, then swap the two."""

    flip_rows: bool
    flip_cols: bool
    swap: bool

    def vector(self, down: int, right: int) -> Spot:
        down, right = -down if self.flip_rows else down, -right if self.flip_cols else right
        return (right, down) if self.swap else (down, right)


TURNS = tuple(Turn(*flags) for flags in product((False, True), repeat=3))


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,6})(?:\s*[x×*]\s*(\d{1,6}))?", text.strip().lower())):
        raise PuzzleError(f"cannot read the size {text!r}; expected ROWSxCOLS, such as 8x12")
    return int(match[1]), int(match[2] or match[1])


def check_size(rows: int, cols: int) -> None:
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise PuzzleError(f"a board of {rows} rows and {cols} columns is out of range: each must be 1 to {MAX_SIDE}")


@dataclass(frozen=True)
class Puzzle:
    """A genre's id and rows of tokens: `-` empty; `0` to `4`; `w`, `b`; `2n` (a count and n, e, s or w); `?`."""

    genre: str
    grid: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        if self.genre not in GENRES:
            raise PuzzleError(f"unknown genre {self.genre!r}; expected one of {', '.join(GENRES)}")
        check_size(len(self.grid), len(self.grid[0]) if self.grid else 0)
        for number, row in enumerate(self.grid, 1):
            if len(row) != self.cols:
                raise PuzzleError(f"row {number} has {len(row)} cells; expected {self.cols}")
        genre = GENRES[self.genre]
        for cell, token in self.clues.items():
            if not genre.clue_syntax.fullmatch(token):
                raise PuzzleError(f"{token!r} at {spot_name(cell)} is not a {genre.name} clue")

    @classmethod
    def from_cells(cls, genre: str, rows: int, cols: int, cells: Iterable[str]) -> "Puzzle":
        """Fill a board row by row. Missing cells are empty and extra ones are dropped."""
        check_size(rows, cols)
        tokens = [*cells, *[EMPTY] * (rows * cols)]
        return cls(genre, tuple(tuple(tokens[row * cols : (row + 1) * cols]) for row in range(rows)))

    @classmethod
    def from_clues(cls, genre: str, rows: int, cols: int, clues: Mapping[Spot, str]) -> "Puzzle":
        cells = product(range(1, rows + 1), range(1, cols + 1))
        return cls.from_cells(genre, rows, cols, (clues.get(cell, EMPTY) for cell in cells))

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    @cached_property
    def clues(self) -> dict[Spot, str]:
        return {(r, c): token for r, row in enumerate(self.grid, 1) for c, token in enumerate(row, 1) if token != EMPTY}

    def with_clues(self, changes: Mapping[Spot, str]) -> "Puzzle":
        """The token `-` removes a clue."""
        return Puzzle.from_clues(self.genre, self.rows, self.cols, {**self.clues, **changes})

    def turned(self, turn: Turn) -> "Puzzle":
        return Puzzle(self.genre, self._turned_grid(turn))

    def canonical_turn(self) -> Turn:
        """The turn that gives the least of the puzzle's eight orientations."""
        return min(TURNS, key=self._turned_grid)

    def _turned_grid(self, turn: Turn) -> tuple[tuple[str, ...], ...]:
        heading_of = {vector: heading for heading, vector in COMPASS.items()}
        headings = {heading: heading_of[turn.vector(*vector)] for heading, vector in COMPASS.items()}
        genre = GENRES[self.genre]
        turned = {token: genre.turn_clue(token, headings) for token in set(self.clues.values())} | {EMPTY: EMPTY}
        rows = [
            tuple(map(turned.__getitem__, row[::-1] if turn.flip_cols else row))
            for row in (self.grid[::-1] if turn.flip_rows else self.grid)
        ]
        return tuple(zip(*rows, strict=True)) if turn.swap else tuple(rows)
