"""Grading and generating as one call each, for programs. The commands and the app use the parts beneath."""

import secrets
from collections.abc import Iterable
from typing import Literal

from ..puzzles.errors import PuzzleError
from ..puzzles.formats.genre_names import genre_id
from ..puzzles.genres import GENRES
from ..puzzles.puzzle import Puzzle
from ..puzzles.search.deadline import time_limit
from ..puzzles.theme import Theme, read_values
from ..rules.core.registry import Registry, built_in_rules
from ..rules.core.rule import Band
from .explanation import explain
from .generator import setter
from .generator.layout import read_layout
from .generator.request import Request, band_for
from .grading import Grade

_WHY_UNGRADED = {
    "none": "it has no solution",
    "many": "it has several solutions",
    "unknown": "its solutions could not be counted within the work budget",
    "unique": "these techniques do not finish it",
}


def grade(puzzle: Puzzle, *, rules: Registry | None = None, timeout: float | None = None) -> Grade:
    """The band, the level and the score. Raises `PuzzleError` unless the steps reach the only solution in time."""
    explanation = explain(puzzle, rules and rules.assuming_unique(False), timeout=timeout)
    if explanation.grade is None:
        why = "the time limit was reached" if explanation.timed_out else _WHY_UNGRADED[explanation.verdict.status]
        raise PuzzleError(f"the puzzle has no grade: {why}")
    return explanation.grade


def generate(
    genre: str,
    size: int | tuple[int, int] | None = None,
    band: Band | Literal["easy", "medium", "hard", "expert"] | None = None,
    *,
    seed: int | None = None,
    symmetry: Literal["none", "rotational", "mirror", "both"] | None = None,
    level: int | range | None = None,
    clues: str | Iterable[str | int] = (),
    clue_share: float | None = None,
    needs: str | None = None,
    layout: str | None = None,
    rules: Registry | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """A new puzzle with one solution and exactly this band. A seed gives the same one as `looptutor generate`.

    `size` is a side, or rows and columns: by default 10. `band` is by default medium, or that of the technique it
    `needs`. `layout` is a text grid with `#` in exactly the cells that get a clue, and `.` in the others. It gives the
    size, and with no `band` any up to expert will do. So too with a `level`, or a range of which any will do.
    `clues` are the only values that a clue may have, such as "1,3". Slitherlink's usual `symmetry` is rotational.
    Raises `PuzzleError` for a bad request, and `GenerationError` when the work budget or the time runs out.
    """
    rules = rules or built_in_rules()
    shape, cells = (size, size) if isinstance(size, int) else size, None
    if layout is not None:
        rows, cols, cells = read_layout(layout)
        if shape and tuple(shape) != (rows, cols):
            raise PuzzleError(f"the layout is {rows}x{cols}, but the size is {shape[0]}x{shape[1]}")
        shape = rows, cols
    rows, cols = shape or (10, 10)
    any_band = band is None and (cells is not None or level is not None)
    aim = band_for(band, needs, rules)
    theme = Theme(read_values(GENRES[genre := genre_id(genre)], clues))
    request = Request(genre, rows, cols, aim, symmetry, clue_share, needs, any_band, cells, level, theme)
    with time_limit(timeout):
        return setter.generate(request, secrets.randbits(64) if seed is None else seed, rules=rules).puzzle
