"""For each technique, what was found unaided and what needed a hint."""

from collections import Counter

from textual.app import ComposeResult
from textual.widgets import Static

from ....rules.core.rule import Rule
from ...learn.course import Mastery, mastery_of
from .course_screen import CourseScreen

_COLUMNS = {"unaided": "Unaided", "hinted": "Hinted", "drill-right": "Right", "drill-wrong": "Wrong"}


def _line(pointer: str, name: str, band: str, numbers: list[str], mastery: str) -> str:
    return f"{pointer:1}{name[:30]:<31}{band:<6}{''.join(f'{number:>7}' for number in numbers)}  {mastery}"


class ProgressScreen(CourseScreen):
    HEADING = "My progress"

    def body(self) -> ComposeResult:
        above = _line("", "", "", ["", "", "Drills", "Drills"], "")
        names = _line("", "Technique", "Band", list(_COLUMNS.values()), "Status")
        yield Static(f"{above}\n{names}", id="progress-columns", markup=False)
        yield self._list

    def row(self, rule: Rule, counts: Counter[str], suggested: bool) -> str:
        mastery = mastery_of(counts)
        numbers = [str(counts[outcome] or "-") for outcome in _COLUMNS]
        return _line(">" * suggested, rule.name, str(rule.band), numbers, "" if mastery is Mastery.NEW else mastery)
