"""What `grade`, `explain` and `solve` make of one puzzle. This runs in the workers, so only text travels back."""

import json
import pickle
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import TYPE_CHECKING, NamedTuple

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.formats import Entry
from ...rules.plugins import RuleChoice
from ...solver.batch import ordered_map
from ...solver.explanation import explain
from ...solver.verdict import verdict_of
from ..records import explain_record, grade_record, solve_record
from .batches import Pool, progress
from .inputs import Inputs
from .output import Output

if TYPE_CHECKING:
    from rich.text import Text

    from ..export.document import Style

_HELD_IN_MEMORY = 1 << 18
"""Bytes of waiting entries. Any more go to a temporary file."""


class Report(NamedTuple):
    content: "str | list[Text]"
    """A line, or blocks of text."""
    settled: bool
    warnings: Sequence[str] = ()


Reporter = Callable[[int, Entry], Report]
"""Takes a puzzle's number, from 1, and its entry."""


def grade_report(choice: RuleChoice, form: str, width: int, number: int, entry: Entry) -> Report:
    explanation = explain(entry.required_puzzle, choice.load().rules)
    if form == "json":
        content = json.dumps(grade_record(explanation))
    else:
        from ..export.grades import csv_row, evidence_text, table_row

        if form == "evidence":
            content = list(evidence_text(explanation, width))
        else:
            content = csv_row(explanation) if form == "csv" else table_row(number, explanation)
    return Report(content, explanation.grade is not None, explanation.warnings)


def explain_report(choice: RuleChoice, form: str, style: "Style", width: int, _number: int, entry: Entry) -> Report:
    explanation = explain(entry.required_puzzle, choice.load().rules, entry.marks)
    if form == "json":
        content = json.dumps(explain_record(explanation))
    else:
        from ..export.text import document_text
        from ..export.worked_example import worked_example

        content = list(document_text(worked_example(explanation, style), width, style.ascii_only))
    return Report(content, explanation.solved, explanation.warnings)


def solve_report(form: str, width: int, ascii_only: bool, _number: int, entry: Entry) -> Report:
    board = Board(entry.required_puzzle)
    verdict = verdict_of(board)
    if form == "json":
        content = json.dumps(solve_record(board.puzzle, verdict))
    else:
        from ..export.text import verdict_text

        content = list(verdict_text(board, verdict, width, ascii_only))
    return Report(content, verdict.status == "unique")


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
                self._inputs.note(report.settled, [f"{where}{warning}" for warning in report.warnings])
                if heading:
                    output.line(heading)
                    heading = None
                if isinstance(report.content, str):
                    output.line(report.content)
                else:
                    output.blocks(report.content)


def _attempt(reporter: Reporter, numbered: tuple[int, Entry]) -> Report | PuzzleError:
    try:
        return reporter(*numbered)
    except PuzzleError as error:
        return error
