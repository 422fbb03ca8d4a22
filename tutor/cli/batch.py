"""Running a command over many puzzles, and writing the reports in order."""

import pickle
import weakref
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from tempfile import SpooledTemporaryFile

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import Entry
from ...solver.parallel.batch import ordered_map
from .inputs import Inputs
from .options import Pool
from .output import Output
from .progress import progress
from .reports import Report, Reporter

_HELD_IN_MEMORY = 1 << 18
"""Bytes of waiting entries. Any more go to a temporary file."""


class Batch:
    """A command's puzzles. Entries that cannot be read are reported at once."""

    def __init__(self, inputs: Inputs, pool: Pool) -> None:
        self._inputs, self._pool = inputs, pool
        # Standard input can be read only once, and the progress bar needs the total first.
        self._waiting, self._count = SpooledTemporaryFile(_HELD_IN_MEMORY), 0  # noqa: SIM115
        weakref.finalize(self, self._waiting.close)
        for located in inputs.located():
            try:
                pickle.dump(located, self._waiting)
            except OSError as error:
                raise PuzzleError(f"cannot hold so many puzzles in a temporary file: {error.strerror}") from error
            self._count += 1

    def __len__(self) -> int:
        return self._count

    def write(self, reporter: Reporter, output: Output, description: str, heading: str | None = None) -> None:
        """Write each report as it comes, in input order. A `heading` goes before the first."""
        if not self._count:
            return
        prefixes: deque[str] = deque()

        def puzzles() -> Iterator[tuple[int, Entry]]:
            self._waiting.seek(0)
            for number in range(1, self._count + 1):
                where, entry = pickle.load(self._waiting)
                prefixes.append(where)
                yield number, entry

        reports = ordered_map(partial(_attempt, reporter), puzzles(), *self._pool)
        with progress(len(self), description) as advance, closing(reports):
            for report in reports:
                where = prefixes.popleft()
                advance()
                if isinstance(report, PuzzleError):
                    self._inputs.reject(f"{where}{report}")
                    continue
                if heading:
                    output.line(heading)
                    heading = None
                write_report(report, output, self._inputs, where)


def write_report(report: Report, output: Output, inputs: Inputs, where: str = "") -> None:
    inputs.note(report.settled, [f"{where}{warning}" for warning in report.warnings])
    if isinstance(report.content, str):
        output.line(report.content)
    else:
        output.blocks(report.content)


def _attempt(reporter: Reporter, numbered: tuple[int, Entry]) -> Report | PuzzleError:
    try:
        return reporter(*numbered)
    except PuzzleError as error:
        return error
