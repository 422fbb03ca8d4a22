"""What a setter allows of the clues that are yet to be placed."""

from collections.abc import Iterable
from typing import NamedTuple

from .errors import PuzzleError
from .genres.genre import Genre
from .marks import Spot

_LISTED = 5


class Theme(NamedTuple):
    values: frozenset[str] = frozenset()
    """The only values that a clue may have. Any, if there are none."""
    empty: frozenset[Spot] = frozenset()
    """The cells that get no clue."""

    def allows(self, genre: Genre, token: str) -> bool:
        return not self.values or genre.clue_value(token) in self.values


ANY = Theme()


def read_values(genre: Genre, values: str | Iterable[str | int]) -> frozenset[str]:
    """From a text such as "1,3", or from a list."""
    words = values.replace(",", " ").split() if isinstance(values, str) else map(str, values)
    found, known = frozenset(word.lower() for word in words), genre.clue_values
    if strange := sorted(found.difference(known)):
        expected = ", ".join(known[:_LISTED]) + (" and so on" if known[_LISTED:] else "")
        raise PuzzleError(f"{strange[0][:20]!r} is not a {genre.name} clue value; expected some of {expected}")
    return found


def mirrored(genre: Genre, token: str, cell: Spot, twin: Spot) -> str:
    """The clue in `cell`, as it looks in that cell's mirror image."""
    headings = {"n": "s", "s": "n"} if twin[0] != cell[0] else {}
    return genre.turn_clue(token, headings | ({"e": "w", "w": "e"} if twin[1] != cell[1] else {}))
