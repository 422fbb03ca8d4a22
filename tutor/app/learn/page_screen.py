"""What the walk, the lessons and the drills share: a board beside its words."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from rich.text import Span, Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from ...story.pages import ROLES, Page
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from ..widgets.legend import LegendScreen
from ..widgets.themes import WIDTH_CLASSES

T = TypeVar("T")


class PageScreen(Screen[T]):
    CSS_PATH = "learning.tcss"
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "read(-4)", show=False, priority=True),
        Binding("pagedown", "read(4)", show=False, priority=True),
    ]
    KEYS: ClassVar[str]
    """The keys, as the help screen lists them."""

    def __init__(self, board: BoardView) -> None:
        super().__init__()
        self._board, self._text = board, Text()
        self._title = Static(classes="title-bar", markup=False)
        self._words = Static(id="words", markup=False)
        self._reading = VerticalScroll(self._words, classes="page-words", can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._title
        yield Horizontal(self._board, Vertical(self._reading, *self.under_the_words(), classes="page-side"))
        yield Footer()

    def under_the_words(self) -> Iterable[Widget]:
        return ()

    def on_mount(self) -> None:
        tutor_app(self).theme_changed_signal.subscribe(self, lambda _: self._paint_words())

    def show_page(self, shown: Page, *title: str) -> None:
        self._title.update(Text(" · ".join(filter(None, title))), layout=False)
        self._board.show(shown.scene)
        self._text = shown.text
        self._paint_words()
        self._reading.scroll_home(animate=False, immediate=True)

    def action_read(self, down: int) -> None:
        self._reading.scroll_relative(y=down, animate=False, immediate=True)

    def action_legend(self) -> None:
        tutor_app(self).push_screen(LegendScreen(self._board.scene.board.genre, self.KEYS))

    def _paint_words(self) -> None:
        role_style, text = tutor_app(self).role_style, self._text.copy()
        text.spans = [
            Span(start, end, role_style(style) if isinstance(style, str) and style in ROLES else style)
            for start, end, style in text.spans
        ]
        # Laying the screen out again draws all of it twice, so that waits for words that need other room.
        words, (width, height) = self._words, self._words.size
        words.update(text, layout=False)
        has_slack = 0 < height < self._reading.size.height
        if not (has_slack and words.get_content_height(self._reading.size, self.size, width) <= height):
            words.refresh(layout=True)
