"""A batch on this machine's cores, with a pipe for each worker.

The standard pools, loky and Pebble share one pipe, so they can hang if a worker is killed while it sends a result.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from ...puzzles.errors import PuzzleError

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_PIPES = 60
"""Windows cannot wait on more than 63 at once."""


class _Reply(NamedTuple):
    result: Any = None
    error: Exception | None = None


def map_on_workers(
    work: Callable[[Item], Result], items: Iterator[Item], jobs: int, look_ahead: int
) -> Generator[Result, None, None]:
    workers: list[_Worker] = []
    idle: list[_Worker] = []
    busy: dict[Any, tuple[_Worker, int]] = {}
    finished: dict[int, _Reply] = {}
    numbered, started, turn = enumerate(items), 0, 0
    try:
        while True:
            while len(busy) < jobs and started - turn < jobs * look_ahead and (entry := next(numbered, None)):
                if not idle:
                    with _interrupts_held():
                        workers.append(_Worker(work))
                    idle.append(workers[-1])
                worker = idle.pop()
                worker.give(entry[1])
                busy[worker.pipe], started = (worker, entry[0]), started + 1
            if turn == started:
                return
            for pipe in _ready(list(busy), patient=turn not in finished):
                worker, number = busy.pop(pipe)
                finished[number] = worker.take()
                idle.append(worker)
            if outcome := finished.pop(turn, None):
                if outcome.error:
                    raise outcome.error
                turn += 1
                yield outcome.result
    finally:
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.pipe.close()


def _ready(pipes: list[Any], patient: bool) -> list[Any]:
    groups = [pipes[start : start + _MOST_PIPES] for start in range(0, len(pipes), _MOST_PIPES)]
    timeout = 0 if not patient else 0.01 if groups[1:] else None
    return [pipe for group in groups for pipe in wait(group, timeout)]


class _Worker:
    """A process that works on one item at a time."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(work, far_end), daemon=True)
        try:
            self.process.start()
        except OSError as error:
            raise PuzzleError(f"cannot start a worker process: {error.strerror}; try fewer --jobs") from error
        finally:
            far_end.close()

    def give(self, item: object) -> None:
        try:
            self.pipe.send(item)
        except OSError:
            self.process.kill()  # `take` reports it, after the results that come before

    def take(self) -> _Reply:
        try:
            return self.pipe.recv()
        except (EOFError, OSError):
            return _Reply(
                error=PuzzleError("a worker process was killed, perhaps for lack of memory; try fewer --jobs")
            )


@contextmanager
def _interrupts_held() -> Generator[None]:
    """A new process inherits the signal mask, so Ctrl-C cannot catch it starting up and print a traceback."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        resource_tracker.ensure_running()  # starting it later would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Callable[[Any], Any], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C and ends its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # not a handler that came with a fork
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(_attempt(work, pipe.recv()))
    except (EOFError, OSError):
        return


def _attempt(work: Callable[[Any], Any], item: object) -> _Reply:
    try:
        return _Reply(work(item))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return _Reply(error=error)


def _exit_with_parent() -> None:
    """A parent that is killed outright has no chance to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
