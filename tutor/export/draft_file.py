"""A draft as a file of the setter's own."""

import json
import os
from pathlib import Path

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import to_url
from ..edit.manuscript import Manuscript
from .board_picture import PICTURE_FORMATS, draw
from .safe_write import replacing


def export_draft(draft: Manuscript, name: str) -> Path:
    """A picture, a JSON line with its title and author, or its link. It replaces no file."""
    # Path's own methods raise on an unknown ~user, and on a name that is too long.
    path = Path(os.path.expanduser(name.strip()))  # noqa: PTH111
    form, url = path.suffix.lower()[1:], to_url(draft.puzzle)
    if form not in (*PICTURE_FORMATS, "json", "jsonl", "txt"):
        raise PuzzleError("End the name in .json, .txt, .svg, .png or .pdf.")
    if os.path.lexists(path):
        raise PuzzleError(f"{path} exists already. Choose another name.")
    if form in PICTURE_FORMATS:
        draw(draft.puzzle, path)
    else:
        line = url if form == "txt" else json.dumps({"url": url, "title": draft.title, "author": draft.author})
        with replacing(path) as stream:
            stream.write(f"{line}\n".encode())
    return path.absolute()
