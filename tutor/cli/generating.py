"""`generate`."""

from __future__ import annotations

import re
import secrets
import sys
from contextlib import closing
from typing import TYPE_CHECKING

import click

from ...puzzles.errors import PuzzleError
from .batches import batch_options, progress
from .options import BANDS, format_option, rule_options
from .output import DONE, UNSETTLED, complain, output_to, warn

if TYPE_CHECKING:
    from ...rules.plugins import RuleChoice
    from ...solver.generator.request import Request
    from ...solver.generator.series import Made

_SHARE_SLACK = 0.03


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,6})(?:\s*[x×*]\s*(\d{1,6}))?", text.strip().lower())):
        raise PuzzleError(f"cannot read the size {text!r}; expected ROWSxCOLS, such as 8x12")
    return int(match[1]), int(match[2] or match[1])


@click.command()
@click.argument("genre")
@click.option("--size", default="10x10", metavar="ROWSxCOLS", show_default=True, help="Each side from 4 to 30.")
@click.option("--difficulty", type=BANDS, metavar="BAND", help="easy, medium, hard or expert.  [default: medium]")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzles.  [default: a new one]")
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="N", help="How many puzzles.")
@click.option(
    "--symmetry",
    type=click.Choice(["none", "rotational", "mirror", "both"]),
    default="none",
    is_flag=False,
    flag_value="rotational",
    help="Of the places of the clues.",
)
@click.option("--clue-share", type=float, metavar="SHARE", help="The share of cells to give a clue, such as 0.5.")
@click.option("--needs", metavar="RULE", help="A technique that the solution must use. Its band is the default.")
@format_option("url", "json")
@batch_options
@rule_options
def generate(
    genre: str,
    size: str,
    difficulty: str | None,
    seed: int | None,
    count: int,
    symmetry: str,
    clue_share: float | None,
    needs: str | None,
    form: str,
    jobs: int | None,
    scheduler: str | None,
    choice: RuleChoice,
) -> int:
    """Make new puzzles, each with one solution and exactly the band asked for."""
    from ...puzzles.formats import genre_id, to_url
    from ...rules.rule import Band
    from ...solver.generator.request import GenerationError, Request
    from ...solver.generator.series import series
    from ...solver.generator.target import target_of
    from ..records import generated_record

    rules = choice.load().rules
    band = Band[difficulty.upper()] if difficulty else rules[needs].band if needs else Band.MEDIUM
    request = Request(genre_id(genre), *parse_size(size), band, symmetry, clue_share, needs)
    target_of(request, rules)  # refuses an impossible request before any work starts
    if seed is None:
        seed = secrets.randbelow(10**6)
        print(f"seed {seed}", file=sys.stderr)
    puzzles = series(request, seed, count, choice, jobs, scheduler)
    try:
        with output_to() as output, progress(count, "Generating") as advance, closing(puzzles):
            for number, made in enumerate(puzzles, 1):
                advance()
                _mention_share(request, made, number)
                if form == "json":
                    output.record(generated_record(made, seed))
                else:
                    output.line(to_url(made.puzzle))
    except GenerationError as error:
        complain(str(error))
        return UNSETTLED
    return DONE


def _mention_share(request: Request, made: Made, number: int) -> None:
    from ...solver.generator.setter import DRAFTS

    target = DRAFTS[request.genre].promised_share if request.clue_share is None else request.clue_share
    cells = request.rows * request.cols
    share = len(made.puzzle.clues) / cells
    if target is not None and abs(share - target) > max(_SHARE_SLACK, len(request.orbit((1, 2))) / cells):
        reason = (
            "fewer would lose its single solution or its band"
            if share > target
            else "more did not suit its loop or its band"
        )
        warn(f"puzzle {number} has clues in {share:.0%} of its cells, not {target:.0%}: {reason}")
