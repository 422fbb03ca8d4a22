"""Actions in, a view out, and slow work as jobs."""

from collections import deque
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from ...puzzles.search.deadline import within

T = TypeVar("T")
ViewT = TypeVar("ViewT")


class Job(NamedTuple):
    work: Callable[[], Any]
    """Slow, and for any thread."""
    done: Callable[[Any], None]
    """For the controller's own thread. It takes what `work` returned or raised."""


def attempt(timeout: float | None, work: Callable[[], T]) -> T | Exception:
    """What `work` returns or raises. A faulty plug-in rule must not leave a screen waiting for ever."""
    try:
        return within(timeout, work)
    except Exception as error:
        return error


class Controller(Generic[ViewT]):
    """Each public method of a subclass is an action, which returns at once.

    Jobs run one at a time, so they may share things that are not safe from threads, such as a coach.
    """

    view: ViewT
    """An immutable value, replaced whenever there is something to draw."""

    def __init__(self) -> None:
        self._awaited: deque[Job] = deque()
        self._chores: deque[Job] = deque()
        self._working = False

    @property
    def is_busy(self) -> bool:
        return self._working or bool(self._awaited or self._chores)

    def next_job(self) -> Job | None:
        """None if there is nothing to do, or if the last job is not yet done."""
        queue = self._awaited or self._chores
        if self._working or not queue:
            return None
        self._working = True
        return queue.popleft()

    def run_jobs(self, timeout: float | None = None) -> None:
        """Do all the waiting work, on this thread."""
        while job := self.next_job():
            job.done(attempt(timeout, job.work))

    def _start(self, work: Callable[[], T], then: Callable[[T | Exception], None], chore: bool = False) -> None:
        """A `chore` gives way to any work that the person is waiting for."""

        def done(result: T | Exception) -> None:
            self._working = False
            then(result)

        queue = self._chores if chore else self._awaited
        queue.append(Job(work, done))
