"""Drawing on a board: the cursor, and each gesture from its start to its end.

A front end gives places as `Board.at` takes them, in half-cells from the top left point.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..draw.scene import Scene
from ..play.board_aids import path_through
from ..play.game import Move
from ..play.pen import NOTHING, Pen
from .screen import Command
from .views import View


@dataclass
class _Drag:
    sign: int
    """1 for lines, -1 for crosses and 0 for colours."""
    start: Place
    last: Place
    """The last point that it passed, or for colours the last tile."""
    cycles: bool = False
    moved: bool = False
    erases: bool | None = None
    """Decided by the first edge that it crosses."""


class Marking:
    def __init__(self, board: Board, marks: Callable[[], Collection[Fact]], edit: Callable[[Move, bool], None]) -> None:
        """`edit` is also told whether a move joins the one before, as the edges of a drag do."""
        self._board, self._marks, self._report = board, marks, edit
        self.cursor = board.at(0, 0)
        self.takes_notes = False
        self._drag: _Drag | None = None

    def view(self, scene: Scene) -> View:
        # Beside a hint, a lit path would pass for evidence.
        lit = () if scene.new or scene.evidence else path_through(self._board, self._marks(), self.cursor)
        return {"cursor": self.cursor, "lit": sorted(lit), "input": "notes" if self.takes_notes else "marks"}

    def commands(self) -> Iterable[Command]:
        pen, at = self._pen, self.cursor
        yield Command("mark", "Mark", lambda: self._edit(pen.mark(at, 1)), "main")
        yield Command(
            "cross", "Cross, dot" if self._board.shadable else "Cross", lambda: self._edit(pen.mark(at, -1)), "main"
        )
        yield Command("note", "Colour, or one of two", lambda: self._edit(pen.note(at)))
        yield Command("colour-region", "Colour a whole region", lambda: self._edit(pen.colour_region(at)))
        yield Command("erase", "Erase here", lambda: self._edit(pen.erase(at)))
        for gesture in (self.step, self.draw, self.corner, self.point, self.press, self.drag, self.release):
            yield Command(gesture.__name__, "", gesture)

    def step(self, down: int, right: int) -> None:
        y, x = self._board.locate(self.cursor)
        self.point(y + down, x + right)

    def draw(self, down: int, right: int, sign: int) -> None:
        """Toggle the edge that leads this way from the cursor's point. A line takes the cursor along."""
        board, (y, x) = self._board, self._board.locate(self.cursor)
        way, point = down * board.down + right * board.right, board.at(y - y % 2, x - x % 2)
        if board.is_edge(self.cursor) and self.cursor - way in board.ends(self.cursor):
            point = self.cursor - way
        self.cursor = point + 2 * way if sign > 0 and board.contains(point + 2 * way) else point
        self._edit(self._pen.mark(point + way, sign))

    def corner(self, down: int, right: int) -> None:
        self._edit(self._pen.corner(self.cursor, down, right))

    def point(self, y: int, x: int) -> None:
        if 0 <= y < self._board.height and 0 <= x < self._board.width:
            self.cursor = self._board.at(y, x)

    def press(self, tool: Literal["mark", "cross", "either", "note"], y: int, x: int) -> None:
        """At the cursor. The place given is the point nearest to the pointer.

        `either` is for one thumb: it draws as `mark` does, but a tap on a line or a shaded cell makes its opposite.
        """
        if tool != "note":
            self._drag = _Drag(-1 if tool == "cross" else 1, self.cursor, self._board.at(y, x), cycles=tool == "either")
            return
        self._edit(self._pen.note(self.cursor))
        self._drag = _Drag(0, self.cursor, self.cursor, moved=True) if self._board.is_tile(self.cursor) else None

    def drag(self, y: int, x: int) -> None:
        """The pointer has reached a point or a tile. A quick one skips places, so this goes the whole way."""
        drag, board, place = self._drag, self._board, self._board.at(y, x)
        if not (drag and board.contains(place) and (board.is_point if drag.sign else board.is_tile)(place)):
            return
        if not drag.moved and board.is_edge(drag.start) and place in board.ends(drag.start):
            drag.last = 2 * drag.start - place
        while (last := drag.last) != place:
            drag.last, drag.moved = (
                min((last + 2 * way for way in board.ways), key=partial(board.distance, place)),
                True,
            )
            if not drag.sign:
                self._edit(self._pen.paint([drag.last], last), joined=True)
                continue
            move, joined = self._pen.mark((last + drag.last) // 2, drag.sign), drag.erases is not None
            if move != NOTHING and not joined:
                drag.erases = not move.add
            if drag.erases == (not move.add):
                self._edit(move, joined)

    def release(self, is_on_board: bool = True) -> None:
        drag, self._drag = self._drag, None
        if drag and is_on_board and not drag.moved and self.cursor == drag.start:
            is_marked = drag.cycles and any(fact in self._marks() for fact in (drag.start, -drag.start))
            self._edit(self._pen.mark(drag.start, -1 if is_marked else drag.sign))

    @property
    def _pen(self) -> Pen:
        return Pen(self._board, self._marks())

    def _edit(self, move: Move, joined: bool = False) -> None:
        if move != NOTHING:
            self._report(move, joined)
