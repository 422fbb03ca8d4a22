"""Pictures: small boards written as text, for patterns and examples.

A point takes every fourth column of every second line. One picture holds both what is known and what follows,
so the two cannot drift apart:

                known     found
    line        --- |     === !
    cross       x         *
    shaded      #         @
    clear       o         +

`.` is a point. A clue stands in its cell: `3`, `w`, `b`, `2>` (also `<`, `^`, `v`) or `?`.
A capital from `A` to `F` names a point or an empty cell, for a pattern's sentence.
"""

import textwrap
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Fact, to_fact
from ...puzzles.genres import GENRES
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle

Offset = tuple[int, int]
"""Half-cells down and right of the picture's top left point."""

_KNOWN = {"-": 1, "|": 1, "x": -1, "#": 1, "o": -1}
_FOUND = {"=": 1, "!": 1, "*": -1, "@": 1, "+": -1}
_HEADINGS = str.maketrans("^>v<", "nesw")


class Picture(NamedTuple):
    height: int
    width: int
    points: tuple[Offset, ...]
    """The points that are drawn, other than Yajilin's clue cells."""
    clues: dict[Offset, str]
    known: dict[Offset, int]
    """The sign of the fact at each offset."""
    found: dict[Offset, int]
    labels: dict[str, Offset]


def read_picture(text: str) -> Picture:
    lines = textwrap.dedent(text).strip("\n").rstrip().splitlines()
    points: list[Offset] = []
    clues: dict[Offset, str] = {}
    known: dict[Offset, int] = {}
    found: dict[Offset, int] = {}
    labels: dict[str, Offset] = {}
    for y, line in enumerate(lines):
        for x, glyph in enumerate(line[::2]):
            propagator = line[2 * x + 1 : 2 * x + 2]
            if glyph in _KNOWN:
                known[y, x] = _KNOWN[glyph]
            elif glyph in _FOUND:
                found[y, x] = _FOUND[glyph]
            elif glyph.isdigit() and propagator and propagator in "^>v<":
                clues[y, x] = glyph + propagator.translate(_HEADINGS)
            elif glyph in "01234wb?":
                clues[y, x] = glyph
            elif glyph in "ABCDEF":
                labels[glyph] = (y, x)
            elif glyph not in ". ":
                raise ValueError(f"unknown symbol {glyph!r} in line {y + 1}, column {2 * x + 1} of a picture")
            if y % 2 == x % 2 == 0 and glyph in ".#@o+wbABCDEF":
                points.append((y, x))
    return Picture(len(lines), (max(map(len, lines)) + 1) // 2, tuple(points), clues, known, found, labels)


@dataclass(frozen=True)
class Example:
    """A whole small board on which a rule fires. Notes are spelled out, as in `inside r2c3`."""

    genre: str
    picture: str
    notes: tuple[str, ...] = ()
    found_notes: tuple[str, ...] = ()
    margin: int = 0
    """Empty cells to add on every side."""

    @cached_property
    def board(self) -> Board:
        picture = read_picture(self.picture)
        rows, cols = GENRES[self.genre].lattice.cells(*(n // 2 + 1 + 2 * self.margin for n in picture[:2]))
        shift = 1 + self.margin
        clues = {(y // 2 + shift, x // 2 + shift): token for (y, x), token in picture.clues.items()}
        return Board(Puzzle.from_clues(self.genre, rows, cols, clues))

    @property
    def known(self) -> list[Fact]:
        return self._facts(read_picture(self.picture).known, self.notes)

    @property
    def found(self) -> list[Fact]:
        return self._facts(read_picture(self.picture).found, self.found_notes)

    def _facts(self, signs: dict[Offset, int], notes: tuple[str, ...]) -> list[Fact]:
        shift = 2 * self.margin
        drawn = [sign * self.board.at(y + shift, x + shift) for (y, x), sign in signs.items()]
        return drawn + [to_fact(self.board, Mark.parse(note)) for note in notes]
