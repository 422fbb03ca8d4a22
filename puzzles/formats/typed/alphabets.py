"""How the cells of a text grid are spelled, and which genre a spelling belongs to."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from ...errors import PuzzleError
from ...genres import GENRES
from ...puzzle import EMPTY
from ..text import quoted

BLANK_SIGNS = frozenset("-._·・–—−‐ー")
_HEADINGS = {sign: signs[0] for signs in ("nu^↑⬆⇧▲", "er>→➡⇨▶", "sdv↓⬇⇩▼", "wl<←⬅⇦◀") for sign in signs}
_SIGN = f"[{re.escape(''.join(_HEADINGS))}]"
ARROW = re.compile(f"([0-9]{{1,4}})({_SIGN})|({_SIGN})([0-9]{{1,4}})")
_PEARLS = {sign: signs[0] for signs in ("w○◯〇⚪", "b●⬤⚫") for sign in signs}


class Cell(NamedTuple):
    text: str
    line: int
    column: int


class Alphabet(NamedTuple):
    genre: str
    expected: str
    clue: Callable[[str], str | None]
    """The token for a spelling in lower case, or None if this alphabet lacks it."""


def _yajilin_clue(text: str) -> str | None:
    if arrow := ARROW.fullmatch(text.replace(" ", "")):
        return f"{int(arrow[1] or arrow[4])}{_HEADINGS[arrow[2] or arrow[3]]}"
    return "?" if text in ("?", "x", "@") else None


ALPHABETS = (
    Alphabet("slitherlink", "0 to 4", {digit: digit for digit in "01234?"}.get),
    Alphabet("masyu", "w or b", _PEARLS.get),
    Alphabet("masyu", "1 or 2", {"1": "w", "2": "b"}.get),
    Alphabet("yajilin", "an arrow such as 2n", _yajilin_clue),
)


def is_cell(text: str) -> bool:
    """Whether some genre can spell this."""
    return text in BLANK_SIGNS or any(alphabet.clue(text.lower()) for alphabet in ALPHABETS)


def read_cells(cells: Sequence[Cell], genre: str | None) -> tuple[str, list[str]]:
    """The one genre that can spell all the cells, and their tokens."""
    fitting = [alphabet for alphabet in ALPHABETS if genre in (None, alphabet.genre)]
    for cell in cells:
        if cell.text and cell.text not in BLANK_SIGNS:
            fitting = [alphabet for alphabet in fitting if alphabet.clue(cell.text.lower())] or _refuse(cell, fitting)
    genres = list(dict.fromkeys(alphabet.genre for alphabet in fitting))
    if len(genres) > 1:
        names = " or ".join(GENRES[genre].name for genre in genres)
        raise PuzzleError(f"this grid could be {names}; say which with --genre")
    return genres[0], [fitting[0].clue(cell.text.lower()) or EMPTY for cell in cells]


def _refuse(cell: Cell, fitting: Sequence[Alphabet]) -> NoReturn:
    spellings = {alphabet.genre: alphabet.expected for alphabet in reversed(fitting)}
    expected = ", ".join(f"{spellings[id_]} ({genre.name})" for id_, genre in GENRES.items() if id_ in spellings)
    raise PuzzleError(
        f"line {cell.line}, column {cell.column}: found {quoted(cell.text)}; expected {expected}, or '-' for no clue"
    )
