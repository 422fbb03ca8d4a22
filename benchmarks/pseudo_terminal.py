"""The command, run in a pseudo-terminal. This needs a Unix."""

import argparse
import os
import pty
import re
import select
import subprocess
import termios
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager
from pathlib import Path

from common import LOOPTUTOR

_PATIENCE, _QUIET = 40.0, 0.08
_BELOW_THE_TITLE = re.compile(rb"\x1b\[(?!1;)\d+;\d+H")
"""A move of the cursor that is not for the clock, which ticks in the first row."""


class Terminal:
    def __init__(self, descriptor: int, clock: Callable[[], float]) -> None:
        """The `clock` gives the seconds since the command began."""
        self._descriptor, self.clock = descriptor, clock

    def type(self, keys: str) -> None:
        os.write(self._descriptor, keys.encode())

    def wait_for(self, text: str, seen: bytes = b"") -> bytes:
        """Returns all that it has seen, in which a further wait may look too."""
        deadline = time.perf_counter() + _PATIENCE
        while text.encode() not in seen:
            if time.perf_counter() > deadline:
                raise TimeoutError(f"the app never showed {text!r}")
            seen += self._read(1)
        return seen

    def settle(self, quiet: float = _QUIET) -> float | None:
        """Wait until the drawing stops. Returns when it did, or None if there was none."""
        last = None
        while chunk := self._read(quiet):
            if _BELOW_THE_TITLE.search(chunk):
                last = self.clock()
        return last

    def press(self, key: str) -> float:
        """Seconds from a key to the last of the drawing that it causes."""
        started, deadline = self.clock(), time.perf_counter() + 5
        self.type(key)
        while (drawn := self.settle()) is None:
            if time.perf_counter() > deadline:
                raise TimeoutError(f"the key {key!r} drew nothing")
        return drawn - started

    def _read(self, timeout: float) -> bytes:
        ready = select.select([self._descriptor], [], [], timeout)[0]
        return os.read(self._descriptor, 1 << 16) if ready else b""


def add_cpu_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cpu", action="store_true", help="time the app by its CPU clock, for a busy Linux machine")


@contextmanager
def running(home: Path, cpu: bool, columns: int = 80, rows: int = 24) -> Generator[Terminal]:
    near, far = pty.openpty()
    termios.tcsetwinsize(far, (rows, columns))
    settings = {"LOOPTUTOR_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    environment = os.environ | settings | {"COLUMNS": str(columns), "LINES": str(rows)}
    started = time.perf_counter()
    process = subprocess.Popen(LOOPTUTOR, stdin=far, stdout=far, stderr=far, env=environment, start_new_session=True)
    os.close(far)
    try:
        cpu_clock = ~process.pid << 3 | 2  # what clock_getcpuclockid gives, which Python lacks
        yield Terminal(near, lambda: time.clock_gettime(cpu_clock) if cpu else time.perf_counter() - started)
    finally:
        process.kill()
        os.close(near)
        process.wait()
