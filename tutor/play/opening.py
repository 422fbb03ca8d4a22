"""The puzzles that a pasted link, a grid or the name of a file may mean."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import Entry, read_entries
from ...puzzles.formats.picture import pages_in
from ...puzzles.formats.sources import load
from ...puzzles.genres import GENRES
from ...puzzles.pictures.signature import is_picture
from ..story.titles import title_of

_MOST_LISTED = 500
_CLIPBOARD_SIDE = 3000
"""A photo is shrunk to this, or as a PNG it could pass the limit on input."""
_COPIED_FILE = "if (clipboard info for «class furl») is not {} then POSIX path of (the clipboard as «class furl»)"


class Candidates(NamedTuple):
    entries: list[Entry]
    question: str
    """What to ask if there is more than one."""
    labels: list[str]
    booklet: bytes = b""
    """A PDF of several pages. The labels are then its pages, and there are no entries yet."""


def candidates_in(content: str | bytes, page: int | None = None) -> Candidates:
    """Raises `PuzzleError` if there is no puzzle to be had."""
    if isinstance(content, bytes) and not page and (count := min(pages_in(content), _MOST_LISTED)) > 1:
        return Candidates([], "Which page?", [f"page {number + 1}" for number in range(count)], content)
    entries = list(islice(read_entries(content, page=page, board="all"), _MOST_LISTED))
    if not any(entry.puzzle for entry in entries):
        genres = () if is_picture(content) else GENRES
        readings = [entry for genre in genres if (entry := next(read_entries(content, genre))).puzzle]
        if len(readings) < 2:
            raise PuzzleError(entries[0].error)
        names = [GENRES[entry.puzzle.genre].name for entry in readings if entry.puzzle]
        return Candidates(readings, "Which genre is this grid?", names)
    labels = [f"{entry.where}: {title_of(entry.puzzle) if entry.puzzle else 'unreadable'}" for entry in entries]
    question = f"Which of the first {_MOST_LISTED} puzzles?" if len(entries) == _MOST_LISTED else "Which puzzle?"
    return Candidates(entries, question, labels)


def clipboard_content() -> str | bytes:
    """A picture on the clipboard, or a file that was copied to it."""
    from PIL import Image, ImageGrab, ImageOps

    if path := _copied_on_a_mac():
        return named_content(path)
    try:
        held = ImageGrab.grabclipboard()
    except (OSError, NotImplementedError, Image.DecompressionBombError) as error:
        raise PuzzleError("cannot read the clipboard (Linux needs wl-paste or xclip); drop the file here") from error
    if not held:
        raise PuzzleError("there is no picture on the clipboard")
    if isinstance(held, list):
        return named_content(held[0])
    try:
        held.thumbnail((_CLIPBOARD_SIDE, _CLIPBOARD_SIDE), Image.Resampling.BOX)
        upright = ImageOps.exif_transpose(held)
        (upright.convert("RGB") if upright.mode == "CMYK" else upright).save(
            content := BytesIO(), "PNG", compress_level=1
        )
    except (OSError, ValueError, SyntaxError) as error:
        raise PuzzleError("the picture on the clipboard is damaged; copy it again") from error
    return content.getvalue()


def _copied_on_a_mac() -> str:
    """The path of a file that was copied in the Finder, for which Pillow would give its icon."""
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform == "darwin":
            done = subprocess.run(["osascript", "-e", _COPIED_FILE], capture_output=True, timeout=10)
            return done.stdout.decode(errors="surrogateescape").rstrip("\n")
    return ""


def named_content(text: str) -> str | bytes:
    """The file that `text` names, or else the text itself."""
    name = text.strip().removeprefix("& ").strip("'\"")
    if not name or "\n" in name or "\r" in name:
        return text
    is_special = False
    with suppress(OSError, RuntimeError, ValueError):  # text that cannot be a path
        name = next((each for each in _spellings(name) if Path(each).expanduser().exists()), name)
        path = Path(name).expanduser()
        is_special = path.exists() and not path.is_file()
    if is_special:  # a pipe would hang the app
        raise PuzzleError(f"{name} is not a file")
    file_name, content = load(name)
    return content if file_name else text


def _spellings(name: str) -> Iterator[str]:
    """A terminal quotes the path of a dropped file, escapes it, or gives it as an address."""
    yield from (name, name.replace("'\\''", "'"), re.sub(r"\\(.)", r"\1", name))
    yield re.sub("(['‘’])\\1", r"\1", name)  # PowerShell
    if name.startswith("file://"):
        yield url2pathname(urlsplit(name).path)
