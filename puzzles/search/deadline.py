"""Stopping early. Work budgets are counts; only a caller's own time limit reads the clock."""

from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from math import inf
from time import monotonic
from typing import Any, TypeVar

Result = TypeVar("Result")
_deadline = ContextVar("deadline", default=inf)
_is_stale = ContextVar[Callable[[], bool]]("is_stale", default=bool)


class UndecidedError(Exception):
    """The budget ran out before an answer."""


class OutOfTimeError(UndecidedError):
    def __str__(self) -> str:
        return "the time limit was reached"


@contextmanager
def time_limit(seconds: float | None) -> Generator[None]:
    """Bounds the solvers that run inside it, in this thread. None sets no limit."""
    token = _deadline.set(min(_deadline.get(), inf if seconds is None else monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


@contextmanager
def until(is_stale: Callable[[], bool]) -> Generator[None]:
    """The solvers inside it run out of time as soon as nobody wants their answer."""
    outer = _is_stale.get()
    token = _is_stale.set(lambda: is_stale() or outer())
    try:
        yield
    finally:
        _is_stale.reset(token)


def from_first_check(seconds: float | None) -> AbstractContextManager[None]:
    """A time limit whose clock starts only when a solver first looks at it."""
    deadline = cache(lambda: inf if seconds is None else monotonic() + seconds)
    return until(lambda: deadline() < monotonic())


def within(seconds: float | None, work: Callable[..., Result], *arguments: Any) -> Result:
    """`time_limit` as a function, which can be sent to a worker."""
    with time_limit(seconds):
        return work(*arguments)


def out_of_time() -> bool:
    return monotonic() > _deadline.get() or _is_stale.get()()


def check_time() -> None:
    if out_of_time():
        raise OutOfTimeError
