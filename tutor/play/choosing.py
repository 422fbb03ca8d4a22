"""Which puzzle to offer a player."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import to_mark
from ...puzzles.library import library
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ...solver.engine.engine import Engine
from ...solver.engine.notes import with_used_notes
from ...solver.generator.request import Request
from ..learn.course import Course
from ..learn.drills import Drill
from ..learn.ledger import Ledger
from .game import Game

Unplayed = Callable[[list[Puzzle]], list[Puzzle]]
"""Keeps the puzzles that the player has not begun."""

SIDES = (5, 6, 7, 8, 10, 12, 15, 20, 25, 30)
USUAL_SIDE = 7
BANDS = [band for band in Band if band < Band.EXTREME]
_STRETCH = 0.5
_ENOUGH_TO_KNOW = 3
"""How many of a band's lessons make it the player's level."""


class PuzzleChoice(NamedTuple):
    """A puzzle to find or make."""

    request: Request
    rules: Registry | None = None
    """The only techniques that it may need, if not all."""


def choice_for(course: Course, ledger: Ledger, side: int, band: Band | None, needs: Rule | None) -> PuzzleChoice:
    """With no `band`, at the player's level: by their rating, and the techniques that they have met."""
    rule_id = needs.id if needs else None
    if band:
        return PuzzleChoice(Request(course.genre, side, side, max(band, needs.band) if needs else band, needs=rule_id))
    met = course.met(ledger) | (course.up_to(needs.id) if needs else set[str]())
    met |= {rule.id for rule in course.lessons if rule.band == Band.EASY and rule.effort <= 1 and not rule.is_pattern}
    met |= {rule.id for rule in course.lessons if rule.obvious}
    rating = ledger.ratings[course.genre]
    reach = rating.value + _STRETCH if rating.results else inf
    known = [rule.band for rule in course.path if rule.id in met and course.level_of(rule) <= reach]
    level = max((band for band in BANDS if known.count(band) >= _ENOUGH_TO_KNOW), default=Band.EASY)
    request = Request(course.genre, side, side, level, needs=rule_id)
    return PuzzleChoice(replace(request, band=needs.band) if needs else request, course.only(met))


def side_for(rating: float) -> int:
    return 6 if rating < 2 else 7 if rating < 3.5 else 8 if rating < 5 else 10


def in_stock(request: Request, unplayed: Unplayed) -> list[Puzzle]:
    """Those in the library of the genre, size and band."""
    wanted = (request.genre, request.rows, request.cols, str(request.band))
    return unplayed([puzzle for puzzle, band in library() if (puzzle.genre, puzzle.rows, puzzle.cols, band) == wanted])


def meets(puzzle: Puzzle, choice: PuzzleChoice, rules: Registry) -> bool:
    """Whether the chosen techniques finish it, and use the one that it should need."""
    engine = Engine(Board(puzzle), (choice.rules or rules).up_to(choice.request.band))
    used = {step.rule.id for step in with_used_notes(list(engine.run()))}
    return engine.finished and choice.request.needs in (None, *used)


def lesson_game(drill: Drill) -> Game:
    return Game(drill.puzzle, (to_mark(drill.board, fact) for fact in drill.facts), drill.rule_id)
