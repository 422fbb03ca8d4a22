"""`generate`."""

from __future__ import annotations

import json
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from ...puzzles.errors import PuzzleError
from .completion import files, genres, rule_ids
from .examples import examples
from .options import BandRange, Pool, batch_options, format_option, output_option, rule_options
from .output import BAD_INPUT, DONE, UNSETTLED, complain, named_format, output_to, refuse_other_name, warn
from .printing import printable_entry, sheet_options, write_sheets
from .progress import progress
from .streams import tell

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice
    from ...solver.generator.request import Request
    from ...solver.generator.series import Made
    from ..export.printable import Printable

_SHARE_SLACK, _UNASKED_SLACK = 0.03, 0.08
_FOR_SHEETS = "solutions", "hints", "book", "site", "font", "grey_blocks"


@click.command(
    epilog=examples(
        "looptutor generate masyu --size 6x8 --difficulty hard --seed 7",
        "looptutor generate yajilin --size 7x7 --needs wall-rule --seed 7",
        "looptutor generate slitherlink --size 6x6 --level 3 --clues 1,2,3 --seed 7",
        "looptutor generate slitherlink --size 5x5 --count 4 -o class.pdf",
        "looptutor generate masyu,yajilin --size 6 --level 1..2 --book -o book.pdf",
    )
)
@click.argument("genre", shell_complete=genres)
@click.option(
    "--size", multiple=True, metavar="ROWSxCOLS", help="Each side from 4 to 30; or several.  [default: 10x10]"
)
@click.option(
    "--difficulty",
    type=BandRange(),
    metavar="BAND",
    help="easy, medium, hard or expert; or easy..hard.  [default: medium]",
)
@click.option("--level", metavar="N", help="From 1 to 10; or 3..6. Alone, it leaves the band open.")
@click.option("--clues", default="", metavar="VALUES", help="The only values that a clue may have, such as 1,3.")
@click.option("--layout", type=Path, metavar="FILE", shell_complete=files, help="Put clues in just the cells marked #.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzles.  [default: a new one]")
@click.option("--count", type=click.IntRange(min=1), metavar="N", help="How many in all.  [default: one of each kind]")
@click.option(
    "--symmetry",
    type=click.Choice(["none", "rotational", "mirror", "both"]),
    is_flag=False,
    flag_value="rotational",
    help="Of the places of the clues.  [default: rotational in Slitherlink]",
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
    size: tuple[str, ...],
    layout: Path | None,
    difficulty: str | None,
    level: str | None,
    clues: str,
    seed: int | None,
    count: int | None,
    symmetry: str | None,
    clue_share: float | None,
    needs: str | None,
    form: str,
    pool: Pool,
    choice: RuleChoice,
    path: Path | None,
    seeds: bool | None,
    **sheet: Any,
) -> int:
    """Make new puzzles.

    Each has one solution and the band and level asked for. GENRE is slitherlink, masyu or yajilin; or several, with
    commas.
    """
    import secrets

    from ...puzzles.formats import to_url
    from ...puzzles.genres import GENRES
    from ...puzzles.theme import Theme, read_values
    from ...solver.generator.request import GenerationError, Request
    from ...solver.generator.series import series
    from ...solver.generator.target import target_of
    from ...solver.grading import rank_of
    from ..export.records import generated_record
    from .orders import in_reach, layout_in, parse_bands, parse_genres, parse_levels, parse_sizes, shares

    is_sheet = path is not None and path.suffix.lower() == ".pdf"
    if not is_sheet and (given := [name for name in _FOR_SHEETS if sheet[name]]):
        raise PuzzleError(f"--{given[0].replace('_', '-')} is for sheets; add -o FILE.pdf")
    if path and not is_sheet:
        if click.get_current_context().get_parameter_source("form") is ParameterSource.DEFAULT:
            form = "json" if named_format(path) == "json" else form
        _refuse_document_name(path)
        refuse_other_name(path, form)
    seeds = not sheet["book"] if seeds is None else seeds
    rules, sizes, cells = choice.load().rules, parse_sizes(size), None
    if layout:
        only_size, cells = layout_in(layout, sizes)
        sizes = [only_size]
    any_band = difficulty is None and (level is not None or (cells is not None and needs is None))
    requests = [
        Request(name, *sides, band, symmetry, clue_share, needs, any_band, cells, each, theme)
        for name in parse_genres(genre)
        for theme in [Theme(read_values(GENRES[name], clues))]
        for each in ([None] if level is None else parse_levels(level))
        for band in parse_bands(difficulty, needs, rules)
        for sides in sizes or [(10, 10)]
    ]
    requests = in_reach(requests, rules)
    for request in requests:
        target_of(request, rules)  # refuses an impossible request before any work starts
    wanted = shares(count, requests)
    if sheet["sort"] is None:  # a list of links is written as it is made
        sheet["sort"] = is_sheet and (sheet["book"] or len(requests) > 1)
    if seed is None:
        seed = secrets.randbelow(10**6)
        tell(f"seed {seed}")
    failures: list[PuzzleError] = []

    def made_so_far() -> Generator[Made, None, None]:
        """Ends early, without raising, so that the puzzles already made are kept."""
        number = 0
        with progress(sum(wanted), "Generating") as advance:
            for request, share in zip(requests, wanted, strict=True):
                try:
                    with closing(series(request, seed, share, choice, *pool)) as puzzles:
                        for made in puzzles:
                            advance()
                            _mention_share(request, made, number := number + 1)
                            yield made
                except PuzzleError as error:  # it gave up, or a worker died
                    failures.append(error)

    if path and is_sheet:
        _write_pdf(made_so_far(), path, partial(_printable, choice, seed, seeds, needs or ""), sheet)
    else:
        with output_to(path, keep_on_interrupt=True) as output, closing(made_so_far()) as puzzles:
            for made in (
                sorted(puzzles, key=lambda made: rank_of(made.puzzle, made.grade)) if sheet["sort"] else puzzles
            ):
                output.line(json.dumps(generated_record(made, seed, needs)) if form == "json" else to_url(made.puzzle))
    for failure in failures:
        complain(str(failure))
    return max((UNSETTLED if isinstance(failure, GenerationError) else BAD_INPUT for failure in failures), default=DONE)


def _refuse_document_name(path: Path) -> None:
    if kind := {"html": "a web page", "markdown": "Markdown", "csv": "CSV"}.get(named_format(path) or ""):
        site = "; 'looptutor site FOLDER FILE.txt' makes a site from the links" if kind == "a web page" else ""
        raise PuzzleError(
            f"{path} is named as {kind}, which generate cannot write; "
            f"end the name in .pdf for sheets, .txt for links or .json for records{site}"
        )


def _printable(choice: RuleChoice, seed: int, seeds: bool, needs: str, made: Made) -> tuple[Printable, tuple[str, ...]]:
    from ...puzzles.formats.entry import Entry, seed_origin

    return printable_entry(choice, seeds, Entry(1, made.puzzle, origin=seed_origin(seed, made.number), needs=needs))


def _write_pdf(
    series: Generator[Made, None, None],
    path: Path,
    make_ready: Callable[[Made], tuple[Printable, tuple[str, ...]]],
    sheet: dict[str, Any],
) -> None:
    """Each puzzle is made ready as it comes, so that Ctrl-C keeps those that are done."""
    from ..safe_write import replacing

    puzzles, interrupted = list["Printable"](), False
    with replacing(path) as stream:
        try:
            with closing(series):
                for made in series:
                    puzzle, warnings = make_ready(made)
                    puzzles.append(puzzle)
                    for warning in warnings:
                        warn(f"puzzle {len(puzzles)}: {warning}")
        except KeyboardInterrupt:
            interrupted = True
        write_sheets(puzzles, stream, **sheet)
    if interrupted:
        raise KeyboardInterrupt


def _mention_share(request: Request, made: Made, number: int) -> None:
    from ...solver.generator.genres import MAKERS

    target = MAKERS[request.genre].draft.promised_share if request.clue_share is None else request.clue_share
    cells = request.rows * request.cols
    slack = _UNASKED_SLACK if request.clue_share is None else _SHARE_SLACK
    share = len(made.puzzle.clues) / cells
    if (
        target is not None
        and request.layout is None
        and (request.clue_share is not None or (request.level is None and not request.theme.values))
        and abs(share - target) > max(slack, len(request.orbit((1, 2))) / cells)
    ):
        reason = (
            "fewer would lose its single solution or its band"
            if share > target
            else "more did not suit its loop or its band"
        )
        warn(f"puzzle {number} has clues in {share:.0%} of its cells, not {target:.0%}: {reason}")
