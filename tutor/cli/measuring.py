"""`measure`."""

from __future__ import annotations

import json
import re
from contextlib import closing
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from .completion import files
from .examples import YAJILIN, examples
from .options import Pool, batch_options, format_option, genre_option
from .output import DONE, complain, output_to
from .progress import progress

if TYPE_CHECKING:
    from ...puzzles.formats import Entry
    from ...solver.measure import Setting
    from .reports import Report

_SIDES = range(3, 13)
_EXPERIMENT_OPTIONS = ("size", "density", "cover", "count", "seed")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,3})(?:x(\d{1,3}))?", text.lower())
    rows, cols = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if rows not in _SIDES or cols not in _SIDES:
        raise click.BadParameter(f"expected ROWSxCOLS, each {_SIDES[0]} to {_SIDES[-1]}, not {text!r}")
    return rows, cols


def _share(text: str) -> float:
    if not re.fullmatch(r"0?\.\d+|0|1(\.0*)?", text):
        raise click.BadParameter(f"expected a number from 0 to 1, not {text!r}")
    return float(text)


@click.command(
    context_settings={"show_default": True},
    epilog=examples("looptutor measure --size 5x5 --count 10 --seed 1", f"looptutor measure {YAJILIN}"),
)
@click.argument("sources", metavar="[PUZZLE]...", nargs=-1, shell_complete=files)
@genre_option
@click.option("--size", type=_size, multiple=True, default=("5x5", "6x6"), metavar="ROWSxCOLS", help="May be repeated.")
@click.option(
    "--density",
    type=_share,
    multiple=True,
    default=("0.5", "0.7"),
    metavar="SHARE",
    help="Clues among the cells off the loop. May be repeated.",
)
@click.option("--cover", type=_share, default="0.62", metavar="SHARE", help="Cells on the loop.")
@click.option("--count", type=click.IntRange(min=1), default=30, metavar="N", help="Candidates for each row.")
@click.option("--seed", type=int, metavar="N", help="Repeat an earlier run.")
@click.option(
    "--cap", type=click.IntRange(min=1), default=2000, metavar="N", help="Most shadings with a loop to count."
)
@format_option("table", "json")
@batch_options
@click.pass_context
def measure(
    context: click.Context,
    sources: tuple[str, ...],
    genre: str | None,
    size: tuple[tuple[int, int], ...],
    density: tuple[float, ...],
    cover: float,
    count: int,
    seed: int | None,
    cap: int,
    form: str,
    pool: Pool,
) -> int:
    """Yajilin: what the arrows decide, and what the loop decides.

    Counts the shadings that the arrows and the no-touch rule allow, and those that also leave room for the loop:
    in PUZZLE, or else in fresh loop-first candidates of each size and density.
    """
    if sources:
        from .batch import Batch
        from .inputs import Inputs

        for name in _EXPERIMENT_OPTIONS:
            if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
                raise click.UsageError(f"--{name} is for fresh candidates, so it cannot go with a PUZZLE.", context)
        inputs = Inputs(sources, genre)
        with output_to() as output:
            Batch(inputs, pool).write(partial(_report, form, cap), output, "Measuring")
        return inputs.status

    from random import randrange

    from ...solver.measure import Setting

    if seed is None:
        seed = randrange(1_000_000)
        complain(f"using --seed {seed}")
    settings = [Setting(rows, cols, share, cover) for (rows, cols), share in product(size, density)]
    _experiment(settings, count, seed, cap, form, pool)
    return DONE


def _experiment(settings: list[Setting], count: int, seed: int, cap: int, form: str, pool: Pool) -> None:
    from ...solver.measure import Measurement, measure_candidate, summarise
    from ...solver.parallel.batch import ordered_map
    from ..export.measures import TABLE_HEADING, summary_record, summary_row, table_key

    candidates = ((setting, index) for setting in settings for index in range(count))
    results = ordered_map(partial(measure_candidate, seed, cap), candidates, *pool)
    with output_to() as output, progress(count * len(settings), "Measuring") as advance, closing(results):
        for row, setting in enumerate(settings):
            measurements: list[Measurement] = []
            while len(measurements) < count:
                measurements.append(next(results))
                advance()
            summary = summarise(setting, measurements)
            if form == "json":
                output.record(summary_record(summary, seed, cap))
            else:
                if row == 0:
                    output.line(TABLE_HEADING)
                output.line(summary_row(summary))
        if form == "table":
            output.line(f"\n{table_key(count)}")


def _report(form: str, cap: int, _number: int, entry: Entry) -> Report:
    from ...solver import measure as solver
    from ..export.measures import measurement_record, measurement_text
    from .reports import Report

    found = solver.measure(entry.required_puzzle, cap)
    content = json.dumps(measurement_record(found)) if form == "json" else measurement_text(found)
    return Report(content, found.verdict.status == "unique")
