"""A puzzle's difficulty is the rules it needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import exp, floor, fsum, log, prod, sqrt
from typing import NamedTuple

from ..puzzles.genres import GENRES
from ..puzzles.genres.genre import Genre, Weights
from ..puzzles.puzzle import Puzzle
from ..rules.core.deduction import Step, load_of
from ..rules.core.rule import ROUTINE, Band

_NOTE, _CLOSING = 1.5, 0.2
_USUAL_DENSITY, _USUAL_VARIETY = 0.4, 16
"""These only keep the scores of the genres on one scale."""
LEVELS = range(1, 11)


@dataclass(frozen=True)
class Grade:
    band: Band
    score: float
    rules: dict[str, int]
    """How often each rule fired, by id, easiest first."""
    search_nodes: int
    level: int = LEVELS[0]
    """From 1 to 10. Unlike the score, it compares across genres and sizes."""

    @property
    def label(self) -> str:
        return f"{self.band}, level {self.level}"


class Rank(NamedTuple):
    """Sorts puzzles of any genre and size, easiest first."""

    level: int
    band: Band
    exact_level: float


def rank_of(puzzle: Puzzle, grade: Grade) -> Rank:
    return Rank(grade.level, grade.band, exact_level(puzzle.genre, grade.score, puzzle.rows * puzzle.cols))


def effort(step: Step, weights: Weights = Genre.score_weights) -> float:
    """How hard the step is to see. It counts for less where there were many steps as easy to be found."""
    rule = step.rule
    if rule.makes_notes:
        return _NOTE
    weight = min(rule.effort, 1) * weights.easy if rule.effort < 3 else rule.effort + 3
    if rule.closes_early:  # people see a loop close sooner than its place in the order suggests
        weight *= _CLOSING
    inside = load_of(step.cases) / 2 + step.nodes / 10 if step.cases else 0
    # Square roots and products are exact to the last bit on every machine; powers are not.
    return (weight + inside) / prod([sqrt(sqrt(sqrt(step.choices)))] * weights.scarcity)


def score(puzzle: Puzzle, steps: Sequence[Step], weights: Weights) -> float:
    total = fsum(effort(step, weights) for step in steps if step.rule.effort != ROUTINE)
    if weights.early_stall:
        total *= 1 - weights.early_stall * _share_before_stall(steps)
    if weights.density:
        total *= sqrt(len(puzzle.clues) / (puzzle.rows * puzzle.cols) / _USUAL_DENSITY)
    if weights.variety:
        total *= sqrt(len({step.rule for step in steps}) / _USUAL_VARIETY)
    return round(total, 1)


def exact_level(genre: str, score: float, cells: int) -> float:
    """The level before it is rounded, and held to the range of 1 to 10."""
    line = GENRES[genre].level_line
    return line.base + line.score * log(1 + score) + line.area * log(cells)


def score_for(genre: str, level: float, cells: int) -> float:
    """The inverse of `exact_level`."""
    line = GENRES[genre].level_line
    return exp((level - line.base - line.area * log(cells)) / line.score) - 1


def whole_level(exact: float) -> int:
    return min(max(floor(exact + 0.5), LEVELS[0]), LEVELS[-1])


def grade_steps(puzzle: Puzzle, steps: Sequence[Step]) -> Grade:
    rules = sorted((step.rule for step in steps), key=lambda rule: (rule.band, rule.effort, rule.id))
    points = score(puzzle, steps, GENRES[puzzle.genre].score_weights)
    return Grade(
        band=max((rule.band for rule in rules), default=Band.EASY),
        score=points,
        rules=dict(Counter(rule.id for rule in rules)),
        search_nodes=sum(step.nodes for step in steps),
        level=whole_level(exact_level(puzzle.genre, points, puzzle.rows * puzzle.cols)),
    )


def _share_before_stall(steps: Sequence[Step]) -> float:
    """Of all the marks, those found before the easy techniques first stall."""
    marking = [step for step in steps if not step.rule.makes_notes]
    easy = takewhile(lambda step: step.rule.band == Band.EASY, marking)
    return sum(len(step.finds) for step in easy) / max(1, sum(len(step.finds) for step in marking))
