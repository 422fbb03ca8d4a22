"""What a genre adds to the single loop that all three share."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ..marks import Answer, Spot, spot_name

if TYPE_CHECKING:
    from ..board import Board, Place
    from ..puzzle import Puzzle

Clause = list[int]
"""Facts of which at least one holds. `+point` means that the loop does not visit the point."""


class Demand(NamedTuple):
    """The loop must visit at least one of `points`, because of `clue` or, if that is None, in any case."""

    clue: Place | None
    points: tuple[Place, ...]


class Genre(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else a file, a link or `--genre` may call it, in lower case."""
    goal: ClassVar[str]
    """The genre's rules, for a newcomer."""
    clue_syntax: ClassVar[re.Pattern[str]]
    on_dots: ClassVar[bool] = False
    """Whether the loop runs along the sides of the cells, not through their centres."""
    shades: ClassVar[bool] = False
    """Whether each cell is exactly one of: a clue, shaded, on the loop."""

    @abstractmethod
    def clue_name(self, token: str) -> str:
        """A clue in a sentence, such as "the black pearl"."""

    @abstractmethod
    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        """The clues that could stand in `cell` if this were the answer, other than `?`."""

    def satisfied(self, puzzle: Puzzle, cell: Spot, answer: Answer) -> bool:
        """Whether `answer` meets the clue in `cell`."""
        return puzzle.clues[cell] in ("?", *self.true_clues(cell, answer))

    @abstractmethod
    def clue_clauses(self, board: Board, clue: Place, new_variable: Callable[[], int]) -> Iterable[Clause]:
        """The same condition as `satisfied`, for a SAT solver."""

    @abstractmethod
    def demands(self, board: Board) -> Iterable[Demand]:
        """The places that the loop cannot leave out."""

    def clue_options(self, board: Board, clue: Place) -> list[tuple[int, ...]]:
        """The few ways to satisfy a clue, each as the facts that it needs. Empty if they are too many to list."""
        return []

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        """A clue as it is drawn on a text board."""
        return token

    def turn_clue(self, token: str, headings: Mapping[str, str]) -> str:
        return token

    def shading_faults(self, puzzle: Puzzle, answer: Answer) -> Iterator[str]:
        return (f"{spot_name(cell)} is shaded, but {self.name} has no shading" for cell in sorted(answer.shaded))

    def shading_clauses(self, board: Board) -> Iterable[Clause]:
        return ()
