"""Mastery of each family of techniques, and how it has changed."""

from textual.app import ComposeResult
from textual.widgets import Static

from ...learn.overview import CourseRow, Overview
from .course_screen import CourseScreen


class ProgressScreen(CourseScreen):
    HEADING = "My progress"

    def body(self) -> ComposeResult:
        yield Static(f"{'Chapter':<33}{'Mastery':<18}Last six weeks", id="progress-columns", markup=False)
        yield self._list

    def line(self, overview: Overview, row: CourseRow) -> str:
        return overview.progress_line(row)
