"""`rules`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .options import format_option, rule_options
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins import RuleChoice


@click.command()
@click.argument("rule_id", metavar="[ID]", required=False)
@click.option("--genre", metavar="GENRE", help="List only this genre's techniques.")
@format_option("text", "json", "markdown")
@rule_options
def rules(rule_id: str | None, choice: RuleChoice, genre: str | None, form: str) -> None:
    """List the techniques, or teach one."""
    from ...puzzles.formats.names import genre_id
    from ..export.techniques import lesson_text, reference, rules_table
    from ..records import rule_record

    registry = choice.load().rules
    chosen = [registry[rule_id]] if rule_id else registry.for_genre(genre_id(genre)) if genre else list(registry)
    with output_to() as output:
        if form == "json":
            for rule in chosen:
                output.record(rule_record(rule))
        elif form == "markdown":
            output.line(reference(chosen))
        elif rule_id:
            output.blocks(lesson_text(chosen[0], output.width))
        else:
            output.blocks([rules_table(chosen), "'looptutor rules ID' shows a technique's lesson and an example."])
