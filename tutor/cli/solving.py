"""`explain` and `solve`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .batches import batch_options
from .options import format_option, puzzle_arguments, rule_options
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins import RuleChoice


@click.command()
@puzzle_arguments
@format_option("text", "json")
@click.option("-o", "--output", "path", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@batch_options
@rule_options
def explain(
    sources: tuple[str, ...],
    genre: str | None,
    choice: RuleChoice,
    form: str,
    path: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> int:
    """Print the solution step by step."""
    from .inputs import Inputs
    from .reports import Batch, explain_report

    inputs = Inputs(sources, genre)
    with output_to(path) as output:
        Batch(inputs, jobs, scheduler).write(partial(explain_report, choice, form, output.width), output, "Explaining")
        if path and not output.stream.tell():
            raise click.exceptions.Exit(inputs.status)  # leave an existing file as it is
    return inputs.status


@click.command()
@puzzle_arguments
@format_option("text", "json")
@batch_options
def solve(sources: tuple[str, ...], genre: str | None, form: str, jobs: int | None, scheduler: str | None) -> int:
    """Print the verdict and the answer alone."""
    from .inputs import Inputs
    from .reports import Batch, solve_report

    inputs = Inputs(sources, genre)
    with output_to() as output:
        Batch(inputs, jobs, scheduler).write(partial(solve_report, form, output.width), output, "Solving")
    return inputs.status
