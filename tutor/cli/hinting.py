"""`hint`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .options import format_option, puzzle_arguments, rule_options, timeout_option
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins import RuleChoice


@click.command()
@puzzle_arguments
@click.option(
    "--level",
    type=click.IntRange(1, 4),
    default=3,
    show_default=True,
    help="1 where to look; 2 which technique; 3 the reasoning; 4 the move.",
)
@format_option("text", "json")
@timeout_option
@rule_options
def hint(
    sources: tuple[str, ...], genre: str | None, level: int, form: str, timeout: float | None, choice: RuleChoice
) -> int:
    """Point out mistakes, or else the easiest next step.

    Give a pzprv3 file to include your marks.
    """
    from ...solver.limits import time_limit
    from ..advice import Advice
    from ..coach import Coach
    from ..records import hint_record
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    with output_to() as output:
        for entry in inputs:
            with time_limit(timeout):
                coach = Coach(entry.required_puzzle, choice.load().rules)
                advice = Advice.of(coach, entry.marks)
                if form == "json":
                    output.record(hint_record(advice, level))
                else:
                    from ..export.hint_text import hint_text

                    output.blocks(hint_text(advice, level, output.width))
            inputs.note(coach.verdict.status == "unique" and not advice.timed_out, coach.warnings)
    return inputs.status
