"""A batch on a Dask cluster. Its workers need looptutor, and any plug-in files at the same paths."""

import importlib
import logging
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from ..puzzles.errors import PuzzleError

Item = TypeVar("Item")
Result = TypeVar("Result")

PATIENCE = 5
"""Seconds to wait for the scheduler, and then for its first worker."""


def map_on_cluster(
    work: Callable[[Item], Result], items: Iterator[Item], scheduler: str, jobs: int | None, look_ahead: int
) -> Generator[Result, None, None]:
    try:
        distributed: Any = importlib.import_module("distributed")
    except ImportError as error:
        raise PuzzleError("--scheduler needs the dask extra: pip install 'looptutor[dask]'") from error
    with _dask_quiet(), _connect(distributed, scheduler) as client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except OSError as error:
            raise PuzzleError(f"the Dask scheduler at {scheduler} has no workers") from error
        threads: int = sum(client.nthreads().values()) or 1
        # A spare task for each thread hides the round trip to the scheduler.
        at_once, window = jobs or 2 * threads, (jobs or threads) * look_ahead
        futures, running = deque[Any](), set[Any]()
        try:
            while True:
                running = {future for future in running if not future.done()}
                for item in islice(items, min(at_once - len(running), window - len(futures))):
                    futures.append(client.submit(_call, partial(work, item), pure=False))
                    running.add(futures[-1])
                if not futures:
                    return
                if futures[0].done():
                    running.discard(futures[0])
                    yield futures.popleft().result()
                else:
                    distributed.wait(running, return_when="FIRST_COMPLETED")
        except distributed.KilledWorker as error:
            raise PuzzleError("a Dask worker was killed, perhaps for lack of memory") from error
        except Exception as error:
            if isinstance(error, CancelledError) or client.status != "running":
                raise PuzzleError(f"lost the Dask scheduler at {scheduler}") from error
            raise


def _call(task: Callable[[], Result]) -> Result:
    """Dask would look inside a bare item for tasks of its own."""
    return task()


def _connect(distributed: Any, scheduler: str) -> Any:
    if not scheduler.strip():
        raise PuzzleError("--scheduler needs an address, such as tcp://HOST:8786")
    try:
        return distributed.Client(scheduler, timeout=PATIENCE, set_as_default=False)
    except OSError as error:
        raise PuzzleError(f"cannot reach a Dask scheduler at {scheduler}") from error
    except (ValueError, TypeError, RuntimeError) as error:
        raise PuzzleError(f"cannot use {scheduler!r} as a Dask scheduler's address, such as tcp://HOST:8786") from error


@contextmanager
def _dask_quiet() -> Generator[None]:
    """Dask logs tracebacks for failures that are reported here in a line."""
    logger = logging.getLogger("distributed")
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        logger.setLevel(level)
