"""A scrolling board whose row and column numbers stay in view."""

from collections.abc import Iterator

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size, Spacing
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ...puzzles.board import Board, Place
from ..draw.canvas import Canvas
from ..draw.layout import Layout
from ..draw.palettes import AT_NIGHT, ON_PAPER
from ..draw.scene import Scene
from ..learn.samples import SAMPLES

_NUMBERS = {False: Style(color="#666666", bgcolor="#eeeeee"), True: Style(color="#9aa2ad", bgcolor="#23272e")}
"""By whether the theme is dark."""
_BARE_NUMBERS = {is_dark: Style(color=style.color) for is_dark, style in _NUMBERS.items()}
_CONTEXT = Offset(4, 2)
"""Columns and rows to keep in view round the places in play."""


class BoardView(ScrollView, can_focus=False):
    """Draws a scene, at double size if that fits, and centred if there is room to spare."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        scene = Scene(Board(SAMPLES[0]))
        self.ascii_only = self._is_dark = False
        self.may_be_compact = False
        self._columns = slice(0, 0)
        """Those that the canvas paints."""
        self._canvas = self._new_canvas(scene, Layout(scene.board))
        self._padding = Offset()
        self._paper = Style()
        self._rows: dict[int, list[Segment]] = {}
        """The rows of the canvas that have been drawn on this paper. Most outlast many scenes."""

    @property
    def scene(self) -> Scene:
        return self._canvas.scene

    @property
    def is_compact(self) -> bool:
        return self._canvas.layout.compact

    def restyle(self, is_dark: bool, ascii_only: bool) -> None:
        self._is_dark, self.ascii_only, self._rows = is_dark, ascii_only, {}
        self.show(self.scene)

    def show(self, scene: Scene) -> None:
        room, old, padding = self.outer_size, self._canvas, self._padding
        self._canvas = self._new_canvas(scene, self._layout_for(scene))
        changed = self._canvas.rows_unlike(old)
        for row in changed:
            self._rows.pop(row, None)
        extent = _extent(self._canvas.layout)
        self._padding = Offset(max(room.width - extent.width, 0) // 2, max(room.height - extent.height, 0) // 2)
        if extent != self.virtual_size:
            self.virtual_size = extent
            self.call_after_refresh(self._scroll_to_focus)
        self._scroll_to_focus()
        if (padding, old.layout) != (self._padding, self._canvas.layout):
            self.refresh()
        else:
            top, size = self._corner.y - self.scroll_offset.y, self.size
            if lines := [Region(0, top + row, size.width, 1) for row in changed if 0 <= top + row < size.height]:
                self.refresh(*lines)

    def offset_of(self, place: Place) -> Offset:
        """Where in the widget a place is drawn. It may be scrolled out of sight."""
        row, column = self._canvas.layout.position(place)
        return self._corner + Offset(column, row) - self.scroll_offset

    def place_at(self, offset: Offset) -> Place | None:
        """The inverse of `offset_of`. None on the numbers, or off the board."""
        if offset.x < self._corner.x or offset.y < self._corner.y:
            return None
        column, row = offset - self._corner + self.scroll_offset
        return self._canvas.layout.place_at(row, column)

    def bring_into_view(self, place: Place) -> None:
        x, y = self.offset_of(place) + self.scroll_offset
        self.scroll_to_region(Region(x, y, 1, 1).grow(Spacing(3, 4, 2, 7)), animate=False, immediate=True)

    def on_resize(self) -> None:
        self.show(self.scene)
        if self.scene.cursor is not None and not self.scene.focus:  # a hint on show matters more than the cursor
            self.call_after_refresh(lambda: self.scene.cursor is None or self.bring_into_view(self.scene.cursor))

    def render_lines(self, crop: Region) -> list[Strip]:
        if (paper := self.rich_style) != self._paper:  # which is too slow to work out for each line
            self._paper, self._rows = paper, {}
        left, right = self.scroll_offset.x, self.scroll_offset.x + self.size.width
        if left < self._columns.start or right > self._columns.stop:
            slack = self.size.width // 2  # so that a short scroll needs no painting
            self._columns, self._rows = slice(max(left - slack, 0), right + slack), {}
            self._canvas = self._new_canvas(self.scene, self._canvas.layout)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        layout, width, (left, top) = self._canvas.layout, self.size.width, self.scroll_offset
        corner, paper, margin = self._corner, self._paper, _NUMBERS[self._is_dark]
        if not layout.board.inset:  # its cells are tinted, and the outer ones would merge with the numbers' ground
            margin = _BARE_NUMBERS[self._is_dark]
        row = y - corner.y + top
        # Once the board has scrolled sideways, a blank column keeps its clues apart from the row numbers.
        gap = min(left, 1)
        start, stop = left + gap, left + width - corner.x
        if y == self._padding.y:
            label, marks = "", [Segment(layout.column_labels()[start:stop], paper + margin)]
        elif y > self._padding.y and row < layout.height:
            first = self._columns.start
            label, marks = layout.row_label(row), _cropped(self._row(row), start - first, stop - first)
        else:
            return Strip.blank(width, paper)
        numbers = Segment(label.rjust(layout.gutter) + " " * gap, paper + margin)
        segments = [Segment(" " * self._padding.x, paper), numbers, *marks]
        # Every glyph is one column wide, and Strip is slow to find that out.
        return Strip(segments, sum(len(segment.text) for segment in segments)).adjust_cell_length(width, paper)

    def _layout_for(self, scene: Scene) -> Layout:
        room, large = self.outer_size, Layout(scene.board, 2)
        if (extent := _extent(large)).width <= room.width and extent.height <= room.height:
            return large
        extent = _extent(Layout(scene.board))
        is_too_wide = extent.width + (extent.height > room.height) > room.width  # with its scroll bar
        # A compact board has no room for labels.
        return Layout(scene.board, compact=is_too_wide and self.may_be_compact and not (scene.letters or scene.numbers))

    def _new_canvas(self, scene: Scene, layout: Layout) -> Canvas:
        palette = AT_NIGHT if self._is_dark else ON_PAPER
        return Canvas(scene, self.ascii_only, palette, layout.zoom, self._columns, layout.compact, in_app=True)

    def _row(self, row: int) -> list[Segment]:
        if row not in self._rows:
            runs: list[tuple[str, Style]] = []
            for text, style, _ in self._canvas.row(row):
                style = self._paper + style
                # Blanks show no ink, and each run costs as much again in every filter.
                if runs and text.isspace() and style.bgcolor == runs[-1][1].bgcolor:
                    runs[-1] = runs[-1][0] + text, runs[-1][1]
                else:
                    runs.append((text, style))
            self._rows[row] = [Segment(*run) for run in runs]
        return self._rows[row]

    @property
    def _corner(self) -> Offset:
        """Where the scrolling part begins."""
        return self._padding + Offset(self._canvas.layout.gutter, 1)

    def _scroll_to_focus(self) -> None:
        spots = [self._canvas.layout.position(place) for place in self.scene.focus]
        if spots:
            room, now = self.scrollable_content_region.size, self.scroll_offset
            x = _scrolled([column for _, column in spots], now.x, room.width - self._corner.x, _CONTEXT.x)
            y = _scrolled([row for row, _ in spots], now.y, room.height - self._corner.y, _CONTEXT.y)
            self.scroll_to(x, y, animate=False, immediate=True)


def _cropped(segments: list[Segment], start: int, stop: int) -> Iterator[Segment]:
    at = 0
    for text, style, _ in segments:
        if at < stop and (part := text[max(start - at, 0) : stop - at]):
            yield Segment(part, style)
        at += len(text)


def _extent(layout: Layout) -> Size:
    return Size(layout.gutter + layout.width, 1 + layout.height)


def _scrolled(wanted: list[int], start: int, room: int, context: int) -> int:
    """Where a window should start to hold as many of `wanted` as fit, first ones first. It stays put if it can."""
    low = high = wanted[0]
    for at in wanted:
        if max(high, at) - min(low, at) + 2 * context < room:
            low, high = min(low, at), max(high, at)
    return start if start <= low - context and high + context < start + room else (low + high - room + 1) // 2
