"""The best next thing for a learner to do."""

from typing import Literal, NamedTuple

from ...rules.core.rule import Rule
from ..story.plurals import counted
from .course import Course
from .drills import LESSON_PUZZLES, Drill, bundled_for
from .ledger import Ledger
from .practice import due
from .spacing import DAY

_REST = DAY / 2
"""After a round of practice, the path leaves it alone for so long."""


class PathStep(NamedTuple):
    kind: Literal["lesson", "puzzle", "practice", "level"]
    """`level` is a puzzle at the learner's level, once the course is done."""
    label: str
    about: str
    rule: Rule | None = None
    puzzle: Drill | None = None


def next_step(course: Course, ledger: Ledger, now: float) -> PathStep:
    """The puzzle of the lesson just taken; else practice, if any is due; else the next lesson."""
    met, lesson = course.met(ledger), course.next_lesson(ledger)
    taught, practised = ledger.latest("taught", course.genre), ledger.latest("practised", course.genre)
    latest = taught.rule_id if taught else ""
    if not ledger.latest("played", course.genre, latest) and course.up_to(latest) <= met:
        for rule in (rule for rule in course.lessons if rule.id == latest):
            for puzzle in bundled_for(rule.id, course.genre, LESSON_PUZZLES):
                about = f'A small puzzle that needs "{rule.name}", and only techniques that you have met.'
                return PathStep("puzzle", "A puzzle to try it in", about, rule, puzzle)
    if (waiting := due(course, ledger, now)) and now - ((practised and practised.at) or 0) > _REST:
        about = "A few mixed positions, to keep what you have learnt."
        return PathStep("practice", f"Practise {counted(len(waiting), 'technique')}", about)
    if lesson is None:
        return PathStep("level", "A puzzle at your level", "You have taken every lesson of this course.")
    chapter = course.chapter_of(lesson)
    place = f"Lesson {chapter.lessons.index(lesson) + 1} of {len(chapter.lessons)}"
    return PathStep("lesson", lesson.name, f'{place} in the chapter "{chapter.name}". {lesson.summary}', lesson)
