"""What the walk, lessons, drills, reviews and the editor share: a board beside its words."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Footer, Static

from ...control.controller import Controller, ViewT
from ...story.pages import Page
from .board_view import BoardView
from .controlled_screen import ControlledScreen
from .legend import LegendScreen
from .open_picture import open_picture
from .painting import painted
from .title_bar import TitleBar

T = TypeVar("T")


class PageScreen(ControlledScreen[ViewT, T]):
    CSS_PATH = Path(__file__).with_name("pages.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("v", "picture", show=False),
        Binding("pageup", "read(-4)", show=False, priority=True),
        Binding("pagedown", "read(4)", show=False, priority=True),
    ]
    KEYS: ClassVar[str]
    """The keys, as the help screen lists them."""

    def __init__(self, controller: Controller[ViewT], board: BoardView) -> None:
        super().__init__(controller)
        self._board, self._page = board, Page("", ())
        self._title = TitleBar()
        self._words = Static(id="words", markup=False)
        self._reading = VerticalScroll(self._words, classes="page-words", can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._title
        yield Horizontal(self._board, Vertical(self._reading, *self.under_the_words(), classes="page-side"))
        yield Footer()

    def under_the_words(self) -> Iterable[Widget]:
        return ()

    def show_page(self, page: Page, title: str) -> None:
        self._page = page
        self._title.show(title)
        if page.scene:
            self._board.show(page.scene)
        self._show_words(painted(page))
        self._reading.scroll_home(animate=False, immediate=True)

    def action_read(self, down: int) -> None:
        self._reading.scroll_relative(y=down, animate=False, immediate=True)

    def action_picture(self) -> None:
        open_picture(self, self._page, self._board.scene)

    def action_legend(self) -> None:
        self.app.push_screen(LegendScreen(self._board.scene.board.genre, self.KEYS))

    def _show_words(self, text: Text) -> None:
        # Laying the screen out again draws all of it twice, so that waits for words that need other room.
        words, room = self._words, self._reading.size
        words.update(text, layout=False)
        least = int(words.styles.min_height.resolve(room, self.size)) if words.styles.min_height else 0
        width, height = words.size
        if not width or max(words.get_content_height(room, self.size, width), least) != height:
            words.refresh(layout=True)
