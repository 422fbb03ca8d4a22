"""What the list of lessons and the progress table share: a genre's course, with Enter to open a lesson."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static, Tab, Tabs

from ....puzzles.genres import GENRES
from ...learn.course import Course, Standing, Suggestion, Tallies, most_practised
from ...learn.lesson import LessonController
from ..widgets.background import in_background
from ..widgets.context import tutor_app
from ..widgets.legend import LegendScreen
from ..widgets.themes import WIDTH_CLASSES
from .lesson_screen import LessonScreen
from .page_screen import PageScreen

_KEYS = """\
↑ ↓    choose a technique    ← →  another genre    s  the suggested one
Enter  open its lesson       Esc  back
A technique is learnt once you have found it three times without help,
and shaky while hints and wrong answers outnumber your finds.
"""


class CourseScreen(Screen[None]):
    CSS_PATH = PageScreen.CSS_PATH
    AUTO_FOCUS = "OptionList"
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "open", "Open lesson", priority=True),
        Binding("right,tab", "genre(1)", "Genre", key_display="←→", priority=True),
        Binding("left,shift+tab", "genre(-1)", show=False, priority=True),
        Binding("s", "suggested", "Suggested"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "dismiss", "Back"),
    ]
    HEADING: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self._courses: dict[str, Course] = {}
        self._progress: Tallies = {}
        self._title = Static(self.HEADING, classes="title-bar", markup=False)
        self._tabs = Tabs(*(Tab(genre.name, id=key) for key, genre in GENRES.items()))
        self._tabs.can_focus = False
        self._list = OptionList(markup=False)
        self._advice = Static("Laying out the course…", id="advice", markup=False)

    @property
    def course(self) -> Course | None:
        """None until the courses have been laid out."""
        return self._courses.get(self._tabs.active)

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._tabs
        yield from self.body()
        yield self._advice
        yield Footer()

    def body(self) -> ComposeResult:
        yield self._list

    def row(self, standing: Standing) -> str:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._load()

    def on_tabs_tab_activated(self) -> None:
        self._fill()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if course := self.course:
            app = tutor_app(self)
            lesson = LessonController(course.lessons[event.option_index], course.genre, app.rules, app.store.record)
            self.app.push_screen(LessonScreen(lesson), lambda _: self._load())

    def action_open(self) -> None:
        self._list.action_select()

    def action_genre(self, change: int) -> None:
        genres = list(GENRES)
        self._tabs.active = genres[(genres.index(self._tabs.active) + change) % len(genres)]

    def action_suggested(self) -> None:
        if (course := self.course) and (row := course.view(self._progress).suggested_row) is not None:
            self._list.highlighted = row

    def action_legend(self) -> None:
        self.app.push_screen(LegendScreen(GENRES[self._tabs.active], _KEYS))

    def _load(self) -> None:
        app = tutor_app(self)
        self._progress = app.store.progress()
        if self._courses:
            self._fill(self._list.highlighted)
        else:
            in_background(self, lambda: {genre: Course(genre, app.rules) for genre in GENRES}, self._loaded)

    def _loaded(self, courses: dict[str, Course] | Exception) -> None:
        if isinstance(courses, Exception):
            raise courses
        self._courses = courses
        # Open at the genre that the learner has done most in, unless they have picked another meanwhile.
        if self._tabs.active in ("", next(iter(GENRES))):
            self._tabs.active = most_practised(courses.values(), self._progress).genre
        self._fill()

    def _fill(self, just_taken: int | None = None) -> None:
        if (course := self.course) is None:
            return
        view = course.view(self._progress)
        self._list.clear_options().add_options([self.row(standing) for standing in view.standings])
        self._title.update(f"{self.HEADING} · {view.learnt} of {len(view.standings)} techniques learnt")
        self._advice.update(_advice(view.suggestion))
        if view.standings:
            self._list.highlighted = view.row_to_offer(just_taken)


def _advice(suggestion: Suggestion | None) -> Text:
    if suggestion is None:
        return Text("You have learnt this whole course. Try a harder puzzle.")
    return Text.assemble("> Practise next: ", (suggestion.rule.name, "bold"), f". {suggestion.why}")
