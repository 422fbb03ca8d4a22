"""`solve`."""

from __future__ import annotations

from functools import partial

import click

from .examples import MASYU, examples
from .options import Pool, ascii_option, batch_options, format_option, puzzle_arguments
from .output import output_to


@click.command(epilog=examples(f"looptutor solve {MASYU}", "looptutor solve puzzles.txt --format json --timeout 5"))
@puzzle_arguments
@format_option("text", "json")
@ascii_option
@batch_options
def solve(sources: tuple[str, ...], genre: str | None, form: str, pool: Pool) -> int:
    """Print the verdict and the answer alone."""
    from .batch import Batch
    from .inputs import Inputs
    from .reports import solve_report

    inputs = Inputs(sources, genre)
    with output_to() as output:
        Batch(inputs, pool).write(partial(solve_report, form, output.width, output.ascii_only), output, "Solving")
    return inputs.status
