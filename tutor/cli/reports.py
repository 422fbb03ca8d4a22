"""What `grade`, `explain` and `solve` make of one puzzle. This runs in the workers, so only text travels back."""

import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...puzzles.board import Board
from ...puzzles.formats import Entry
from ...puzzles.search.collector import fewer_collections
from ...rules.plugins.loading import RuleChoice
from ...solver.explanation import explain
from ...solver.proof.verdict import verdict_of
from ..export.records import explain_record, grade_record, solve_record
from ..story.summaries import ending

if TYPE_CHECKING:
    from rich.text import Text

    from ...solver.drafts.checking import Check
    from ..export.document import DocumentStyle


class Report(NamedTuple):
    content: "str | list[Text]"
    """A line, or blocks of text."""
    settled: bool
    warnings: Sequence[str] = ()


Reporter = Callable[[int, Entry], Report]
"""Takes a puzzle's number, from 1, and its entry."""


@fewer_collections()
def grade_report(choice: RuleChoice, form: str, width: int, number: int, entry: Entry) -> Report:
    explanation = explain(entry.required_puzzle, choice.load().rules)
    warnings = list(explanation.warnings)
    if explanation.verdict.status == "many" and form in ("table", "csv"):
        warnings.append(ending(explanation))
    if form == "json":
        content = json.dumps(grade_record(explanation))
    else:
        from ..export.grades import csv_row, evidence_text, table_row

        if form == "evidence":
            content = list(evidence_text(explanation, width))
        else:
            content = csv_row(explanation) if form == "csv" else table_row(number, explanation)
    return Report(content, explanation.grade is not None, warnings)


@fewer_collections()
def explain_report(
    choice: RuleChoice, form: str, style: "DocumentStyle", width: int, _number: int, entry: Entry
) -> Report:
    if form == "json":
        explanation = explain(entry.required_puzzle, choice.load().rules, entry.marks)
        content = json.dumps(explain_record(explanation))
    else:
        from ..export.text import document_text
        from ..export.worked_example import explained_for_reading, worked_example

        explanation = explained_for_reading(entry.required_puzzle, choice.load().rules, entry.marks, style)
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


def check_report(
    choice: RuleChoice,
    form: str,
    cap: int,
    bypass: str | None,
    width: int,
    ascii_only: bool,
    _number: int,
    entry: Entry,
) -> Report:
    from ...solver.drafts.checking import check

    return report_of(
        check(entry.required_puzzle, cap=cap, bypass=bypass, rules=choice.load().rules), form, width, ascii_only
    )


def report_of(checked: "Check", form: str, width: int, ascii_only: bool) -> Report:
    from ..export.check_report import check_record, check_text

    content = json.dumps(check_record(checked)) if form == "json" else list(check_text(checked, width, ascii_only))
    return Report(content, checked.verdict.status == "unique", checked.warnings)
