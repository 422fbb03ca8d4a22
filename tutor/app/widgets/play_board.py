"""A board that can be drawn on. It reports edits and keeps no game: its owner answers with a new scene."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.message import Message

from ....puzzles.board import Place
from ....puzzles.facts import Fact
from ...draw.scene import Scene
from ...play.board_aids import path_through
from ...play.game import Move
from ...play.pen import NOTHING, Pen
from .board_view import BoardView

_LEFT, _RIGHT = 1, 3
_ARROWS = {"up": (-1, 0, "w"), "down": (1, 0, "s"), "left": (0, -1, "a"), "right": (0, 1, "d")}
_CORNERS = {"1": (-1, -1), "2": (-1, 1), "3": (1, -1), "4": (1, 1)}


@dataclass
class _Drag:
    """The mouse, from a button's press to its release."""

    button: int
    start: Place
    point: Place
    """The last point that it passed."""
    moved: bool = False
    erases: bool | None = None
    """Decided by the first edge that it crosses."""


class PlayBoard(BoardView, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"step({y}, {x})", show=False) for key, (y, x, _) in _ARROWS.items()),
        *(Binding(f"shift+{key},{c}", f"draw({y}, {x}, 1)", show=False) for key, (y, x, c) in _ARROWS.items()),
        *(Binding(f"ctrl+{key},{c.upper()}", f"draw({y}, {x}, -1)", show=False) for key, (y, x, c) in _ARROWS.items()),
        *(Binding(key, f"corner({y}, {x})", show=False) for key, (y, x) in _CORNERS.items()),
        Binding("space", "mark(1)", "Mark"),
        Binding("x", "mark(-1)", "Cross"),
        Binding("c", "note", show=False),
        Binding("C", "colour_region", show=False),
        Binding("delete,backspace", "erase", show=False),
    ]

    class Edited(Message):
        def __init__(self, add: tuple[Fact, ...], remove: tuple[Fact, ...], joined: bool = False) -> None:
            """`joined` is for each edit of a drag but the first."""
            super().__init__()
            self.add, self.remove, self.joined = add, remove, joined

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.cursor: Place = scene.board.at(0, 0)
        self.takes_notes = False
        """Whether a plain click makes a note, as one with Ctrl does."""
        self._given = scene
        self._marks = _own_marks(scene)
        self._drag: _Drag | None = None
        self._painted: Place | None = None
        """While a drag paints colours: the last tile that it passed."""

    def show(self, scene: Scene) -> None:
        # A resize shows the decorated scene again.
        if scene is not self.scene:
            if scene.board.puzzle != self._given.board.puzzle:
                self.cursor = scene.board.at(0, 0)
            self._given, self._marks = scene, _own_marks(scene)
        self._decorate()

    def on_mount(self) -> None:
        self._decorate()

    def on_resize(self) -> None:
        if not self._given.focus:  # a hint on show matters more than the cursor
            self.call_after_refresh(lambda: self.move_cursor(self.cursor))

    def move_cursor(self, place: Place) -> None:
        """Put the cursor on a place, and bring that into view."""
        self._point_at(place)
        self.bring_into_view(place)

    def action_step(self, down: int, right: int) -> None:
        board = self._given.board
        if board.contains(place := self.cursor + down * board.down + right * board.right):
            self.move_cursor(place)

    def action_draw(self, down: int, right: int, sign: int) -> None:
        """Toggle the edge that leads this way from the cursor's point. A line takes the cursor along."""
        board = self._given.board
        way, point = down * board.down + right * board.right, self._point_near(self.cursor)
        if board.is_edge(self.cursor) and self.cursor - way in board.ends(self.cursor):
            point = self.cursor - way
        self._edit(self._pen.mark(point + way, sign))
        self.move_cursor(point + 2 * way if sign > 0 and board.contains(point + 2 * way) else point)

    def action_mark(self, sign: int) -> None:
        self._edit(self._pen.mark(self.cursor, sign))

    def action_note(self) -> None:
        self._edit(self._pen.note(self.cursor))

    def action_colour_region(self) -> None:
        self._edit(self._pen.colour_region(self.cursor))

    def action_corner(self, down: int, right: int) -> None:
        self._edit(self._pen.corner(self.cursor, down, right))

    def action_erase(self) -> None:
        self._edit(self._pen.erase(self.cursor))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (place := self.place_at(event.offset)) is None:
            return
        self._point_at(place)
        if self.takes_notes or event.ctrl or event.button not in (_LEFT, _RIGHT):
            self._edit(self._note_at(place, event))
            if self._given.board.is_tile(place) and event.offset == self.offset_of(place):
                self._painted = place
                self.capture_mouse()
        else:
            self._drag = _Drag(event.button, place, self._point_under(event.offset, place))
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (place := self.place_at(event.offset)) is None:
            return
        self._point_at(place)
        drag, board = self._drag, self._given.board
        if self._painted and board.is_tile(place):
            self._paint_to(place)
        if drag is None:
            return
        # A dot is one character wide, which is too little to hit in passing.
        point = self._point_under(event.offset, place)
        if place != point and abs((miss := event.offset - self.offset_of(point)).x) + 2 * abs(miss.y) > 1:
            return
        place = point
        if not drag.moved and board.is_edge(drag.start) and place in board.ends(drag.start):
            drag.point = 2 * drag.start - place
        # A quick mouse skips characters, so walk the whole way to where it is now.
        while drag.point != place:
            way = min(board.ways, key=lambda way, at=drag.point: board.distance(at + 2 * way, place))
            move = self._pen.mark(drag.point + way, 1 if drag.button == _LEFT else -1)
            joined = drag.erases is not None
            if move != NOTHING and not joined:
                drag.erases = not move.add
            if drag.erases == (not move.add):
                self._edit(move, joined)
            drag.point, drag.moved = drag.point + 2 * way, True

    def on_mouse_up(self, event: events.MouseUp) -> None:
        drag, self._drag, self._painted = self._drag, None, None
        self.release_mouse()
        if drag and not drag.moved and self.place_at(event.offset) == drag.start:
            self._edit(self._pen.mark(drag.start, 1 if drag.button == _LEFT else -1))

    @property
    def _pen(self) -> Pen:
        return Pen(self._given.board, self._marks)

    def _edit(self, move: Move, joined: bool = False) -> None:
        if move != NOTHING:
            # The next gesture may arrive before the owner's new scene does.
            self._marks = self._marks.difference(move.remove).union(move.add)
            self.post_message(self.Edited(*move, joined))

    def _paint_to(self, tile: Place) -> None:
        board = self._given.board
        while self._painted and self._painted != tile:
            last, self._painted = self._painted, min(board.neighbours(self._painted), key=partial(board.distance, tile))
            self._edit(self._pen.paint([self._painted], last), joined=True)

    def _point_at(self, place: Place) -> None:
        if place != self.cursor:
            self.cursor = place
            self._decorate(steady=True)

    def _decorate(self, steady: bool = False) -> None:
        scene = self._given
        # Beside a hint, a lit path would pass for evidence.
        lit = () if scene.new or scene.evidence else path_through(scene.board, self._marks, self.cursor)
        super().show(replace(scene, cursor=self.cursor, lit=lit, steady=steady or scene.steady))

    def _point_near(self, place: Place) -> Place:
        board = self._given.board
        y, x = board.locate(place)
        return board.at(y - y % 2, x - x % 2)

    def _point_under(self, offset: Offset, place: Place) -> Place:
        board, first = self._given.board, self._point_near(place)
        points = [first + 2 * (y * board.down + x * board.right) for y in (0, 1) for x in (0, 1)]
        return min(filter(board.contains, points), key=lambda point: offset.get_distance_to(self.offset_of(point)))

    def _note_at(self, place: Place, event: events.MouseEvent) -> Move:
        """Beside the middle of a tile is a corner. Where the tile is one row high, the right button means the lower."""
        right, down = event.offset - self.offset_of(place)
        if not (right and self._given.board.is_tile(place)):
            is_region = event.button == _RIGHT and self._given.board.is_tile(place)
            return self._pen.colour_region(place) if is_region else self._pen.note(place)
        return self._pen.corner(place, 1 if down > 0 or event.button == _RIGHT else -1, 1 if right > 0 else -1)


def _own_marks(scene: Scene) -> frozenset[Fact]:
    return frozenset(scene.known if scene.own is None else scene.own)
