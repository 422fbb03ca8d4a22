"""Writing files whole or not at all."""

import os
import re
import shutil
import sys
import time
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..puzzles.errors import PuzzleError

_DRAFT = re.compile(r"\.(.{1,40})\.[0-9]+\.part|\.[0-9a-f]{12}\.tmp")
"""The second kind is that of release 0.2.0, which takes no lock."""
_SECONDS_UNLOCKED, _SECONDS_UNLOCKED_OLD = 5, 60
"""The longest that a draft in use can go without its lock."""


@contextmanager
def written_whole(target: Path) -> Generator[BinaryIO]:
    """A stream that takes the place of `target` once the block ends, if anything was written."""
    draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.part")  # the whole name may leave no room
    try:
        with draft.open("wb") as stream:
            _lock(stream)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
            with suppress(OSError):  # the lock ends here, and being fresh must keep it until it is renamed
                os.utime(draft)
        if draft.stat().st_size:
            with suppress(OSError):  # the file may be new, or on a disk without modes
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def clear_drafts(folder: Path, of: str = "") -> None:
    """Remove the drafts that killed runs left: all of them, or those `of` one file. No save rests on one."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 (a Path for each of many games is slow)
            if (match := _DRAFT.fullmatch(name)) and (not of or match[1] == of[:40]):
                _clear(folder / name, _SECONDS_UNLOCKED if match[1] else _SECONDS_UNLOCKED_OLD)


def _clear(draft: Path, least_age: float) -> None:
    with suppress(OSError):  # Windows will not remove a file that is being written
        if draft.is_file() and time.time() - draft.stat().st_mtime > least_age:
            with draft.open("ab") as stream:
                is_abandoned = _lock(stream)
            if is_abandoned:
                draft.unlink()


def _lock(stream: BinaryIO) -> bool:
    """False if another has it, or if the disk cannot tell. A lock ends with its process, however that ends."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return True
    import fcntl

    try:
        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True


@contextmanager
def replacing(path: Path) -> Generator[BinaryIO]:
    """`written_whole` for a path that a user gave, with trouble as a `PuzzleError`.

    Enter it before the work starts: a path that cannot be written is reported at once.
    """
    try:
        target = Path(os.path.realpath(path))
        if path.exists() and not (path.is_file() or path.is_dir()):  # a device or a pipe must not be replaced
            with path.open("wb") as stream:
                yield stream
            return
        if target.is_dir() or (target.exists() and not os.access(target, os.W_OK)):
            raise PuzzleError(f"cannot write {path}: it is {'a folder' if target.is_dir() else 'read-only'}")
        clear_drafts(target.parent, target.name)
        with written_whole(target) as stream:
            yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PuzzleError(f"cannot write {path}: {error.strerror}") from error
