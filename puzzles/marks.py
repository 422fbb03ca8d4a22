"""Marks and answers, in the coordinates that people read: rows and columns from 1 at the top left."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from .errors import PuzzleError

Spot = tuple[int, int]
"""The row and column of a cell, or of a point of the loop."""

Link = tuple[Spot, Spot]
"""An edge, upper or left point first."""

EMPTY = "-"
"""The token of a cell with no clue."""

COMPASS: dict[str, Spot] = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}

_SPELLING = re.compile(r"([a-z-]+) (r\d{1,4}c\d{1,4}(?:-r\d{1,4}c\d{1,4})*)")


@lru_cache(maxsize=20_000)
def spot_name(spot: Spot) -> str:
    return f"r{spot[0]}c{spot[1]}"


def beside(spot: Spot, heading: str, distance: int = 1) -> Spot:
    down, right = COMPASS[heading]
    return spot[0] + distance * down, spot[1] + distance * right


class Mark(NamedTuple):
    """A mark or a note, such as `line r1c1-r1c2` or `shaded r2c3`."""

    kind: str
    spots: tuple[Spot, ...]

    def __str__(self) -> str:
        return f"{self.kind} {'-'.join(map(spot_name, self.spots))}"

    @classmethod
    def parse(cls, text: str) -> "Mark":
        match = _SPELLING.fullmatch(text)
        if not match:
            raise PuzzleError(f"{text!r} is not a mark; expected something like 'line r1c1-r1c2'")
        return cls(match[1], tuple((int(row), int(col)) for row, col in re.findall(r"r(\d+)c(\d+)", match[2])))


@dataclass(frozen=True)
class Answer:
    """A loop and, in Yajilin, its shaded cells."""

    lines: frozenset[Link]
    shaded: frozenset[Spot] = frozenset()

    @classmethod
    def of(cls, marks: Iterable[Mark]) -> "Answer":
        marks = list(marks)
        return cls(
            frozenset((mark.spots[0], mark.spots[1]) for mark in marks if mark.kind == "line"),
            frozenset(mark.spots[0] for mark in marks if mark.kind == "shaded"),
        )

    def marks(self) -> list[Mark]:
        return [Mark("line", link) for link in sorted(self.lines)] + [
            Mark("shaded", (cell,)) for cell in sorted(self.shaded)
        ]

    def exits(self, point: Spot) -> str:
        """The headings in which lines leave `point`, in the order n, e, s, w."""
        (r, c), lines = point, self.lines
        north, east = ((r - 1, c), point) in lines, (point, (r, c + 1)) in lines
        south, west = (point, (r + 1, c)) in lines, ((r, c - 1), point) in lines
        return "".join(compress("nesw", (north, east, south, west)))
