"""A set of different puzzles from one seed."""

from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import count
from typing import NamedTuple

from ...puzzles.puzzle import Puzzle
from ...rules.plugins.loading import RuleChoice
from ..grading import Grade
from ..parallel.batch import ordered_map
from .request import GenerationError, Request
from .setter import generate

_MOST_REPEATS = 60


class Made(NamedTuple):
    """What is kept of a generated puzzle: small enough to pass between processes."""

    puzzle: Puzzle
    grade: Grade
    number: int


def series(
    request: Request,
    seed: int,
    wanted: int,
    choice: RuleChoice,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
) -> Generator[Made, None, None]:
    """The seed's first `wanted` puzzles, skipping any that is an earlier one turned or mirrored."""
    seen: set[Puzzle] = set()
    numbers, repeats = count(1), 0
    while missing := wanted - len(seen):
        batch = (next(numbers) for _ in range(missing))
        with closing(ordered_map(partial(_make, request, seed, choice), batch, jobs, scheduler, timeout)) as results:
            for made in results:
                canonical = made.puzzle.turned(made.puzzle.canonical_turn())
                repeats = repeats + 1 if canonical in seen else 0
                if repeats > _MOST_REPEATS:
                    raise GenerationError(f"found only {len(seen)} different puzzles of this kind; try a larger --size")
                if not repeats:
                    seen.add(canonical)
                    yield made


def _make(request: Request, seed: int, choice: RuleChoice, number: int) -> Made:
    explanation = generate(request, seed, number, choice.load().rules).explanation
    assert explanation.grade, "a generated puzzle has one solution"
    return Made(explanation.puzzle, explanation.grade, number)
