"""`rules`."""

import click

from .options import format_option
from .output import output_to


@click.command()
@click.argument("rule_id", metavar="[ID]", required=False)
@click.option("--genre", metavar="GENRE", help="List only this genre's techniques.")
@format_option("text", "json")
def rules(rule_id: str | None, genre: str | None, form: str) -> None:
    """List the techniques, or teach one."""
    from ...puzzles.formats import genre_id
    from ...rules.registry import built_in_rules
    from ..export.techniques import lesson_text, rules_table
    from ..records import rule_record

    registry = built_in_rules()
    chosen = [registry[rule_id]] if rule_id else registry.for_genre(genre_id(genre)) if genre else list(registry)
    with output_to() as output:
        if form == "json":
            for rule in chosen:
                output.record(rule_record(rule))
        elif rule_id:
            output.blocks(lesson_text(chosen[0], output.width))
        else:
            output.blocks([rules_table(chosen), "'looptutor rules ID' shows a technique's lesson and an example."])
