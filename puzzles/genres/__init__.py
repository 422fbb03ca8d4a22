"""The genres, by id. Shared code reads `GENRES` each time it is needed, so a genre can be added at any time."""

from .genre import Genre
from .masyu import Masyu
from .slitherlink import Slitherlink
from .yajilin import Yajilin

GENRES: dict[str, Genre] = {genre.id: genre for genre in (Slitherlink(), Masyu(), Yajilin())}
