"""`review`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...puzzles.errors import PuzzleError
from .completion import files
from .examples import examples
from .options import ascii_option, format_option, rule_options, uniqueness_option
from .output import output_to, warn

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice


@click.command(epilog=examples("looptutor review", "looptutor review game.json --format json"))
@click.argument("path", metavar="[FILE]", required=False, type=Path, shell_complete=files)
@format_option("text", "json")
@ascii_option
@rule_options
@uniqueness_option
def review(path: Path | None, form: str, choice: RuleChoice) -> None:
    """Show what a game that you played can teach you.

    FILE is a game that the app saved. By default it is the last one that you finished.
    """
    from ..export.review_report import review_record, review_text
    from ..review.findings import review_of
    from ..store.store import Store, read_game

    if path:
        game = read_game(path)
    elif latest := Store(warn=warn).finished(1):
        game = latest[0].item
    else:
        raise PuzzleError("there is no finished game to review. 'looptutor' opens the app, to play one.")
    found = review_of(game, choice.load().rules)
    for warning in found.warnings:
        warn(warning)
    with output_to() as output:
        if form == "json":
            output.record(review_record(found))
        else:
            output.blocks(review_text(found, output.width, output.ascii_only))
