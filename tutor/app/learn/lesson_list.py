"""The course of each genre, with a preview of the lesson under the cursor."""

from collections import Counter

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ....puzzles.board import Board
from ....rules.core.rule import Rule
from ....rules.wording.words import listing
from ...draw.scene import Scene
from ...learn.course import Mastery, mastery_of
from ...learn.samples import SAMPLES
from ...story.pages import ASIDE, HEADING
from ..widgets.board_view import BoardView
from .course_screen import CourseScreen
from .lesson_screen import example_scene


class LessonsScreen(CourseScreen):
    HEADING = "Lessons"

    def __init__(self) -> None:
        super().__init__()
        self._preview = BoardView(Scene(Board(SAMPLES[0])))
        self._preview.visible = False
        self._summary = Static(id="lesson-summary", markup=False)

    def body(self) -> ComposeResult:
        yield Horizontal(self._list, Vertical(self._summary, self._preview))

    def row(self, rule: Rule, counts: Counter[str], suggested: bool) -> str:
        mastery = mastery_of(counts)
        return (
            f"{'>' if suggested else ' '}{rule.name[:30]:<31}{rule.band:<7}{'' if mastery is Mastery.NEW else mastery}"
        )

    def on_option_list_option_highlighted(self) -> None:
        if (course := self.course) is None or (index := self._list.highlighted) is None or index >= len(course.lessons):
            return
        rule = course.lessons[index]
        text = Text.assemble((rule.name, HEADING), "\n", rule.summary)
        if earlier := course.builds_on(rule):
            text.append(f"\nBuilds on {listing([other.name for other in earlier])}.", ASIDE)
        self._summary.update(text)
        self._preview.visible = rule.example is not None
        self._preview.show(example_scene(rule, course.genre))
