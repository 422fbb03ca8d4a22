"""The genres, by id."""

from .genre import Genre
from .masyu import Masyu
from .slitherlink import Slitherlink
from .yajilin import Yajilin

GENRES: dict[str, Genre] = {genre.id: genre for genre in (Slitherlink(), Masyu(), Yajilin())}
