"""`print`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from ...puzzles.errors import PuzzleError
from .completion import rule_ids
from .examples import examples
from .options import (
    CommandFunction,
    Pool,
    as_typed,
    batch_options,
    heading_options,
    output_option,
    puzzle_arguments,
    rule_options,
    site_option,
)
from .output import document_to, warn
from .progress import progress

if TYPE_CHECKING:
    from ...puzzles.formats import Entry
    from ...rules.plugins.loading import RuleChoice
    from ..export.printable import Printable


def sheet_options(command: CommandFunction) -> CommandFunction:
    """Adds the options that a `Sheet` is made from, and --seeds."""
    for option in (
        click.option("--seeds/--no-seeds", default=None, help="Give each seed in its label.  [default: not in a book]"),
        click.option("--sort/--no-sort", default=None, help="By level, easiest first.  [default: in a book]"),
        click.option("--grey-blocks", is_flag=True, help="Print a Yajilin's ? as a plain grey cell."),
        click.option(
            "--copyright", "notice", type=as_typed, default="", metavar="TEXT", help="For a book's second page."
        ),
        click.option("--book", is_flag=True, help="Add front pages, rules, chapters and compact solutions."),
        click.option("--hints", is_flag=True, help="Add pages with each puzzle's key step."),
        click.option("--solutions", is_flag=True, help="Add pages with the solutions."),
        click.option("--per-page", type=click.IntRange(1, 4), default=2, show_default=True, help="Puzzles on a page."),
    ):
        command = option(command)
    return heading_options(site_option(command))


def write_sheets(puzzles: Sequence[Printable], stream: BinaryIO, **sheet: Any) -> None:
    """With no puzzles it writes nothing, so an older file stays."""
    from ..export.sheets import Sheet, to_sheets

    if puzzles:
        content, warnings = to_sheets(
            puzzles, Sheet(**sheet | {"sort": sheet["book"] if sheet["sort"] is None else sheet["sort"]})
        )
        stream.write(content)
        for warning in warnings:
            warn(warning)


def printable_entry(choice: RuleChoice, seeds: bool, entry: Entry) -> tuple[Printable, tuple[str, ...]]:
    from ...solver.explanation import explain
    from ..export.printable import printable
    from ..story.summaries import ending

    explanation = explain(entry.required_puzzle, choice.load().rules)
    flaws = () if explanation.solved else (ending(explanation),)
    return printable(explanation, entry, seeds), (*explanation.warnings, *flaws)


@click.command(
    "print",
    epilog=examples(
        "looptutor print puzzles.txt -o class.pdf --solutions",
        "looptutor print puzzles.txt -o class.pdf --per-page 4 --paper letter",
        'looptutor print puzzles.txt -o book.pdf --book --paper 6x9 --title "Loops"',
    ),
)
@puzzle_arguments
@output_option("The PDF to write.", "FILE.pdf", required=True)
@click.option("--needs", metavar="RULE", shell_complete=rule_ids, help="The technique that the hints should show.")
@sheet_options
@batch_options
@rule_options
def print_sheets(
    sources: tuple[str, ...],
    genre: str | None,
    path: Path | None,
    choice: RuleChoice,
    pool: Pool,
    seeds: bool | None,
    needs: str | None,
    **sheet: Any,
) -> int:
    """Make puzzle sheets to print at 100%."""
    from ...solver.parallel.batch import ordered_map
    from .inputs import Inputs

    if path and path.suffix.lower() not in (".pdf", ""):
        raise PuzzleError(f"sheets are PDF files; expected a name that ends in .pdf, not {str(path)!r}")
    seeds = not sheet["book"] if seeds is None else seeds
    inputs, puzzles = Inputs(sources, genre), list["Printable"]()
    with document_to(path, "pdf") as stream:
        entries = [replace(entry, needs=choice.load().rules[needs].id) if needs else entry for entry in inputs]
        results = ordered_map(partial(printable_entry, choice, seeds), entries, *pool)
        with progress(len(entries), "Grading") as advance, closing(results):
            for number, (puzzle, warnings) in enumerate(results, 1):
                advance()
                puzzles.append(puzzle)
                inputs.note(puzzle.rank is not None, [f"puzzle {number}: {warning}" for warning in warnings])
        write_sheets(puzzles, stream, **sheet)
    return inputs.status
