"""A batch on a Dask cluster. Its workers need looptutor, and any plug-in files at the same paths."""

import importlib
import logging
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from itertools import islice
from threading import Event
from typing import Any, TypeVar

from ...puzzles.errors import PuzzleError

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
        futures, running, news = deque[Any](), set[Any](), Event()

        def announce(_future: object) -> None:
            news.set()

        try:
            while True:
                news.clear()
                running = {future for future in running if not future.done()}
                for item in islice(items, min(at_once - len(running), window - len(futures))):
                    futures.append(client.submit(_call, partial(work, item), pure=False))
                    futures[-1].add_done_callback(announce)
                    running.add(futures[-1])
                if not futures:
                    return
                if futures[0].done():
                    running.discard(futures[0])
                    yield futures.popleft().result()
                elif not news.wait(timeout=1) and client.status != "running":
                    raise CancelledError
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
    try:  # checked first, as a client given a malformed address hangs when it is discarded
        host, port = distributed.comm.get_address_host_port(scheduler)
    except (ValueError, NotImplementedError):
        host, port = "", 0
    if not host or not 0 < port < 2**16:
        raise PuzzleError(f"{scheduler!r} is not a Dask scheduler's address; expected tcp://HOST:PORT")
    try:
        return distributed.Client(scheduler, timeout=PATIENCE, set_as_default=False)
    except (OSError, TypeError, RuntimeError) as error:  # the last two: TLS that is not set up
        raise PuzzleError(f"cannot reach a Dask scheduler at {scheduler}") from error


@contextmanager
def _dask_quiet() -> Generator[None]:
    """Dask logs tracebacks for failures that are reported here in a line."""
    levels = {logger: logger.level for logger in map(logging.getLogger, ("distributed", "distributed.client"))}
    for logger in levels:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
