"""`grade`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import click

from .examples import MASYU, examples
from .options import Pool, ascii_option, batch_options, format_option, puzzle_arguments, rule_options
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice


@click.command(epilog=examples(f"looptutor grade {MASYU}", "looptutor grade puzzles.txt --format csv --jobs 2"))
@puzzle_arguments
@format_option("table", "csv", "json")
@ascii_option
@batch_options
@rule_options
def grade(sources: tuple[str, ...], genre: str | None, choice: RuleChoice, form: str, pool: Pool) -> int:
    """Print the difficulty and its evidence.

    One puzzle shows the techniques it needs, its hardest step and the effort of each step. Several give a row each.
    """
    from ..export.grades import CSV_HEADING, TABLE_HEADING
    from .batch import Batch
    from .inputs import Inputs
    from .reports import grade_report

    inputs = Inputs(sources, genre)
    batch = Batch(inputs, pool)
    if form == "table" and len(batch) == 1:
        form = "evidence"
    heading = {"table": TABLE_HEADING, "csv": CSV_HEADING}.get(form)
    with output_to() as output:
        batch.write(partial(grade_report, choice, form, output.width), output, "Grading", heading)
    return inputs.status
