"""Keeping Python's cycle collector out of the solvers' way."""

import gc
import os
from collections.abc import Generator
from contextlib import contextmanager
from threading import Lock

_OBJECTS_PER_COLLECTION = 200_000


class _Threshold:
    """The threshold is the whole process's, so the first solver to start raises it and the last to end restores it."""

    def __init__(self) -> None:
        self._lock, self._solvers, self._original = Lock(), 0, 0

    def hold(self) -> None:
        with self._lock:
            self._solvers += 1
            if self._solvers == 1:
                self._original = gc.get_threshold()[0]
                gc.set_threshold(self._raised)

    def release(self) -> None:
        with self._lock:
            self._solvers -= 1
            if not self._solvers and gc.get_threshold()[0] == self._raised:  # or the program has set its own since
                gc.set_threshold(self._original)

    def unlock(self) -> None:
        """For a forked child, which lacks the thread that may have held the lock."""
        self._lock = Lock()

    @property
    def _raised(self) -> int:
        """0 turns the collector off, and stays."""
        return max(self._original, _OBJECTS_PER_COLLECTION) if self._original else 0


_threshold = _Threshold()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_threshold.unlock)


@contextmanager
def fewer_collections() -> Generator[None]:
    """The engine makes many small objects that last, and searching them for cycles takes a fifth of its time."""
    _threshold.hold()
    try:
        yield
    finally:
        _threshold.release()
