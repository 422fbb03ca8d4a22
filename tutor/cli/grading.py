"""`grade`."""

import click

from .options import format_option, puzzle_arguments
from .output import output_to


@click.command()
@puzzle_arguments
@format_option("table", "json")
def grade(sources: tuple[str, ...], genre: str | None, form: str) -> int:
    """Print the difficulty and the techniques that it needs."""
    from rich.text import Text

    from ...rules.registry import built_in_rules
    from ...solver.explanation import explain
    from ..records import grade_record
    from ..summaries import ending, title
    from .inputs import Inputs

    inputs, rules = Inputs(sources, genre), built_in_rules()
    with output_to() as output:
        for puzzle in inputs:
            explanation = explain(puzzle, rules)
            found = explanation.grade
            inputs.note(found is not None)
            if form == "json":
                output.record(grade_record(explanation))
            elif found is None:
                output.blocks([Text(f"{title(puzzle)}: no grade. {ending(explanation)}")])
            else:
                counts = (f"{count:6}  {rules[rule].name} ({rules[rule].band})" for rule, count in found.rules.items())
                output.blocks([Text("\n".join([f"{title(puzzle)}: {found.band}, score {found.score:g}", *counts]))])
    return inputs.status
