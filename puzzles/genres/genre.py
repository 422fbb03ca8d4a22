"""What a genre adds to the single loop. Shared code asks these questions, and never which genre it is."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ..marks import EMPTY, Answer, Spot, spot_name
from .looks import THROUGH_CENTRES, ClueSign, Lattice, TextSign
from .spelling import Alphabet, FileCode, LinkCode, PenpaCode

if TYPE_CHECKING:
    from ..board import Board, Place
    from ..puzzle import Puzzle

Clause = list[int]
"""Facts of which at least one holds. `+point` means that the loop does not visit the point."""


class Demand(NamedTuple):
    """The loop must visit at least one of `points`, because of `clue` or, if that is None, in any case."""

    clue: Place | None
    points: tuple[Place, ...]


class ClueState(Enum):
    OPEN = auto()
    MET = auto()
    BROKEN = auto()


class Weights(NamedTuple):
    """What the score fits to a genre. `benchmarks/fitting.py` chooses these, and cross-validates the choice."""

    easy: int = 2
    """The weight of a technique of effort 1 or 2."""
    scarcity: int = 2
    """A step is divided by the number of ways forward, to the power of so many eighths."""
    early_stall: float = 0
    """The share of the score that goes if the easy techniques finish the whole board."""
    density: bool = False
    variety: bool = False


class LevelLine(NamedTuple):
    """The level is `base + score * ln(1 + the score) + area * ln(the cells)`. `benchmarks/levels.py` fits these."""

    base: float = -5.5
    score: float = 1.4
    area: float = 0.8


class Genre(ABC):
    id: ClassVar[str]
    name: ClassVar[str]
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else a file, a link or `--genre` may call it, in lower case."""
    goal: ClassVar[str]
    """The genre's rules, for a newcomer."""
    lattice: ClassVar[Lattice] = THROUGH_CENTRES
    mark_kinds: ClassVar[tuple[str, ...]] = ("line", "cross")
    """What a solver decides. With "shaded" and "clear", each free cell is either shaded or on the loop."""
    note_kinds: ClassVar[tuple[str, ...]] = ("inside", "outside")
    """What a solver usually pencils in."""
    demand_name: ClassVar[str] = "the cell {0}"
    """In a sentence, the points of a demand that no clue makes."""
    score_weights: ClassVar[Weights] = Weights()
    level_line: ClassVar[LevelLine] = LevelLine()

    clue_syntax: ClassVar[re.Pattern[str]]
    alphabets: ClassVar[tuple[Alphabet, ...]]
    coded_clues: ClassVar[tuple[str, ...]] = ()
    """All its clues, if they are so few that files write them with whatever signs come to hand."""
    link_code: ClassVar[LinkCode]
    file_code: ClassVar[FileCode]
    penpa_code: ClassVar[PenpaCode | None] = None

    # Where may the loop go, and where must it?

    def blocks(self, token: str) -> bool:
        """Whether the loop cannot enter a cell with this clue."""
        return False

    @abstractmethod
    def demands(self, board: Board) -> Iterable[Demand]:
        """The places that the loop cannot leave out."""

    def straight_clues(self, board: Board) -> Iterable[Place]:
        """The clues that the loop is sure to go straight through."""
        return ()

    # Is this the answer?

    @abstractmethod
    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        """The clues that could stand in `cell` if this were the answer, other than `?`."""

    def satisfied(self, puzzle: Puzzle, cell: Spot, answer: Answer) -> bool:
        """Whether `answer` meets the clue in `cell`."""
        return puzzle.clues[cell] in ("?", *self.true_clues(cell, answer))

    def clue_clauses(self, board: Board, clue: Place, new_variable: Callable[[], int]) -> Iterable[Clause]:
        """The same condition as `satisfied`, for a SAT solver. By default, that one of the clue's options holds."""
        if options := {new_variable(): option for option in self.clue_options(board, clue)}:
            yield list(options)
            yield from ([-chosen, fact] for chosen, option in options.items() for fact in option)

    def cell_faults(self, puzzle: Puzzle, answer: Answer) -> Iterator[str]:
        """How `answer` breaks the rules that hold whatever the clues say."""
        return (f"{spot_name(cell)} is shaded, but {self.name} has no shading" for cell in sorted(answer.shaded))

    def cell_clauses(self, board: Board) -> Iterable[Clause]:
        """The same conditions as `cell_faults`, for a SAT solver."""
        return ()

    # How does a clue stand, part of the way there?

    def clue_options(self, board: Board, clue: Place) -> list[tuple[int, ...]]:
        """All the ways to satisfy a clue, each as the facts that it needs. Empty if they are too many to list.

        One may run off the board, and so be ruled out, but by no more than five cells.
        """
        return []

    def clue_state(self, board: Board, clue: Place, marks: Set[int], degree: Sequence[int]) -> ClueState:
        """As the marks alone show it. `degree` is the number of lines at each point."""
        options = board.clue_options(clue)
        lines = [
            {fact for fact in option if fact > 0} for option in options if marks.isdisjoint(-fact for fact in option)
        ]
        if options and not any(all(map(board.can_mark, each)) for each in lines):
            return ClueState.BROKEN
        return ClueState.MET if any(each <= marks for each in lines) else ClueState.OPEN

    def edges_closed_by(self, board: Board, clue: Place, marks: Set[int]) -> Iterable[Place]:
        """The edges that can take no further line, as the clue has all that it allows."""
        return ()

    def bears_on(self, board: Board, clue: Place, cell: Place) -> bool:
        """Whether a person who looks at `cell` would think of this clue."""
        return board.distance(clue, cell) <= 2

    # Which clues can a setter place?

    clue_keys: ClassVar[str] = ""
    """For the editor: the keys that place a clue, in a few words."""

    usual_symmetry: ClassVar[str] = "none"
    """Of the places of the clues, in published puzzles."""
    clue_values: ClassVar[tuple[str, ...]] = ()
    """Those from which a setter may choose a theme."""

    def clue_value(self, token: str) -> str:
        """What a theme looks at: the clue without its direction."""
        return token

    def clue_heading(self, token: str) -> str:
        """The rest of it."""
        return token.removeprefix(self.clue_value(token))

    def possible_clues(self, puzzle: Puzzle, cell: Spot) -> list[str]:
        """All that say something and could stand in a cell, in the order in which clicks go through them."""
        return []

    def clicked_clue(self, puzzle: Puzzle, cell: Spot) -> str:
        """What a click turns a cell into."""
        cycle = [EMPTY, *self.possible_clues(puzzle, cell)]
        now = puzzle.clues.get(cell, EMPTY)
        return cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else EMPTY

    def typed_clue(self, now: str, key: str) -> str | None:
        """What a key turns the clue `now` into, or None if it is not a key for clues."""
        token = "?" if key == "x" else key
        return token if self.clue_syntax.fullmatch(token) else None

    # How is a clue described and drawn?

    @abstractmethod
    def clue_name(self, token: str) -> str:
        """A clue in a sentence, such as "the black pearl"."""

    def sign(self, token: str) -> ClueSign:
        return TextSign(token)

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        """A clue as it is drawn on a text board."""
        return token

    def clue_label(self, token: str) -> str:
        """A clue in a list of changes. It must mean the same in light ink as in dark."""
        return self.glyph(token)

    def glyph_key(self, ascii_only: bool = False) -> str:
        """A sentence for a legend, if the glyphs do not explain themselves."""
        return ""

    def turn_clue(self, token: str, headings: Mapping[str, str]) -> str:
        return token
