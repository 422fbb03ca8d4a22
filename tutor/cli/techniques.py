"""`rules`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...puzzles.errors import PuzzleError
from .completion import genres, rule_ids
from .examples import examples
from .options import ascii_option, heading_options, output_option, rule_options, site_option, uniqueness_option
from .output import document_to, format_for, output_to, warn

if TYPE_CHECKING:
    from ...rules.core.rule import Rule
    from ...rules.plugins.loading import RuleChoice


@click.command(
    epilog=examples(
        "looptutor rules --genre masyu",
        "looptutor rules black-pearl-orientation",
        "looptutor rules line-into-three line-into-one -o handout.pdf --exercises 3",
    )
)
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=rule_ids)
@click.option("--genre", metavar="GENRE", shell_complete=genres, help="List this genre's techniques, or teach in it.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "markdown", "html", "pdf"]),
    help="[default: by the name after -o, else text]",
)
@output_option("Write a handout to this file.")
@click.option("--exercises", type=click.IntRange(0, 50), default=0, metavar="N", help="Positions for each technique.")
@site_option
@heading_options
@ascii_option
@rule_options
@uniqueness_option
def rules(
    ids: tuple[str, ...],
    choice: RuleChoice,
    genre: str | None,
    form: str | None,
    path: Path | None,
    exercises: int,
    site: str,
    **styling: Any,
) -> None:
    """List the techniques, teach some, or make a handout."""
    from ...puzzles.formats.genre_names import genre_id
    from ..export.records import rule_record
    from ..export.techniques import lesson_text, reference, rules_table

    registry, form, genre = choice.load().rules, format_for(path, form), genre and genre_id(genre)
    named = [registry.assuming_unique()[rule_id] for rule_id in dict.fromkeys(ids)]
    chosen = named or (registry.for_genre(genre) if genre else list(registry))
    if site and not (exercises and (form in ("html", "pdf") or (path and form == "markdown"))):
        raise PuzzleError("--site is for a handout with pictures; add --exercises N and -o FILE.pdf")
    if exercises or form in ("html", "pdf") or (path and named and form != "json"):
        if form == "json" or not (named or genre):
            raise PuzzleError("a handout needs the ids of some techniques, or --genre, and is not JSON")
        _write_handout(
            [rule for rule in chosen if named or rule.kind != "search"], genre, exercises, form, path, site, styling
        )
        return
    with output_to(path, encoding="utf-8" if form == "markdown" else None) as output:
        if form == "json":
            for rule in chosen:
                output.record(rule_record(rule))
        elif form == "markdown":
            output.line(reference(chosen))
        elif named:
            output.blocks(block for rule in named for block in lesson_text(rule, output.width, output.ascii_only))
        else:
            output.blocks([rules_table(chosen), "'looptutor rules ID' shows a technique's lesson and an example."])


def _write_handout(
    chosen: Sequence[Rule],
    genre: str | None,
    exercises: int,
    form: str,
    path: Path | None,
    site: str,
    styling: dict[str, Any],
) -> None:
    from ..export.document import DocumentStyle
    from ..export.handout import handout
    from ..export.saving import rendered
    from ..export.text import document_text

    style = DocumentStyle(**styling)
    if form == "text":
        with output_to(path) as output:
            document, warnings = handout(chosen, genre, exercises, style)
            output.blocks(document_text(document, output.width, output.ascii_only))
    else:
        with document_to(path, form) as stream:
            document, warnings = handout(chosen, genre, exercises, style, site)
            content, more = rendered([document], form, style, path)
            stream.write(content)
            warnings += more
    for warning in warnings:
        warn(warning)
