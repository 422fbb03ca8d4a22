"""Slow work. The front end decides where it runs."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...puzzles.errors import PuzzleError
from ...puzzles.search.deadline import OutOfTimeError, time_limit, until

T = TypeVar("T")


class Job(NamedTuple):
    work: Callable[[], Any]
    """It may run on any thread, and raises nothing."""
    done: Callable[[Any], None]
    """It takes what `work` returned, on the thread that gives the app its commands."""


Runner = Callable[[Job], None]
"""Starts a job, and returns before it is done."""


class JobQueue(deque[Job]):
    """A runner for where there are no threads."""

    def __call__(self, job: Job) -> None:
        self.append(job)

    def run_next(self) -> None:
        job = self.popleft()
        job.done(job.work())


def attempt(work: Callable[[], T], timeout: float | None, is_stale: Callable[[], bool]) -> T | Exception:
    """What `work` returns or raises. A faulty plug-in rule must not leave a screen waiting for ever."""
    try:
        with time_limit(timeout), until(is_stale):
            return work()
    except Exception as error:
        return error


def described(error: Exception) -> str:
    return str(error) if isinstance(error, PuzzleError | OutOfTimeError) else f"{type(error).__name__}: {error}"
