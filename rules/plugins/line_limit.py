"""Stopping other people's code that does not end.

A trace function does it, as a signal reaches neither a worker thread nor Windows. It is set only while that code runs.
"""

import sys
from collections.abc import Callable
from opcode import opmap
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

MOST_LINES = 20_000_000
"""Lines of Python for one call. It is a count, so that a rule is dropped on every machine or on none."""
_SECONDS_BETWEEN_CHECKS = 0.01
_JUMP_TO_ITSELF = bytes((opmap["JUMP_BACKWARD"], 1))
"""`while True: pass` on one line, which never starts a new line in Python 3.11."""

Result = TypeVar("Result")


class Halt(BaseException):
    """Not an `Exception`, so that a plug-in's own handlers let it through."""

    def __init__(self, limit: "_LineLimit", frame: FrameType) -> None:
        self._limit, self._frame = limit, frame
        self.is_endless = limit.lines_left < 0
        """If not, it was halted because time was up."""

    def __del__(self) -> None:
        """Python stops tracing once a trace function raises. If a bare `except` swallowed this, start again."""
        if self._limit.is_on:
            self._frame.f_trace = self._limit.on_line
            sys.settrace(self._limit.on_call)


class _LineLimit:
    def __init__(self, time_is_up: Callable[[], bool]) -> None:
        self.lines_left, self.is_on = MOST_LINES, True
        self._time_is_up, self._next_check = time_is_up, monotonic() + _SECONDS_BETWEEN_CHECKS

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if frame.f_globals.get("__package__") == __package__:
            return None
        if _JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _argument: object) -> None:
        self.lines_left -= 1
        if (self.lines_left < 0 or monotonic() > self._next_check) and event in ("line", "opcode"):
            if self.lines_left < 0 or self._time_is_up():
                raise Halt(self, frame)
            self._next_check = monotonic() + _SECONDS_BETWEEN_CHECKS


def with_line_limit(work: Callable[[], Result], time_is_up: Callable[[], bool]) -> Result:
    """Do `work`, but raise `Halt` from inside it after `MOST_LINES` lines, or once time is up."""
    limit, before = _LineLimit(time_is_up), sys.gettrace()
    sys.settrace(limit.on_call)
    try:
        return work()
    finally:
        limit.is_on = False
        sys.settrace(before)
