"""A draft as a file of the setter's own."""

import json
from pathlib import Path

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import to_url
from ..edit.draft import Draft
from ..safe_write import replacing
from .board_picture import PICTURE_FORMATS, draw


def export_draft(draft: Draft, path: Path) -> list[str]:
    """A picture, a JSON line with its title and author, or its link. Like other exports it gives its warnings."""
    form, url = path.suffix.lower()[1:], to_url(draft.puzzle)
    if form in PICTURE_FORMATS:
        draw(draft.puzzle, path)
    elif form in ("json", "jsonl", "txt"):
        line = url if form == "txt" else json.dumps({"url": url, "title": draft.title, "author": draft.author})
        with replacing(path) as stream:
            stream.write(f"{line}\n".encode())
    else:
        raise PuzzleError("end the name in .json, .txt, .svg, .png or .pdf")
    return []
