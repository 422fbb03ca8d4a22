"""What the list of lessons and the progress table share: a genre's chapters, with Enter to open one or its lesson."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static, Tab, Tabs

from ....puzzles.genres import GENRES
from ....rules.core.rule import Rule
from ...learn.overview import CourseRow, Overview
from ...story.titles import title_bar
from ..widgets.context import path_genre, tutor_app
from ..widgets.legend import LegendScreen
from ..widgets.page_screen import PageScreen
from ..widgets.themes import WIDTH_CLASSES

_KEYS = """\
↑ ↓    choose              ← →  another genre     s    the suggested lesson
Enter  open a chapter or a lesson   d  practise    Esc  back
A technique is learnt once you have found it three times without help, and
shaky while you miss most of your last five tries. "Seen" means that a hint
has used it, but you have not had its lesson.
"""


class CourseScreen(Screen[None]):
    CSS_PATH = PageScreen.CSS_PATH
    AUTO_FOCUS = "OptionList"
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "open", "Open", key_display="enter", priority=True),
        Binding("right,tab", "genre(1)", "Genre", key_display="←→", priority=True),
        Binding("left,shift+tab", "genre(-1)", show=False, priority=True),
        Binding("s", "suggested", "Suggested"),
        Binding("d", "practise", "Practise"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "dismiss", "Back"),
    ]
    HEADING: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.overview: Overview | None = None
        self._title = Static(self.HEADING, classes="title-bar", markup=False)
        self._list = OptionList(markup=False)
        self._advice = Static(id="advice", markup=False)

    @property
    def highlighted(self) -> CourseRow | None:
        rows, index = self.overview.rows if self.overview else [], self._list.highlighted
        return rows[index] if index is not None and index < len(rows) else None

    def compose(self) -> ComposeResult:
        tabs = (Tab(genre.name, id=key) for key, genre in GENRES.items())
        self._tabs = Tabs(*tabs, active=path_genre(tutor_app(self)) or None)
        self._tabs.can_focus = False
        yield self._title
        yield self._tabs
        yield from self.body()
        yield self._advice
        yield Footer()

    def body(self) -> ComposeResult:
        yield self._list

    def line(self, overview: Overview, row: CourseRow) -> str:
        raise NotImplementedError

    def on_tabs_tab_activated(self) -> None:
        self._load()

    def on_option_list_option_selected(self) -> None:
        if self.is_active and self.overview and (row := self.highlighted):
            app, genre, rule = tutor_app(self), self.overview.course.genre, row.rule
            if rule is None:
                self._fill(self.overview.toggle(row.chapter))
            else:
                app.store.change_settings(genre=genre)
                app.teach(rule, genre, lambda: self._load(rule))

    def action_open(self) -> None:
        self._list.action_select()

    def action_genre(self, change: int) -> None:
        genres = list(GENRES)
        if self._tabs.active:
            self._tabs.active = genres[(genres.index(self._tabs.active) + change) % len(genres)]

    def action_suggested(self) -> None:
        if self.overview:
            self._fill(self.overview.row_of(self.overview.suggested))

    def action_practise(self) -> None:
        if self.overview:
            tutor_app(self).practise(self.overview.course.genre, self.highlighted and self.highlighted.rule)

    def action_legend(self) -> None:
        if self.overview:
            self.app.push_screen(LegendScreen(GENRES[self.overview.course.genre], _KEYS))

    def _load(self, just_taken: Rule | None = None) -> None:
        app = tutor_app(self)
        ledger = app.store.progress()
        self.overview = Overview(app.course(self._tabs.active), ledger, time.time())
        stays = just_taken and not ledger[just_taken.id].needs_no_lesson
        self._fill(self.overview.row_of(just_taken if stays else self.overview.suggested))

    def _fill(self, row: int) -> None:
        assert self.overview
        self._list.set_options([self.line(self.overview, each) for each in self.overview.rows])
        self._list.highlighted = row
        self._title.update(title_bar(self.HEADING, self.overview.summary))
        self._advice.update(self.overview.advice)
