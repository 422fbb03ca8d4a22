"""How the cells of a text grid are spelled, and which genre a spelling belongs to."""

from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from ...errors import PuzzleError
from ...genres import GENRES
from ...genres.spelling import Alphabet
from ...marks import EMPTY
from ..text import quoted

BLANK_SIGNS = frozenset("-._·・–—−‐ー")


class Cell(NamedTuple):
    text: str
    line: int
    column: int


class _Candidate(NamedTuple):
    genre: str
    alphabet: Alphabet


def _candidates() -> list[_Candidate]:
    return [_Candidate(genre.id, alphabet) for genre in GENRES.values() for alphabet in genre.alphabets]


def long_clues() -> str:
    """A pattern for every clue that is typed as several characters."""
    return "|".join(alphabet.long_clue for _, alphabet in _candidates() if alphabet.long_clue)


def is_cell(text: str) -> bool:
    """Whether some genre can spell this."""
    return text in BLANK_SIGNS or any(alphabet.clue(text.lower()) for _, alphabet in _candidates())


def read_cells(cells: Sequence[Cell], genre: str | None) -> tuple[str, list[str]]:
    """The one genre that can spell all the cells, and their tokens."""
    fitting = [candidate for candidate in _candidates() if genre in (None, candidate.genre)]
    for cell in cells:
        if cell.text and cell.text not in BLANK_SIGNS:
            fitting = [each for each in fitting if each.alphabet.clue(cell.text.lower())] or _refuse(cell, fitting)
    genres = list(dict.fromkeys(candidate.genre for candidate in fitting))
    if len(genres) > 1:
        names = " or ".join(GENRES[genre].name for genre in genres)
        raise PuzzleError(f"this grid could be {names}; say which with --genre")
    return genres[0], [fitting[0].alphabet.clue(cell.text.lower()) or EMPTY for cell in cells]


def _refuse(cell: Cell, fitting: Sequence[_Candidate]) -> NoReturn:
    spellings = {genre: alphabet.expected for genre, alphabet in reversed(fitting)}
    expected = ", ".join(f"{spellings[id_]} ({genre.name})" for id_, genre in GENRES.items() if id_ in spellings)
    raise PuzzleError(
        f"line {cell.line}, column {cell.column}: found {quoted(cell.text)}; expected {expected}, or '-' for no clue"
    )
