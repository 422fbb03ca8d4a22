"""From what a person names or pastes to its content, within the limit on size."""

import os
import re
from pathlib import Path
from typing import BinaryIO

from ..errors import PuzzleError
from .links.messages import holds_links
from .tatham.task_string import holds_task
from .text import MAX_INPUT, Line, blaming, check_length

_CHUNK = 1 << 20
_ONE_ROW = re.compile(r"\ufeff?-[-\s\d,;].*|\S{1,3}(?:\s+\S{1,3}){2,}|(?:[^,;]{0,3}[,;]){2,}[^,;]{0,3}|\s*")
_ONE_LINE_FILE = re.compile(r"pzprv3[.\d]*/\w+/\d|\[\s*[\[\"']|(?:\d+x\d+[: ])?[-._\dwbWBox*/|]{9,}$")


def load(source: str) -> tuple[str, str | bytes]:
    """The name and bytes of the file that `source` names, or else no name and `source`, if it could be a puzzle."""
    check_length(len(source))
    try:
        file = Path(source).expanduser().open("rb")
    except (OSError, ValueError, RuntimeError) as error:
        if _could_be_puzzle(source):
            return "", source
        raise _unreadable(source, error) from error
    with file:
        with blaming(source):
            check_length(os.fstat(file.fileno()).st_size)
        return source, read_stream(source, file)


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(str(path), file)
    except OSError as error:
        raise _unreadable(str(path), error) from error


def read_stream(name: str, stream: BinaryIO) -> bytes:
    """A pipe or a device does not tell its size, and may never end."""
    content = bytearray()
    try:
        while len(content) <= MAX_INPUT and (chunk := stream.read(_CHUNK)):
            content += chunk
            if len(chunk) < _CHUNK:  # a terminal would wait for a second end of input
                break
    except OSError as error:
        raise _unreadable(name, error) from error
    with blaming(name):
        check_length(len(content))
    return bytes(content)


def _could_be_puzzle(source: str) -> bool:
    """Whether to blame the text, not a missing file."""
    if len(source) > 4096 or any(sign in source for sign in ("?", "\n", "\r", "://")) or _ONE_ROW.fullmatch(source):
        return True
    lines = [Line(1, source)]
    return bool(_ONE_LINE_FILE.match(source)) or holds_task(lines) or holds_links(lines, surely=True)


def _unreadable(name: str, error: Exception) -> PuzzleError:
    return PuzzleError(f"cannot read {name}: {getattr(error, 'strerror', error)}")
