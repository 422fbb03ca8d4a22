"""Standard output and standard error, when they are closed, full or gone."""

import errno
import io
import os
import sys
from collections.abc import Generator
from contextlib import contextmanager, suppress
from typing import TextIO

from ...puzzles.errors import PuzzleError
from ..safe_text import harmless


def mend_streams() -> None:
    """A closed stream gets a stand-in: messages vanish in it, and results fail in it."""
    if not sys.stdout:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if not sys.stderr:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace")
    if sys.stdout is sys.__stdout__ and isinstance(raw := sys.stdout.buffer, io.RawIOBase):
        # Unbuffered, a write that is cut short would pass for a success.
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), sys.stdout.encoding, sys.stdout.errors)


@contextmanager
def writing_results() -> Generator[None]:
    """Raises `BrokenPipeError` if the reader has left, and `PuzzleError` for any other failure."""
    try:
        yield
    except OSError as error:
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from error
        abandon(sys.stdout)
        cause = "it is closed" if error.errno == errno.EBADF else error.strerror
        raise PuzzleError(f"cannot write to standard output: {cause}") from error


def tell(text: str) -> None:
    """A line on standard error. Results matter more, so one that cannot be written is dropped."""
    try:
        sys.stderr.write(f"{harmless(text)}\n")
        sys.stderr.flush()
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Python would try again at exit, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
