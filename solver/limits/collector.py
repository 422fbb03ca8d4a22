"""Keeping Python's cycle collector out of the solvers' way."""

import gc
from collections.abc import Generator
from contextlib import contextmanager

_OBJECTS_PER_COLLECTION = 200_000


@contextmanager
def fewer_collections() -> Generator[None]:
    """The engine makes many small objects that last, and searching them for cycles takes a fifth of its time."""
    first, *later = gc.get_threshold()
    gc.set_threshold(max(first, _OBJECTS_PER_COLLECTION) if first else 0, *later)
    try:
        yield
    finally:
        gc.set_threshold(first, *later)
