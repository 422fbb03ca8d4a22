"""`rules`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from .completion import genres, rule_ids
from .examples import examples
from .options import ascii_option, format_option, rule_options, uniqueness_option
from .output import output_to

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice


@click.command(epilog=examples("looptutor rules --genre masyu", "looptutor rules black-pearl-orientation"))
@click.argument("rule_id", metavar="[ID]", required=False, shell_complete=rule_ids)
@click.option("--genre", metavar="GENRE", shell_complete=genres, help="List only this genre's techniques.")
@format_option("text", "json", "markdown")
@ascii_option
@rule_options
@uniqueness_option
def rules(rule_id: str | None, choice: RuleChoice, genre: str | None, form: str) -> None:
    """List the techniques, or teach one."""
    from ...puzzles.formats.genre_names import genre_id
    from ..export.records import rule_record
    from ..export.techniques import lesson_text, reference, rules_table

    registry = choice.load().rules
    if rule_id:
        chosen = [registry.assuming_unique()[rule_id]]
    else:
        chosen = registry.for_genre(genre_id(genre)) if genre else list(registry)
    with output_to(encoding="utf-8" if form == "markdown" else None) as output:
        if form == "json":
            for rule in chosen:
                output.record(rule_record(rule))
        elif form == "markdown":
            output.line(reference(chosen))
        elif rule_id:
            output.blocks(lesson_text(chosen[0], output.width, output.ascii_only))
        else:
            output.blocks([rules_table(chosen), "'looptutor rules ID' shows a technique's lesson and an example."])
