"""The list of steps. It draws only the rows in view, as a large board has thousands."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ..draw.palettes import ON_PAPER
from .painting import cut

_CURRENT = Style(color="#ffffff", bgcolor="#34495e", bold=True)


class StepList(ScrollView, can_focus=False):
    class Chosen(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self) -> None:
        super().__init__()
        self._labels: Sequence[str] = ()
        self._current = 0
        self._paper, self._width = Style(), 0

    def show(self, labels: Sequence[str], current: int) -> None:
        is_new, before = labels != self._labels, self._current
        self._labels, self._current = labels, current
        if len(labels) != self.virtual_size.height:
            self.virtual_size = Size(1, len(labels))
            # The list cannot scroll into its new length until it has been laid out again.
            self.call_after_refresh(self._follow)
        self._follow()
        if is_new:
            self.refresh()
        else:
            self.refresh_lines(min(before, current), min(abs(current - before) + 1, len(labels)))

    def on_resize(self) -> None:
        self._follow()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := offset.y + self.scroll_offset.y) < len(self._labels):
            self.post_message(self.Chosen(index))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._paper, self._width = self.rich_style, self.scrollable_content_region.width  # too slow for each line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self._width
        if index >= len(self._labels):
            return Strip.blank(width, self._paper)
        text = cut(f"{'▸' if index == self._current else ' '}{self._labels[index]}", width).ljust(width)
        style = _CURRENT if index == self._current else ON_PAPER.faint if index > self._current else ON_PAPER.known
        return Strip([Segment(text, self._paper + style)], width)

    def _follow(self) -> None:
        context = min(2, max(self.size.height - 1, 0) // 2)
        top, height = self.scroll_offset.y, self.size.height
        # Half a page at a time, as every row is drawn again when it scrolls.
        if not top + context <= self._current < top + height - context:
            self.scroll_to(y=self._current - (height - 1) // 2, animate=False, immediate=True)
