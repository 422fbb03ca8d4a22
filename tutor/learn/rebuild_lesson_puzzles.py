"""Writes each lesson's puzzle afresh: `python -m looptutor.tutor.learn.rebuild_lesson_puzzles`.

A lesson's puzzle needs its technique, and no later one. A whole puzzle is best: one of our own that happens to fit, or
a new one. Where the techniques so far finish none, some marks come with the puzzle. A technique
that others can always replace gets a puzzle that at least uses it. One that only makes notes may have none yet.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact, Truth, is_mark
from ...puzzles.genres import GENRES
from ...puzzles.library import library
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band, Rule
from ...solver.calls import generate
from ...solver.engine.engine import Engine
from ...solver.engine.notes import with_used_notes
from ...solver.generator.target import is_shortcut
from ...solver.proof.verdict import verdict_of
from .course import Course
from .drills import LESSON_PUZZLES, Drill, bundled, bundled_for, bundled_line

_LARGEST, _STRAY_TRIES = 64, 40
_SECONDS, _MOST_GIVEN = 3, 0.85


def uses(rule: Rule, met: Registry, board: Board, start: list[Fact]) -> bool:
    """Whether the techniques met finish it, and this is one of those that they take."""
    engine = Engine(board, met, start)
    return any(step.rule is rule for step in with_used_notes(list(engine.run()))) and engine.finished


def needs(rule: Rule, met: Registry, board: Board, start: list[Fact]) -> bool:
    """The others cannot finish it. That is too much to ask of a shortcut."""
    engine = Engine(board, met.without(rule.id), start)
    list(engine.run())
    return not engine.finished or is_shortcut(rule, met)


def given_marks(met: Registry, board: Board, start: list[Fact]) -> list[Fact]:
    """`start`, and wherever the techniques met stall, the marks of the easiest other step."""
    engine, given = Engine(board, met, start), list(start)
    while list(engine.run()) or not engine.finished:
        if not engine.finished:
            steps = Engine(board, built_in_rules(), engine.position.trail).run()
            marks = next(marks for step in steps if (marks := [f for f in step.finds if is_mark(board, f)]))
            given += marks
            for mark in marks:
                engine.position.add(mark)
    return given


def stray_marks(met: Registry, board: Board, rng: Random) -> list[Fact]:
    """Wherever the techniques met stall, a true mark from anywhere. That leads to other stalls than the usual ones."""
    engine, given, truth = Engine(board, met), list[Fact](), Truth(board, verdict_of(board).answers[0])
    while not engine.finished:
        if offers := engine.offers():
            engine.rush(offers)
        else:
            place = rng.choice(engine.position.undecided())
            given.append(place if place in truth else -place)
            engine.position.add(given[-1])
    return given


def lesson_needed(course: Course, puzzle: Puzzle) -> Rule | None:
    """The first lesson after which the direct techniques finish it."""
    board, facts = Board(puzzle), list[Fact]()
    for rule in (rule for rule in course.lessons if rule.kind == "direct"):
        engine = Engine(board, course.only(course.up_to(rule.id)), facts)
        while not engine.finished and (offers := engine.offers()):
            engine.rush(offers)
        if engine.finished:
            return rule
        facts = engine.position.trail
    return None


def candidates(course: Course, rule: Rule, fitting: list[Puzzle]) -> Iterator[tuple[Board, list[Fact]]]:
    met, drills = course.only(course.up_to(rule.id)), bundled_for(rule.id, course.genre)
    for old in bundled_for(rule.id, course.genre, LESSON_PUZZLES):
        if not old.facts:
            yield old.board, []
    yield from (
        (Board(puzzle), []) for puzzle in (*fitting, *(drill.puzzle for drill in drills if _is_small(drill.puzzle)))
    )
    for seed, side in enumerate((5, 6) if rule.band < Band.HARD else (6, 7)):
        with suppress(PuzzleError):
            yield Board(generate(course.genre, side, needs=rule.id, seed=seed, rules=met, timeout=_SECONDS)), []
    starts = [(drill.board, start) for drill in drills for start in ([], list(drill.facts))]
    part_solved = [(board, given_marks(met, board, start)) for board, start in starts]
    for board, given in sorted(part_solved, key=lambda pair: len(pair[1]) + len(pair[0].markable) / 2):
        if len(given) <= _MOST_GIVEN * len(board.markable):
            yield board, given
    rng = Random(rule.id)
    hardest = [p for p, band in library() if (p.genre, band) == (course.genre, "expert") and _is_small(p)]
    for _ in range(_STRAY_TRIES):
        board = Board(rng.choice([*hardest, *(drill.puzzle for drill in drills)]))
        yield board, stray_marks(met, board, rng)


def _is_small(puzzle: Puzzle) -> bool:
    return puzzle.rows * puzzle.cols <= _LARGEST


def puzzles_of(course: Course) -> Iterator[Drill]:
    ours = {*(puzzle for puzzle, _ in library()), *(drill.puzzle for drills in bundled().values() for drill in drills)}
    small = sorted(
        (p for p in ours if p.genre == course.genre and _is_small(p)), key=lambda p: (p.rows * p.cols, p.grid)
    )
    first_solved = [(lesson_needed(course, puzzle), puzzle) for puzzle in small]
    used: set[Puzzle] = set()
    for rule in course.lessons[1:]:
        met = course.only(course.up_to(rule.id))
        best: tuple[Board, list[Fact]] | None = None
        for board, start in candidates(course, rule, [puzzle for needed, puzzle in first_solved if needed is rule]):
            if board.puzzle not in used and uses(rule, met, board, start):
                best = best or (board, start)
                if needs(rule, met, board, start):
                    best = board, start
                    break
        print(f"{rule.id}, {course.genre}: {f'{len(best[1])} marks given' if best else 'none'}", file=sys.stderr)
        if best:
            used.add(best[0].puzzle)
            yield Drill.at(rule, *best)


def main() -> None:
    lines = [bundled_line(drill) for genre in GENRES for drill in puzzles_of(Course(genre))]
    Path(__file__).with_name(LESSON_PUZZLES).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
