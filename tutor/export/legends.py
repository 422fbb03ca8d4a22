"""The key that a set of pictures needs."""

from collections.abc import Iterator, Sequence

from ...puzzles.facts import is_mark, kind_of
from ...puzzles.genres.genre import Genre
from ..draw.legend import signs_in
from ..draw.scene import Scene
from .document import DocumentBlock, Illustration, Legend, Links, Section


def legend_for(genre: Genre, sections: Sequence[Section]) -> Legend:
    blocks = [block for section in sections for block in section.blocks]
    scenes = list(scenes_in(blocks))
    folded = (scene for block in blocks if isinstance(block, Links) for scene in scenes_in(block.blocks))
    notes = frozenset(
        kind_of(scene.board, fact)
        for scene in scenes
        for fact in (*scene.new, *scene.evidence, *scene.supposed)
        if not is_mark(scene.board, fact)
    )
    return Legend(genre, any(scene.supposed for scene in scenes), notes, signs_in(scenes), signs_in(folded))


def scenes_in(blocks: Sequence[DocumentBlock]) -> Iterator[Scene]:
    return (scene for block in blocks if isinstance(block, Illustration) for scene in block.scenes)
