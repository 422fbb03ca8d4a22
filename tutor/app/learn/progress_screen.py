"""For each technique, what was found unaided and what needed a hint."""

from textual.app import ComposeResult
from textual.widgets import Static

from ...learn.course import Mastery, Standing
from .course_screen import CourseScreen

_COLUMNS = {"unaided": "Unaided", "hinted": "Hinted", "drill-right": "Right", "drill-wrong": "Wrong"}


def _line(pointer: str, name: str, band: str, numbers: list[str], status: str) -> str:
    return f"{pointer:1}{name[:30]:<31}{band:<6}{''.join(f'{number:>7}' for number in numbers)}  {status}"


class ProgressScreen(CourseScreen):
    HEADING = "My progress"

    def body(self) -> ComposeResult:
        above = _line("", "", "", ["", "", "Drills", "Drills"], "")
        names = _line("", "Technique", "Band", list(_COLUMNS.values()), "Status")
        yield Static(f"{above}\n{names}", id="progress-columns", markup=False)
        yield self._list

    def row(self, standing: Standing) -> str:
        pointer, rule = ">" if standing.is_suggested else "", standing.rule
        numbers = [str(standing.counts[credit] or "-") for credit in _COLUMNS]
        mastery = "" if standing.mastery is Mastery.NEW else standing.mastery
        return _line(pointer, rule.name, str(rule.band), numbers, mastery)
