"""The puzzles that a grid may mean, and the choice among them. A true reading nearly always has one solution."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...errors import PuzzleError
from ...genres import GENRES
from ...marks import EMPTY
from ...puzzle import Puzzle
from ...search.deadline import OutOfTimeError
from .. import proof
from ..entry import Entry
from .alphabets import codings_of
from .tables import Table

LEAST_SIDE = 3
"""A smaller board has one solution by chance too often for that to prove a guess."""
_MOST_TRIED = 32
_MOST_RETRIED, _PATIENCE = 2, 10

is_proper = lru_cache(maxsize=2 * _MOST_TRIED)(proof.is_proper)


class TypedReading(NamedTuple):
    puzzle: Puzzle
    table: Table
    guesses: tuple[str, ...]
    needs_proof: bool


def readings_of(tables: Iterable[Table], genre: str | None) -> Iterator[TypedReading]:
    for table in tables:
        is_roomy, cells = min(table.shape) >= LEAST_SIDE, table.cells
        for coding in codings_of(cells, genre, is_roomy) if is_roomy or not table.needs_proof else ():
            puzzle = Puzzle.from_cells(coding.genre, *table.shape, (coding.tokens.get(c.text, EMPTY) for c in cells))
            yield TypedReading(
                puzzle, table, (*table.guesses, *coding.guesses), table.needs_proof or coding.needs_proof
            )


def any_is_proper(readings: Sequence[TypedReading]) -> bool:
    """The literal reading of any board counts, as it did not have to be guessed."""
    telling = (
        each for each in _distinct(readings) if _can_prove(each.puzzle) or (each.puzzle.clues and not each.guesses)
    )
    return any(is_proper(reading.puzzle) for reading in telling)


def chosen_entry(readings: Sequence[TypedReading], line: int) -> Entry | None:
    """None if no reading will do. Raises `PuzzleError`, which says what would settle it, if several will."""
    readings = _distinct(readings)
    likely = [reading for reading in readings if not reading.needs_proof]
    literal = [reading for reading in likely if not reading.guesses]
    try:
        if len(readings) == len(likely) == 1 or (len(literal) == 1 and is_proper(literal[0].puzzle)):
            return _entry((literal or likely)[0], line)
        verdicts = _verdicts(readings)
    except OutOfTimeError:
        if len(likely) == len(literal) == 1:
            return _entry(literal[0], line, "; the time limit was reached before its other readings were tried")
        raise
    if proper := [reading for reading in readings if verdicts[reading.puzzle]]:
        if len(proper) > 1:
            raise _question(proper)
        return _entry(proper[0], line, "; of its readings, only this one has exactly one solution")
    unsettled = [reading for reading in likely if verdicts[reading.puzzle] is None]
    if len(left := unsettled or likely) > 1:
        raise _question(left)
    return _entry(left[0], line) if left else None


def _distinct(readings: Sequence[TypedReading]) -> list[TypedReading]:
    firsts: dict[Puzzle, TypedReading] = {}
    for reading in sorted(readings, key=lambda reading: reading.needs_proof):
        firsts.setdefault(reading.puzzle, reading)
    return list(firsts.values())[:_MOST_TRIED]


def _can_prove(puzzle: Puzzle) -> bool:
    """Where no clue says anything, one solution tells nothing of the genre."""
    return any(clue != "?" for clue in puzzle.clues.values()) and min(puzzle.rows, puzzle.cols) >= LEAST_SIDE


def _verdicts(readings: Sequence[TypedReading]) -> dict[Puzzle, bool | None]:
    verdicts = {reading.puzzle: _can_prove(reading.puzzle) and is_proper(reading.puzzle) for reading in readings}
    unknown = [puzzle for puzzle, verdict in verdicts.items() if verdict is None]
    if not any(verdicts.values()):
        verdicts |= {puzzle: is_proper(puzzle, _PATIENCE) for puzzle in unknown[:_MOST_RETRIED]}
    return verdicts


def _entry(reading: TypedReading, line: int, reason: str = "") -> Entry:
    puzzle, table, genre = reading.puzzle, reading.table, GENRES[reading.puzzle.genre]
    how = f", with {_listed(reading.guesses, 'and')}" if reading.guesses else ""
    said = [f"the grid is read as {genre.name} {puzzle.rows}x{puzzle.cols}{how}{reason}"] if how or reason else []
    marks = table.marks if table.lattice is genre.lattice else ()
    walls = {cell for cell, clue in puzzle.clues.items() if genre.blocks(clue)}
    marks = tuple(mark for mark in marks if mark.kind in genre.mark_kinds and walls.isdisjoint(mark.spots))
    return Entry(line, puzzle, warnings=(*table.warnings, *said), marks=marks)


def _question(readings: Sequence[TypedReading]) -> PuzzleError:
    genres = {reading.puzzle.genre for reading in readings}
    shapes = list(dict.fromkeys(reading.table.shape for reading in readings))
    if len(genres) > 1:
        names = [genre.name for genre in GENRES.values() if genre.id in genres]
        return PuzzleError(f"this grid could be {' or '.join(names)}; say which with --genre")
    if len(shapes) > 1:
        sizes = _listed([f"{rows}x{cols}" for rows, cols in shapes], "or")
        return PuzzleError(f"this grid could be {sizes}; give it a line for each row, under the line 'ROWS COLUMNS'")
    ways = " or with ".join(_listed(reading.guesses, "and") or "its signs as they are" for reading in readings[:2])
    spelling = GENRES[genres.pop()].alphabets[0].expected
    return PuzzleError(f"this grid could be read with {ways}; write its clues as {spelling}, and '-' for no clue")


def _listed(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
