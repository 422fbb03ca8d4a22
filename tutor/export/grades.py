"""Grades as text: the evidence for one puzzle, or a row for each of many."""

import csv
import io
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from rich.text import Text

from ...puzzles.formats import to_url
from ...puzzles.genres import GENRES
from ...rules.core.rule import Rule, families
from ...rules.wording.words import Words
from ...solver.explanation import Explanation
from ...solver.grading import effort
from ..story.hardest_step import Hardest, hardest_step
from ..story.ideas import ideas
from ..story.summaries import ending, title

_CHART_ROWS, _CHART_COLUMNS = 4, 60
_BARS = " ▁▂▃▄▅▆▇█"
_FINDS_NAMED = 4
_ROW = "{:>4} {:<11} {:>5} {:<7} {:>5} {:>6} {:>5} {:>5}  {}"
_ROW_WIDTH = 80
_NO_GRADE = {
    "none": "no solution",
    "many": "more than one solution",
    "unknown": "could not be settled",
    "unique": "needs other techniques",
}

TABLE_HEADING = _ROW.format("#", "Genre", "Size", "Band", "Level", "Score", "Steps", "Nodes", "Hardest step")
CSV_HEADING = (
    "url,genre,rows,cols,verdict,band,score,steps,search_nodes,hardest_rule,hardest_step,hardest_where,rules,level"
)


def evidence_text(explanation: Explanation, width: int = 80) -> Iterator[Text]:
    """Blocks of text, to be printed with a blank line between them."""
    grade, name = explanation.grade, title(explanation.puzzle)
    if grade is None:
        yield Text(textwrap.fill(f"{name}: no grade. {ending(explanation)}", width, break_on_hyphens=False))
        return
    yield Text(f"{name}: {grade.label}, score {grade.score:g}", "bold")
    if hardest := hardest_step(explanation):
        rules = {step.rule.id: step.rule for step in explanation.steps}
        yield Text.assemble(("Techniques needed", "bold"), *_by_family({rules[r]: n for r, n in grade.rules.items()}))
        yield Text.assemble(("Hardest step\n", "bold"), _hardest_text(explanation, hardest, width))
        efforts = [max(map(effort, part.steps)) for part in ideas(explanation.board, explanation.steps)]
        chart = effort_chart(efforts, max(10, min(_CHART_COLUMNS, width - 12)))
        yield Text.assemble(("Effort by step\n", "bold"), "\n".join(chart))
    yield Text.assemble(("Search nodes: ", "bold"), f"{grade.search_nodes:,}")


def _by_family(counts: Mapping[Rule, int]) -> Iterator[str]:
    for family, members in families(counts).items():
        yield f"\n  {family}"
        yield from (f"\n{counts[rule]:8}  {rule.band!s:<8}{rule.name}" for rule in members)


def effort_chart(efforts: Sequence[float], columns: int = _CHART_COLUMNS) -> list[str]:
    """A bar for each step. Where they do not fit, a bar shows the greatest of several, so no peak is lost."""
    share, top = ceil(len(efforts) / columns), max(efforts)
    peaks = [max(efforts[start : start + share]) for start in range(0, len(efforts), share)]
    eighths = [max(1, round(8 * _CHART_ROWS * peak / (top or 1))) for peak in peaks]
    labels = {_CHART_ROWS - 1: f"{round(top, 1):g}", 0: "0"}
    margin = max(6, *map(len, labels.values()))
    lines = [
        f"{labels.get(row, ''):>{margin}} │" + "".join(_BARS[min(8, max(0, bar - 8 * row))] for bar in eighths).rstrip()
        for row in reversed(range(_CHART_ROWS))
    ]
    grouping = f"; each bar is the hardest of {share}" if share > 1 else ""
    return [*lines, f"{'':{margin}}  steps 1 to {len(efforts)}{grouping}"]


def table_row(number: int, explanation: Explanation) -> str:
    puzzle, grade, hardest = explanation.puzzle, explanation.grade, hardest_step(explanation)
    start = number, GENRES[puzzle.genre].name, f"{puzzle.rows}x{puzzle.cols}"
    if grade is None:
        return _ROW.format(
            *start, *"-" * 5, "timed out" if explanation.timed_out else _NO_GRADE[explanation.verdict.status]
        )
    row = _ROW.format(
        *start, str(grade.band), grade.level, f"{grade.score:g}", _step_count(explanation), grade.search_nodes, ""
    )
    if hardest:
        row += f"{hardest.where} {hardest.step.rule.name}"
    return row.rstrip() if len(row) <= _ROW_WIDTH else f"{row[: _ROW_WIDTH - 1]}…"


def csv_row(explanation: Explanation) -> str:
    puzzle, grade, hardest = explanation.puzzle, explanation.grade, hardest_step(explanation)
    return _csv_line(
        (
            *(to_url(puzzle), puzzle.genre, puzzle.rows, puzzle.cols, explanation.verdict.status),
            *((str(grade.band), grade.score, _step_count(explanation), grade.search_nodes) if grade else [""] * 4),
            *((hardest.step.rule.id, hardest.number, hardest.where) if hardest else [""] * 3),
            " ".join(f"{rule}={count}" for rule, count in grade.rules.items()) if grade else "",
            grade.level if grade else "",
        )
    )


def _step_count(explanation: Explanation) -> int:
    return len(ideas(explanation.board, explanation.steps))


def _csv_line(fields: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(_never_a_formula, fields))
    return line.getvalue()


def _never_a_formula(field: object) -> object:
    """A spreadsheet runs text that begins with one of these signs, unless an apostrophe comes first."""
    return f"'{field}" if isinstance(field, str) and field.lstrip().startswith(("=", "+", "-", "@")) else field


def _hardest_text(explanation: Explanation, hardest: Hardest, width: int) -> str:
    step = hardest.step
    chain = f", a chain of {step.length}" if step.length > 1 else ""
    rest = len(step.finds) - _FINDS_NAMED
    more = f" (and {rest} more)" if rest > 0 else ""
    text = (
        f"Step {hardest.number} of {_step_count(explanation)}, at {hardest.where}: {step.rule.name} "
        f"({step.rule.band}, effort {round(hardest.effort, 1):g}{chain}). "
        f"It shows that {Words(explanation.board).statements(step.finds[:_FINDS_NAMED])}"
        f"{more}."
    )
    return textwrap.fill(text, width, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
