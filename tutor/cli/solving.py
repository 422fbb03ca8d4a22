"""`explain` and `solve`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from .options import format_option, puzzle_arguments, rule_options
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins import RuleChoice


@click.command()
@puzzle_arguments
@format_option("text", "json")
@click.option("-o", "--output", "path", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@rule_options
def explain(sources: tuple[str, ...], genre: str | None, choice: RuleChoice, form: str, path: Path | None) -> int:
    """Print the solution step by step."""
    from ...solver import explanation as solver
    from ..records import explain_record
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    with output_to(path) as output:
        for puzzle in inputs:
            explanation = solver.explain(puzzle, choice.load().rules)
            inputs.note(explanation.grade is not None, explanation.warnings)
            if form == "json":
                output.record(explain_record(explanation))
            else:
                from ..export.text import explanation_text

                output.blocks(explanation_text(explanation, output.width))
        if path and not output.stream.tell():
            raise click.exceptions.Exit(inputs.status)  # leave an existing file as it is
    return inputs.status


@click.command()
@puzzle_arguments
@format_option("text", "json")
def solve(sources: tuple[str, ...], genre: str | None, form: str) -> int:
    """Print the verdict and the answer alone."""
    from ...puzzles.board import Board
    from ...solver.verdict import verdict_of
    from ..records import solve_record
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    with output_to() as output:
        for puzzle in inputs:
            board = Board(puzzle)
            verdict = verdict_of(board)
            inputs.note(verdict.status == "unique")
            if form == "json":
                output.record(solve_record(puzzle, verdict))
            else:
                from ..export.text import verdict_text

                output.blocks(verdict_text(board, verdict, output.width))
    return inputs.status
