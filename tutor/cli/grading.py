"""`grade`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .options import format_option, puzzle_arguments, rule_options
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins import RuleChoice


@click.command()
@puzzle_arguments
@format_option("table", "json")
@rule_options
def grade(sources: tuple[str, ...], genre: str | None, choice: RuleChoice, form: str) -> int:
    """Print the difficulty and the techniques that it needs."""
    from rich.text import Text

    from ...solver.explanation import explain
    from ..records import grade_record
    from ..summaries import ending, title
    from .inputs import Inputs

    inputs, rules = Inputs(sources, genre), choice.load().rules
    with output_to() as output:
        for puzzle in inputs:
            explanation = explain(puzzle, rules)
            found = explanation.grade
            inputs.note(found is not None, explanation.warnings)
            if form == "json":
                output.record(grade_record(explanation))
            elif found is None:
                output.blocks([Text(f"{title(puzzle)}: no grade. {ending(explanation)}")])
            else:
                counts = (f"{count:6}  {rules[rule].name} ({rules[rule].band})" for rule, count in found.rules.items())
                output.blocks([Text("\n".join([f"{title(puzzle)}: {found.band}, score {found.score:g}", *counts]))])
    return inputs.status
