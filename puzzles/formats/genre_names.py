"""The names that the genres go by."""

import re
from collections.abc import Sequence

from ..errors import PuzzleError
from ..genres import GENRES
from .text import Line, quoted

_BETWEEN_WORDS = "[ _-]?"
# Their grids of small numbers or circles would pass for ours.
_LOOKALIKE = re.compile(
    r"\b(sudoku|nurikabe|akari|light up|hashi|bridges|shikaku|fillomino|hitori|numberlink|yin.yang)\b"
)


def _names() -> dict[str, str]:
    return {name: genre.id for genre in GENRES.values() for name in (genre.id, *genre.other_names)}


def genre_id(name: str) -> str:
    """The id for any of a genre's names, in any case."""
    by_letters = {each.replace(" ", ""): genre for each, genre in _names().items()}
    if genre := by_letters.get(re.sub(_BETWEEN_WORDS, "", name.strip().lower())):
        return genre
    raise PuzzleError(f"{quoted(name)} is not a genre that looptutor knows; expected one of {', '.join(GENRES)}")


def named_genres(text: str) -> set[str]:
    any_name = "|".join(_names()).replace(" ", _BETWEEN_WORDS)
    return {genre_id(name) for name in re.findall(rf"\b({any_name})\b", text.lower())}


def titled_genre(titles: Sequence[Line]) -> str | None:
    """The genre that the titles name, if they name just one."""
    text = "\n".join(title.text.lower() for title in titles)
    named = named_genres(text)
    if not named and (other := _LOOKALIKE.search(text)):
        raise PuzzleError(f"the title says {other[0]!r}, which is another genre; if it is not, say which with --genre")
    return named.pop() if len(named) == 1 else None


def check_genre(stated: str, wanted: str | None) -> None:
    """Refuse a text that states another genre than the caller asked for."""
    if wanted not in (None, stated):
        raise PuzzleError(f"this is a {GENRES[stated].name} puzzle, but --genre says {wanted}")
