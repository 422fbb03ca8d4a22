"""One page of a hint, a lesson or a walk as a vector picture, for an argument too fine for characters."""

from pathlib import Path

from platformdirs import user_cache_path

from ..draw.scene import Scene
from ..draw.window import Window
from ..safe_write import replacing
from .document import Document, DocumentBlock, Illustration, Para, Section
from .html import to_html


def write_picture(words: str, scene: Scene, folder: Path | None = None) -> Path:
    """An HTML file, which takes the place of the last one. The first line of `words` is a heading."""
    heading, _, said = words.partition("\n")
    blocks: list[DocumentBlock] = [
        *(Para(line) for line in said.splitlines() if line),
        Illustration(scene, Window.whole(scene.board)),
    ]
    folder = folder or user_cache_path("looptutor")
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(path := folder / "picture.html") as stream:
        stream.write(to_html([Document(scene.board.genre.name, "", [Section(heading, blocks)])]).encode())
    return path
