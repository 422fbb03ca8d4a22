"""The key that a set of pictures needs."""

from collections.abc import Sequence

from ...puzzles.facts import is_mark, kind_of
from ...puzzles.genres.genre import Genre
from ..draw.legend import signs_in
from ..draw.scene import Scene
from .document import Legend


def legend_for(genre: Genre, scenes: Sequence[Scene]) -> Legend:
    notes = frozenset(
        kind_of(scene.board, fact)
        for scene in scenes
        for fact in (*scene.new, *scene.evidence, *scene.supposed)
        if not is_mark(scene.board, fact)
    )
    return Legend(genre, any(scene.supposed for scene in scenes), notes, signs_in(scenes))
