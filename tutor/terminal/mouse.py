"""What the mouse means on a board of characters, as the app's gestures."""

from collections.abc import Iterator

from textual import events
from textual.geometry import Offset

from ...puzzles.board import Place
from .board_view import BoardView

_LEFT, _RIGHT = 1, 3


def gestures(view: BoardView, event: events.MouseEvent, kind: str) -> Iterator[tuple[str, *tuple[object, ...]]]:
    """`kind` is the view's `input`."""
    board, offset = view.scene.board, event.screen_offset - view.region.offset
    place = view.place_at(offset) if event.screen_offset in view.scrollable_content_region else None
    if place is None:
        if isinstance(event, events.MouseUp):
            yield "release", False
        return
    if kind == "clues":
        if isinstance(event, events.MouseDown):
            yield "tap", *board.locate(place), event.button == _RIGHT
        return
    yield "point", *board.locate(place)
    point = _point_under(view, offset, place)
    if isinstance(event, events.MouseUp):
        yield ("release",)
    elif isinstance(event, events.MouseMove):
        # A dot is one character wide, which is too little to hit in passing.
        is_near = abs((miss := offset - view.offset_of(point)).x) + 2 * abs(miss.y) <= 1
        yield "drag", *board.locate(point if is_near else place)
    elif kind == "marks" and not event.ctrl and event.button in (_LEFT, _RIGHT):
        yield "press", "mark" if event.button == _LEFT else "cross", *board.locate(point)
    elif board.is_tile(place) and not view.is_compact and (aside := offset - view.offset_of(place)).x:
        # Beside the middle of a tile is a corner. Where the tile is one row high, the right button means the lower.
        yield "corner", 1 if aside.y > 0 or event.button == _RIGHT else -1, 1 if aside.x > 0 else -1
    elif board.is_tile(place) and event.button == _RIGHT:
        yield ("colour-region",)
    else:
        yield "press", "note", *board.locate(point)


def _point_under(view: BoardView, offset: Offset, place: Place) -> Place:
    board = view.scene.board
    y, x = board.locate(place)
    points = [board.at(y - y % 2 + down, x - x % 2 + right) for down in (0, 2) for right in (0, 2)]
    return min(filter(board.contains, points), key=lambda point: offset.get_distance_to(view.offset_of(point)))
