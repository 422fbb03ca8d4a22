"""The course of each genre, with a preview of the lesson under the cursor."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ....puzzles.board import Board
from ....rules.wording.words import listing
from ...draw.scene import Scene
from ...learn.lesson_pages import first_scene
from ...learn.overview import CourseRow, Overview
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

    def line(self, overview: Overview, row: CourseRow) -> str:
        return overview.lesson_line(row)

    def on_option_list_option_highlighted(self) -> None:
        if self.overview is None or (row := self.highlighted) is None:
            return
        course, rule = self.overview.course, row.rule or row.chapter.lessons[0]
        if row.rule:
            pieces: list[Piece] = [("plain", rule.summary)]
            if earlier := course.builds_on(rule):
                pieces.append(("aside", f"\nBuilds on {listing([other.name for other in earlier])}."))
        else:
            pieces = [("plain", f'It begins with "{rule.name}".'), ("aside", "\nEnter opens or closes it.")]
        self._summary.update(painted(Page(rule.name if row.rule else row.chapter.name, pieces)))
        self._preview.visible = rule.example is not None
        self._preview.show(first_scene(rule, course.genre))
