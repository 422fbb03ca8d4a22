"""One page of a hint, a lesson or a walk as a vector picture, for an argument too fine for characters."""

from pathlib import Path

from platformdirs import user_cache_path

from ..draw.scene import Scene
from ..draw.window import Window
from ..story.pages import Page
from .document import Document, DocumentBlock, Illustration, Para, Section
from .html import to_html
from .safe_write import replacing


def write_picture(page: Page, scene: Scene, folder: Path | None = None) -> Path:
    """An HTML file, which takes the place of the last one. `scene` is the board on show."""
    said = "".join(text for role, text in page.pieces if role != "aside")
    blocks: list[DocumentBlock] = [
        *(Para(line) for line in said.splitlines() if line),
        Illustration(scene, Window.whole(scene.board)),
    ]
    folder = folder or user_cache_path("looptutor")
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(path := folder / "picture.html") as stream:
        stream.write(to_html([Document(scene.board.genre.name, "", [Section(page.heading, blocks)])]).encode())
    return path
