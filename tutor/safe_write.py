"""Writing files whole or not at all."""

import os
import shutil
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..puzzles.errors import PuzzleError


@contextmanager
def written_whole(target: Path) -> Generator[BinaryIO]:
    """A stream that takes the place of `target` once the block ends, if anything was written."""
    draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.part")  # the whole name may leave no room
    try:
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if draft.stat().st_size:
            with suppress(OSError):  # the file may be new, or on a disk without modes
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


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
        with written_whole(target) as stream:
            yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PuzzleError(f"cannot write {path}: {error.strerror}") from error
