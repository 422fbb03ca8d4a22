"""Replaying the moves of Loopy and Pearl."""

import re
from abc import ABC, abstractmethod
from itertools import product

from ...errors import PuzzleError
from ...marks import Link, Mark, Spot, beside
from ...puzzle import Puzzle
from ..text import quoted


class Replay(ABC):
    def __init__(self, puzzle: Puzzle) -> None:
        self.rows, self.cols = puzzle.rows, puzzle.cols
        self.lines: set[Link] = set()
        self.crosses: set[Link] = set()
        self.lost = False
        """Whether a move called Tatham's solver, whose marks the file does not hold."""

    @abstractmethod
    def apply(self, move: str) -> None: ...

    def restart(self) -> None:
        self.lines, self.crosses, self.lost = set(), set(), False

    def marks(self) -> tuple[Mark, ...]:
        kinds = () if self.lost else (("line", self.lines), ("cross", self.crosses - self.lines))
        return tuple(Mark(kind, link) for kind, links in kinds for link in sorted(links))


class LoopyReplay(Replay):
    _ITEM = re.compile(r"([0-9]{1,9})([ynu])|.+")

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        cells = product(range(1, self.rows + 1), range(1, self.cols + 1))
        self._edges = list(dict.fromkeys(side for cell in cells for side in _sides(cell)))

    def apply(self, move: str) -> None:
        for item in self._ITEM.finditer(move.removeprefix("S")):
            if not item[1] or int(item[1]) >= len(self._edges):
                raise _unreadable(item[0], f"an edge from 0 to {len(self._edges) - 1}, then y, n or u")
            edge = self._edges[int(item[1])]
            _put(self.lines, edge, item[2] == "y")
            _put(self.crosses, edge, item[2] == "n")


class PearlReplay(Replay):
    _ITEM = re.compile(r"([FLNMR])([0-9]{1,2}),([0-9]{1,9}),([0-9]{1,9})")

    def apply(self, move: str) -> None:
        for text in move.split(";"):
            self.lost |= text == "H"
            if text in ("", "S", "H"):
                continue
            item = self._ITEM.fullmatch(text)
            if not item or int(item[2]) > 15 or int(item[3]) >= self.cols or int(item[4]) >= self.rows:
                raise _unreadable(text, "F, L, N, M or R, then MASK,COLUMN,ROW on the board")
            cell = int(item[4]) + 1, int(item[3]) + 1
            # Both cells of a link get an item, so the upper or left one is enough.
            for bit, heading in ((1, "e"), (8, "s")):
                other = beside(cell, heading)
                if other[0] <= self.rows and other[1] <= self.cols:
                    self._change(item[1], (cell, other), bool(int(item[2]) & bit))

    def _change(self, action: str, link: Link, in_mask: bool) -> None:
        if action == "R":
            _put(self.lines, link, in_mask)
            _put(self.crosses, link, link in self.crosses and not in_mask)
        elif in_mask:
            links = self.crosses if action == "M" else self.lines
            _put(links, link, link not in links if action in "FM" else action == "L")


def _sides(cell: Spot) -> tuple[Link, ...]:
    """In the order that Loopy numbers them: top, right, bottom, left."""
    right, below = beside(cell, "e"), beside(cell, "s")
    far = beside(right, "s")
    return (cell, right), (right, far), (below, far), (cell, below)


def _put(links: set[Link], link: Link, present: bool) -> None:
    (links.add if present else links.discard)(link)


def _unreadable(item: str, expected: str) -> PuzzleError:
    return PuzzleError(f"cannot read the move {quoted(item)}; expected {expected}")
