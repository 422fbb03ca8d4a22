"""`print`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from .batches import batch_options, progress
from .options import Command, heading_options, puzzle_arguments, rule_options
from .output import warn

if TYPE_CHECKING:
    from ...puzzles.formats import Entry
    from ...rules.plugins import RuleChoice
    from ..export.sheets import Printable


def sheet_options(command: Command) -> Command:
    """Adds the options that a `Sheet` is made from."""
    for option in (
        click.option("--hints", is_flag=True, help="Add pages with each puzzle's key step."),
        click.option("--solutions", is_flag=True, help="Add pages with the solutions."),
        click.option("--per-page", type=click.IntRange(1, 4), default=2, show_default=True, help="Puzzles on a page."),
    ):
        command = option(command)
    return heading_options(command)


def write_sheets(
    entries: Iterable[Entry],
    stream: BinaryIO,
    choice: RuleChoice,
    jobs: int | None,
    scheduler: str | None,
    **sheet: Any,
) -> bool:
    """Returns whether every puzzle has exactly one solution."""
    from ...solver.batch import ordered_map
    from ..export.sheets import Sheet, to_sheets

    entries, puzzles = list(entries), list["Printable"]()
    results = ordered_map(partial(_printable, choice), entries, jobs, scheduler)
    with progress(len(entries), "Grading") as advance, closing(results):
        for number, (puzzle, warnings) in enumerate(results, 1):
            advance()
            puzzles.append(puzzle)
            for warning in (*warnings, *["it does not have exactly one solution"] * (puzzle.solution is None)):
                warn(f"puzzle {number}: {warning}")
    if puzzles:
        content, warnings = to_sheets(puzzles, Sheet(**sheet))
        stream.write(content)
        for warning in warnings:
            warn(warning)
    return all(puzzle.solution for puzzle in puzzles)


def _printable(choice: RuleChoice, entry: Entry) -> tuple[Printable, tuple[str, ...]]:
    from ...solver.explanation import explain
    from ..export.sheets import printable

    explanation = explain(entry.required_puzzle, choice.load().rules)
    return printable(explanation, entry.origin), explanation.warnings


@click.command("print")
@puzzle_arguments
@click.option("-o", "--output", "path", type=Path, required=True, metavar="FILE.pdf", help="The PDF to write.")
@sheet_options
@batch_options
@rule_options
def print_sheets(sources: tuple[str, ...], genre: str | None, path: Path, **options: Any) -> int:
    """Make puzzle sheets to print at 100%."""
    from ..export.files import replacing
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    with replacing(path) as stream:
        inputs.note(write_sheets(inputs, stream, **options))
    return inputs.status
