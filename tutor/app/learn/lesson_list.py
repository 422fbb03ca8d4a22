"""The course of each genre, with a preview of the lesson under the cursor."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ....puzzles.board import Board
from ....rules.wording.words import listing
from ...draw.scene import Scene
from ...learn.course import Mastery, Standing
from ...learn.lesson import example_scene
from ...learn.samples import SAMPLES
from ...story.pages import Page, Piece
from ..widgets.board_view import BoardView
from ..widgets.painting import painted
from .course_screen import CourseScreen


class LessonsScreen(CourseScreen):
    HEADING = "Lessons"

    def __init__(self) -> None:
        super().__init__()
        self._preview = BoardView(Scene(Board(SAMPLES[0])))
        self._preview.visible = False
        self._summary = Static(id="lesson-summary", markup=False)

    def body(self) -> ComposeResult:
        yield Horizontal(self._list, Vertical(self._summary, self._preview))

    def row(self, standing: Standing) -> str:
        pointer, rule = ">" if standing.is_suggested else " ", standing.rule
        mastery = "" if standing.mastery is Mastery.NEW else standing.mastery
        return f"{pointer}{rule.name[:30]:<31}{rule.band:<7}{mastery}"

    def on_option_list_option_highlighted(self) -> None:
        if (course := self.course) is None or (index := self._list.highlighted) is None or index >= len(course.lessons):
            return
        rule = course.lessons[index]
        pieces: list[Piece] = [("plain", rule.summary)]
        if earlier := course.builds_on(rule):
            pieces.append(("aside", f"\nBuilds on {listing([other.name for other in earlier])}."))
        self._summary.update(painted(Page(rule.name, pieces)))
        self._preview.visible = rule.example is not None
        self._preview.show(example_scene(rule, course.genre))
