"""`generate`."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...puzzles.errors import PuzzleError
from .completion import genres, rule_ids
from .examples import examples
from .options import BANDS, Pool, batch_options, format_option, output_option, rule_options
from .output import DONE, UNSETTLED, complain, output_to, warn
from .printing import printable_entry, sheet_options, write_sheets
from .progress import progress

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice
    from ...solver.generator.request import Request
    from ...solver.generator.series import Made
    from ..export.sheets import Printable

_SHARE_SLACK = 0.03


def parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,6})(?:\s*[x×*]\s*(\d{1,6}))?", text.strip().lower())):
        raise PuzzleError(f"cannot read the size {text!r}; expected ROWSxCOLS, such as 8x12")
    return int(match[1]), int(match[2] or match[1])


@click.command(
    epilog=examples(
        "looptutor generate masyu --size 6x8 --difficulty hard --seed 7",
        "looptutor generate yajilin --size 7x7 --needs wall-rule --seed 7",
        "looptutor generate slitherlink --size 5x5 --count 4 -o class.pdf",
    )
)
@click.argument("genre", shell_complete=genres)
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
@click.option(
    "--needs",
    metavar="RULE",
    shell_complete=rule_ids,
    help="A technique that the solution must use. Its band is the default.",
)
@format_option("url", "json")
@output_option("Write to this file; a .pdf gets sheets.")
@sheet_options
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
    pool: Pool,
    choice: RuleChoice,
    path: Path | None,
    **sheet: Any,
) -> int:
    """Make new puzzles.

    Each has one solution and exactly the band asked for. GENRE is slitherlink, masyu or yajilin.
    """
    import secrets

    from ...puzzles.formats import to_url
    from ...puzzles.formats.genre_names import genre_id
    from ...solver.generator.request import GenerationError, Request, band_for
    from ...solver.generator.series import series
    from ...solver.generator.target import target_of
    from ..export.records import generated_record

    if (sheet["solutions"] or sheet["hints"]) and not (path and path.suffix.lower() == ".pdf"):
        raise PuzzleError("--solutions and --hints are for sheets; add -o FILE.pdf")
    rules = choice.load().rules
    band = band_for(difficulty, needs, rules)
    request = Request(genre_id(genre), *parse_size(size), band, symmetry, clue_share, needs)
    target_of(request, rules)  # refuses an impossible request before any work starts
    if seed is None:
        seed = secrets.randbelow(10**6)
        print(f"seed {seed}", file=sys.stderr)
    failures: list[GenerationError] = []

    def made_so_far() -> Generator[Made, None, None]:
        """Ends early, without raising, so that the puzzles already made are kept."""
        with (
            progress(count, "Generating") as advance,
            closing(series(request, seed, count, choice, *pool)) as puzzles,
        ):
            try:
                for number, made in enumerate(puzzles, 1):
                    advance()
                    _mention_share(request, made, number)
                    yield made
            except GenerationError as error:
                failures.append(error)

    if path and path.suffix.lower() == ".pdf":
        _write_pdf(made_so_far(), path, seed, choice, sheet)
    else:
        with output_to(path, keep_on_interrupt=True) as output, closing(made_so_far()) as puzzles:
            for made in puzzles:
                output.line(json.dumps(generated_record(made, seed)) if form == "json" else to_url(made.puzzle))
    for failure in failures:
        complain(str(failure))
    return UNSETTLED if failures else DONE


def _write_pdf(
    series: Generator[Made, None, None], path: Path, seed: int, choice: RuleChoice, sheet: dict[str, Any]
) -> None:
    """Each puzzle is made ready as it comes, so that Ctrl-C keeps those that are done."""
    from ...puzzles.formats.entry import Entry, seed_origin
    from ..export.safe_write import replacing

    puzzles, interrupted = list["Printable"](), False
    with replacing(path) as stream:
        try:
            with closing(series):
                for made in series:
                    entry = Entry(1, made.puzzle, origin=seed_origin(seed, made.number))
                    puzzle, warnings = printable_entry(choice, entry)
                    puzzles.append(puzzle)
                    for warning in warnings:
                        warn(f"puzzle {len(puzzles)}: {warning}")
        except KeyboardInterrupt:
            interrupted = True
        write_sheets(puzzles, stream, **sheet)
    if interrupted:
        raise KeyboardInterrupt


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
