"""What the list of lessons and the progress table share: a genre's course, with Enter to open a lesson."""

from collections import Counter
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static, Tab, Tabs

from ....puzzles.genres import GENRES
from ....rules.core.rule import Rule
from ...learn.course import Course, Mastery, Suggestion, Tallies, mastery_of
from ..widgets.background import in_background
from ..widgets.context import tutor_app
from ..widgets.legend import LegendScreen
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
    HORIZONTAL_BREAKPOINTS = PageScreen.HORIZONTAL_BREAKPOINTS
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

    def row(self, rule: Rule, counts: Counter[str], suggested: bool) -> str:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._load()

    def on_tabs_tab_activated(self) -> None:
        self._fill()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if course := self.course:
            lesson = LessonScreen(course.lessons[event.option_index], course.genre)
            tutor_app(self).push_screen(lesson, lambda _: self._load())

    def action_open(self) -> None:
        self._list.action_select()

    def action_genre(self, change: int) -> None:
        genres = list(GENRES)
        self._tabs.active = genres[(genres.index(self._tabs.active) + change) % len(genres)]

    def action_suggested(self) -> None:
        if (course := self.course) and (suggestion := course.suggestion(self._progress)):
            self._list.highlighted = course.lessons.index(suggestion.rule)

    def action_legend(self) -> None:
        tutor_app(self).push_screen(LegendScreen(GENRES[self._tabs.active], _KEYS))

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
            self._tabs.active = max(courses, key=lambda genre: self._practice(courses[genre]))
        self._fill()

    def _practice(self, course: Course) -> int:
        return sum(self._counts(rule).total() for rule in course.lessons)

    def _counts(self, rule: Rule) -> Counter[str]:
        return self._progress.get(rule.id, Counter())

    def _fill(self, stay_at: int | None = None) -> None:
        if (course := self.course) is None:
            return
        suggestion = course.suggestion(self._progress)
        suggested = suggestion.rule if suggestion else None
        rows = (self.row(rule, self._counts(rule), rule is suggested) for rule in course.lessons)
        self._list.clear_options().add_options(list(rows))
        learnt = [mastery_of(self._counts(rule)) is Mastery.LEARNT for rule in course.lessons]
        self._title.update(f"{self.HEADING} · {sum(learnt)} of {len(learnt)} techniques learnt")
        self._advice.update(_advice(suggestion))
        if learnt:
            self._list.highlighted = stay_at or 0
            if stay_at is None or learnt[stay_at]:
                self.action_suggested()


def _advice(suggestion: Suggestion | None) -> Text:
    if suggestion is None:
        return Text("You have learnt this whole course. Try a harder puzzle.")
    return Text.assemble("> Practise next: ", (suggestion.rule.name, "bold"), f". {suggestion.why}")
