"""The best next thing for a learner to do."""

from typing import Literal, NamedTuple

from ...rules.core.rule import Rule
from ..story.plurals import counted
from .course import Course
from .dates import day_of
from .drills import LESSON_PUZZLES, Drill, bundled_for
from .first_loop import FIRST_LOOPS
from .ledger import Ledger
from .practice import due

_LESSONS_TO_A_PUZZLE = 2


class PathStep(NamedTuple):
    kind: Literal["first-loop", "placement", "lesson", "puzzle", "practice", "level"]
    """`puzzle` is a lesson's own, and `level` any at the learner's level."""
    label: str
    about: str
    rule: Rule | None = None
    puzzle: Drill | None = None


def next_step(course: Course, ledger: Ledger, now: float) -> PathStep:
    """A start that suits them; the puzzle of the lesson just taken; practice, if any is due; or the next lesson."""
    genre, lesson = course.genre, course.next_lesson(ledger)
    if start := _start(course, ledger):
        return start
    if puzzle := _lesson_puzzle(course, ledger):
        return puzzle
    practised = ledger.latest("practised", genre)
    if (waiting := due(course, ledger, now)) and not (practised and practised.day == day_of(now)):
        about = "A few mixed positions, to keep what you have learnt."
        return PathStep("practice", f"Practise {counted(len(waiting), 'technique')}", about)
    if lesson is None or ledger.lessons_since_a_puzzle[genre] >= _LESSONS_TO_A_PUZZLE:
        return PathStep("level", "A puzzle at your level", "It needs only techniques that you have met.")
    lessons = [rule for rule in course.chapter_of(lesson).lessons if rule in course.path]
    place = f'Lesson {lessons.index(lesson) + 1} of {len(lessons)} in the chapter "{lesson.family_name}".'
    return PathStep("lesson", lesson.name, f"{place} {lesson.summary}", lesson)


def _start(course: Course, ledger: Ledger) -> PathStep | None:
    genre = course.genre
    if any(ledger.latest(credit, genre) for credit in ("first-loop", "placed", "taught")):
        return None
    if ledger.latest("solved", genre):
        return PathStep("placement", "Find your level", "You have played before. Eight positions show where to start.")
    if any(ledger[rule.id].is_taught for rule in course.path if rule.genres == (genre,)):
        return None
    about = "Draw a whole loop on a tiny board, with a guide."
    return PathStep("first-loop", "Your first loop", about) if genre in FIRST_LOOPS else None


def _lesson_puzzle(course: Course, ledger: Ledger) -> PathStep | None:
    taught = ledger.latest("taught", course.genre)
    rule = next((rule for rule in course.lessons if taught and rule.id == taught.rule_id), None)
    if not rule or ledger.latest("played", course.genre, rule.id) or not course.up_to(rule.id) <= course.met(ledger):
        return None
    about = f'A small puzzle that needs "{rule.name}", and only techniques that you have met.'
    puzzles = bundled_for(rule.id, course.genre, LESSON_PUZZLES)
    return PathStep("puzzle", "A puzzle to try it in", about, rule, puzzles[0]) if puzzles else None
