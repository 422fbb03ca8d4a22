"""A course as rows to choose from: its chapters, with one of them open."""

from math import ceil
from typing import NamedTuple

from ...rules.core.rule import Rule
from ..story.plurals import counted
from .course import Chapter, Course, weekly
from .ledger import Ledger, Mastery
from .practice import by_urgency
from .spacing import DAY

_BARS, _BAR_WIDTH = "▁▂▃▄▅▆▇█", 10


class CourseRow(NamedTuple):
    chapter: Chapter
    rule: Rule | None = None
    """None for the chapter's own row."""


class Overview:
    def __init__(self, course: Course, ledger: Ledger, now: float) -> None:
        self.course, self._ledger, self._now = course, ledger, now
        self._weeks = weekly(ledger, now)
        shaky = (rule for rule in course.lessons if ledger[rule.id].mastery is Mastery.SHAKY)
        self.suggested = next(shaky, None) or course.next_lesson(ledger)
        self.open: Chapter | None = course.chapter_of(self.suggested) if self.suggested else None

    @property
    def rows(self) -> list[CourseRow]:
        return [
            CourseRow(chapter, rule)
            for chapter in self.course.chapters
            for rule in (None, *(chapter.lessons if chapter == self.open else ()))
        ]

    def row_of(self, rule: Rule | None) -> int:
        """Open the chapter of a lesson, and give its row."""
        if rule is None:
            return 0
        self.open = self.course.chapter_of(rule)
        return self.rows.index(CourseRow(self.open, rule))

    def toggle(self, chapter: Chapter) -> int:
        """Open or close a chapter, and give its row."""
        self.open = None if chapter == self.open else chapter
        return self.rows.index(CourseRow(chapter))

    @property
    def summary(self) -> str:
        learnt = sum(chapter.learnt(self._ledger) for chapter in self.course.chapters)
        begun = sum(chapter.mastery(self._ledger) > 0 for chapter in self.course.chapters)
        parts = (begun, "chapter", "begun"), (learnt, "technique", "learnt")
        return ", ".join(f"{counted(count, noun)} {state}" for count, noun, state in parts if count)

    @property
    def advice(self) -> str:
        if self.suggested is None:
            return "You have taken this whole course. Try a harder puzzle."
        is_shaky = self._ledger[self.suggested.id].mastery is Mastery.SHAKY
        why = "Lately you miss it more than you find it." if is_shaky else "It is next in the course."
        return f"> Suggested: {self.suggested.name}. {why}"

    def lesson_line(self, row: CourseRow) -> str:
        if row.rule is None:
            learnt = row.chapter.learnt(self._ledger)
            count = (
                f"{learnt} of {len(row.chapter.lessons)} learnt"
                if learnt
                else counted(len(row.chapter.lessons), "lesson")
            )
            return f"{self._chapter_name(row.chapter):<30}{count}"
        return f"{self._lesson_name(row.rule):<33}{row.rule.band:<7}{self._status(row.rule)}"

    def progress_line(self, row: CourseRow) -> str:
        if row.rule is None:
            shares = [row.chapter.mastery(week) for week in self._weeks]
            filled, change = round(shares[-1] * _BAR_WIDTH), round(100 * (shares[-1] - shares[-2]))
            bar = f"{'█' * filled}{'░' * (_BAR_WIDTH - filled)} {shares[-1]:>4.0%}"
            trend = "".join(_BARS[round(share * (len(_BARS) - 1))] for share in shares) if any(shares) else ""
            return f"{self._chapter_name(row.chapter):<33}{bar}   {trend} {f'{change:+} this week' if change else ''}"
        standing = self._ledger[row.rule.id]
        found = sum(outing.was_found for outing in standing.tries)
        tries = f"{found} of {len(standing.tries)} found" if standing.tries else ""
        return f"{self._lesson_name(row.rule):<33}{self._status(row.rule):<8}{tries:<17}{self._when(row.rule)}"

    def _chapter_name(self, chapter: Chapter) -> str:
        return f"{'-' if chapter == self.open else '+'} {chapter.name[:27]}"

    def _lesson_name(self, rule: Rule) -> str:
        return f" {'>' if rule is self.suggested else ' '}{rule.name[:30]}"

    def _status(self, rule: Rule) -> str:
        standing = self._ledger[rule.id]
        if standing.mastery is not Mastery.NEW:
            return standing.mastery
        return "seen" if standing.counts else ""

    def _when(self, rule: Rule) -> str:
        if rule not in by_urgency(self.course, self._ledger):
            return ""
        days = ceil((self._ledger[rule.id].due - self._now) / DAY)
        return f"due in {counted(days, 'day')}" if days > 0 else "due now"
