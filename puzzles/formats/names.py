"""The names that the genres go by."""

from ..errors import PuzzleError
from ..genres import GENRES
from .text import quoted

GENRE_BY_NAME = {name: genre.id for genre in GENRES.values() for name in (genre.id, genre.name.lower())} | {
    "slither": "slitherlink",
    "mashu": "masyu",
    "pearl": "masyu",
    "yajirin": "yajilin",
}


def genre_id(name: str) -> str:
    """The id for a genre's id, name or puzz.link name, in any case."""
    if genre := GENRE_BY_NAME.get(name.strip().lower()):
        return genre
    raise PuzzleError(f"{quoted(name)} is not a genre that looptutor knows; expected one of {', '.join(GENRES)}")


def check_genre(stated: str, wanted: str | None) -> None:
    """Refuse a text that states another genre than the caller asked for."""
    if wanted not in (None, stated):
        raise PuzzleError(f"this is a {GENRES[stated].name} puzzle, but --genre says {wanted}")
