"""Writes each lesson's puzzle afresh: `python -m looptutor.tutor.learn.rebuild_lesson_puzzles`.

A lesson's puzzle is a whole one that needs its technique and no later one, and is none of its drills: one
that takes the board of a spare drill removes that drill. A technique that
others can always replace gets a puzzle that at least uses it. One that only makes notes may have none.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact
from ...puzzles.genres import GENRES
from ...puzzles.library import library
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ...solver.calls import generate
from ...solver.engine.engine import Engine
from ...solver.engine.notes import with_used_notes
from ...solver.generator.target import is_shortcut
from .course import Course
from .drills import DRILLS, LESSON_PUZZLES, Drill, bundled, bundled_for, bundled_line

_LARGEST, _SECONDS, _FIRST_SEED, _DRILLS_KEPT = 64, 3, 500, 5


def uses(rule: Rule, met: Registry, board: Board) -> bool:
    """Whether the techniques met finish it, and this is one of those that they take."""
    engine = Engine(board, met)
    return any(step.rule is rule for step in with_used_notes(list(engine.run()))) and engine.finished


def needs(rule: Rule, met: Registry, board: Board) -> bool:
    """The others cannot finish it. That is too much to ask of a shortcut."""
    engine = Engine(board, met.without(rule.id))
    list(engine.run())
    return not engine.finished or is_shortcut(rule, met)


def lesson_needed(course: Course, puzzle: Puzzle) -> Rule | None:
    """The first lesson after which the direct techniques finish it."""
    board, facts = Board(puzzle), list[Fact]()
    for rule in (rule for rule in course.path if rule.kind == "direct"):
        engine = Engine(board, course.only(course.up_to(rule.id)), facts)
        while not engine.finished and (offers := engine.offers()):
            engine.rush(offers)
        if engine.finished:
            return rule
        facts = engine.position.trail
    return None


def candidates(course: Course, rule: Rule, fitting: list[Puzzle]) -> Iterator[Puzzle]:
    yield from (old.puzzle for old in bundled_for(rule.id, course.genre, LESSON_PUZZLES) if not old.facts)
    yield from fitting
    yield from spare_boards(rule, course.genre)
    met = course.only(course.up_to(rule.id))
    for seed, side in enumerate((5, 6) if rule.band < Band.HARD else (6, 7), _FIRST_SEED):
        with suppress(PuzzleError):
            yield generate(course.genre, side, needs=rule.id, seed=seed, rules=met, timeout=_SECONDS)


def spare_boards(rule: Rule, genre: str) -> list[Puzzle]:
    drills = bundled_for(rule.id, genre)
    is_plenty = rule.band > Band.EASY and len(drills) > _DRILLS_KEPT
    return [drill.puzzle for drill in reversed(drills) if is_plenty and _is_small(drill.puzzle)]


def _is_small(puzzle: Puzzle) -> bool:
    return puzzle.rows * puzzle.cols <= _LARGEST


def puzzles_of(course: Course) -> Iterator[Drill]:
    ours = {*(puzzle for puzzle, _ in library()), *(drill.puzzle for drills in bundled().values() for drill in drills)}
    small = sorted(
        (p for p in ours if p.genre == course.genre and _is_small(p)), key=lambda p: (p.rows * p.cols, p.grid)
    )
    first_solved = [(lesson_needed(course, puzzle), puzzle) for puzzle in small]
    used: set[Puzzle] = set()
    for rule in course.path:
        met, best = course.only(course.up_to(rule.id)), None
        if rule.band == Band.EASY:  # a beginner would know the board of any recent lesson
            used.update(drill.puzzle for drill in bundled_for(rule.id, course.genre))
        taken = used.union(drill.puzzle for drill in bundled_for(rule.id, course.genre))
        taken -= set(spare_boards(rule, course.genre)) - used
        for puzzle in candidates(course, rule, [puzzle for needed, puzzle in first_solved if needed is rule]):
            if puzzle not in taken and uses(rule, met, board := Board(puzzle)):
                best = best or board
                if needs(rule, met, board):
                    best = board
                    break
        print(f"{rule.id}, {course.genre}: {'found' if best else 'none'}", file=sys.stderr)
        if best:
            used.add(best.puzzle)
            yield Drill.at(rule, best, ())


def write(puzzles: list[Drill]) -> None:
    taken = {(puzzle.rule_id, puzzle.url) for puzzle in puzzles}
    drills = [drill for each in bundled().values() for drill in each if (drill.rule_id, drill.url) not in taken]
    for name, kept in ((LESSON_PUZZLES, puzzles), (DRILLS, drills)):
        Path(__file__).with_name(name).write_text("".join(map(bundled_line, kept)), "utf-8")


def main() -> None:
    write([puzzle for genre in GENRES for puzzle in puzzles_of(Course(genre))])


if __name__ == "__main__":
    main()
