"""`explain`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...puzzles.errors import PuzzleError
from .examples import MASYU, examples
from .options import (
    Pool,
    ascii_option,
    batch_options,
    heading_options,
    output_option,
    puzzle_arguments,
    rule_options,
    uniqueness_option,
)
from .output import document_to, format_for, output_to, warn

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice
    from ..export.document import DocumentStyle
    from .inputs import Inputs


@click.command(
    epilog=examples(
        f"looptutor explain {MASYU}",
        'looptutor explain puzzle.txt -o lesson.pdf --title "Week 3"',
        "looptutor explain puzzles.txt --format json",
    )
)
@puzzle_arguments
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "html", "pdf", "json"]),
    help="[default: by the name after -o, else text]",
)
@output_option()
@click.option(
    "--detail",
    type=click.Choice(["key", "normal", "full"]),
    default="normal",
    help="Only the turning points; the default; every step.",
)
@click.option(
    "--coordinates",
    type=click.Choice(["r2c3", "words"]),
    default="r2c3",
    help='Name a cell as r2c3, or as "row 2, column 3".',
)
@click.option("--what-ifs", is_flag=True, help="With several solutions, go on beyond the direct steps.")
@ascii_option
@heading_options
@batch_options
@rule_options
@uniqueness_option
def explain(
    sources: tuple[str, ...],
    genre: str | None,
    choice: RuleChoice,
    form: str | None,
    path: Path | None,
    coordinates: str,
    pool: Pool,
    **styling: Any,
) -> int:
    """Write the solution as a worked example. With a file that holds marks, it starts from them."""
    from ..export.document import DocumentStyle
    from .batch import Batch
    from .inputs import Inputs
    from .reports import explain_report

    form = format_for(path, form)
    inputs, style = Inputs(sources, genre), DocumentStyle(long_coordinates=coordinates == "words", **styling)
    if form in ("text", "json"):
        with output_to(path) as output:
            report = partial(explain_report, choice, form, replace(style, ascii_only=output.ascii_only), output.width)
            Batch(inputs, pool).write(report, output, "Explaining")
    else:
        _write_document(inputs, choice, form, style, path, pool.timeout)
    return inputs.status


def _write_document(
    inputs: Inputs, choice: RuleChoice, form: str, style: DocumentStyle, path: Path | None, timeout: float | None
) -> None:

    from ...solver.explanation import Explanation
    from ..export.saving import rendered
    from ..export.worked_example import explained_for_reading, worked_example

    with document_to(path, form) as stream:
        explanations: list[Explanation] = []
        for where, entry in inputs.located():
            try:
                explanations.append(
                    explained_for_reading(entry.required_puzzle, choice.load().rules, entry.marks, style, timeout)
                )
            except PuzzleError as error:
                inputs.reject(f"{where}{error}")
            else:
                inputs.note(explanations[-1].solved, explanations[-1].warnings)
        if explanations:
            content, warnings = rendered([worked_example(each, style) for each in explanations], form, style, path)
            stream.write(content)
            for warning in warnings:
                warn(warning)
