"""`hint`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .examples import MASYU, examples
from .options import ascii_option, format_option, puzzle_arguments, rule_options, timeout_option, uniqueness_option
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice


@click.command(epilog=examples(f"looptutor hint {MASYU} --level 1", "looptutor hint position.txt --to-line"))
@puzzle_arguments
@click.option(
    "--level",
    type=click.IntRange(1, 4),
    default=3,
    show_default=True,
    help="1 where to look; 2 which technique; 3 the reasoning, as a question; 4 the move.",
)
@click.option("--to-line", is_flag=True, help="The fewest steps that end in a new line or shaded cell.")
@format_option("text", "json")
@ascii_option
@timeout_option
@rule_options
@uniqueness_option
def hint(
    sources: tuple[str, ...],
    genre: str | None,
    level: int,
    to_line: bool,
    form: str,
    timeout: float | None,
    choice: RuleChoice,
) -> int:
    """Point out mistakes, or else the easiest next step.

    To include your marks, give a screenshot, a Penpa+ link, a pzprv3 file, or a game saved from Loopy or Pearl.
    """
    from ...puzzles.search.deadline import time_limit
    from ..coach.coach import Coach
    from ..coach.file_advice import Advice
    from ..export.records import hint_record
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    with output_to() as output:
        for entry in inputs:
            with time_limit(timeout):
                coach = Coach(entry.required_puzzle, choice.load().rules)
                advice = Advice.of(coach, entry.marks, to_line)
                if form == "json":
                    output.record(hint_record(advice, level))
                else:
                    from ..export.hint_text import hint_text

                    output.blocks(hint_text(advice, level, output.width, output.ascii_only))
            inputs.note(coach.verdict.status == "unique" and not advice.timed_out, coach.warnings)
    return inputs.status
