"""`check` and `draw`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .completion import rule_ids
from .examples import MASYU, examples
from .options import Pool, ascii_option, batch_options, format_option, output_option, puzzle_arguments, rule_options
from .output import UNSETTLED, complain, document_to, output_to

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice


@click.command(
    epilog=examples(f"looptutor check {MASYU}", "looptutor check puzzle.txt --bypass cut-parity -o draft.svg")
)
@puzzle_arguments
@click.option("--cap", type=click.IntRange(min=2), default=1000, show_default=True, help="Solutions to count.")
@click.option(
    "--bypass", "--needs", metavar="RULE", shell_complete=rule_ids, help="Say if it can do without this technique."
)
@format_option("text", "json")
@output_option("Also draw it, as .svg, .png or .pdf.", "PICTURE")
@ascii_option
@batch_options
@rule_options
def check(
    sources: tuple[str, ...],
    genre: str | None,
    cap: int,
    bypass: str | None,
    form: str,
    path: Path | None,
    pool: Pool,
    choice: RuleChoice,
) -> int:
    """Show what a draft forces, and which clues to add or spare."""
    from ...solver.drafts.checking import check as check_draft
    from ..export.board_picture import picture_bytes, picture_format
    from ..export.check_report import check_drawing
    from .batch import Batch, write_report
    from .inputs import Inputs
    from .reports import check_report, report_of

    inputs, rules = Inputs(sources, genre), choice.load().rules
    if bypass:
        _ = rules[bypass]  # refuses an unknown one once, not for each puzzle
    with output_to() as output:
        if click.get_current_context().params["path"] is None:
            report = partial(check_report, choice, form, cap, bypass, output.width, output.ascii_only)
            Batch(inputs, pool).write(report, output, "Checking")
            return inputs.status
        picture = picture_format(path) if path else "svg"
        with document_to(path, picture) as stream:
            if entry := inputs.only("a picture holds one puzzle"):
                checked = check_draft(entry.required_puzzle, cap=cap, bypass=bypass, rules=rules, timeout=pool.timeout)
                stream.write(picture_bytes(check_drawing(checked), picture, "What the draft forces"))
                report = report_of(checked, form, output.width, output.ascii_only)
                if path:
                    write_report(report, output, inputs)
                else:  # the picture has standard output to itself
                    inputs.note(report.settled, report.warnings)
    return inputs.status


@click.command(
    epilog=examples(f"looptutor draw {MASYU} -o board.svg", "looptutor draw puzzle.txt -o key.png --solution")
)
@puzzle_arguments
@output_option("The picture to write.", "FILE.svg|png|pdf", required=True)
@click.option("--solution", is_flag=True, help="Draw the loop too.")
@click.option("--coordinates/--no-coordinates", default=False, help="Number the rows and columns.  [default: no]")
@click.option("--marks", "with_marks", is_flag=True, help="Draw the player's marks that the file holds.")
def draw(
    sources: tuple[str, ...], genre: str | None, path: Path | None, solution: bool, coordinates: bool, with_marks: bool
) -> int:
    """Draw one board, or its solution, as a picture."""
    from ..export import board_picture
    from .inputs import Inputs

    form, inputs = board_picture.picture_format(path) if path else "svg", Inputs(sources, genre)
    with document_to(path, form) as stream:
        if entry := inputs.only("a picture holds one puzzle; 'looptutor print' takes many"):
            puzzle, marks = entry.required_puzzle, entry.marks if with_marks else ()
            try:
                stream.write(
                    board_picture.draw(puzzle, format=form, solution=solution, coordinates=coordinates, marks=marks)
                )
            except board_picture.NoOneSolutionError as error:
                complain(str(error))
                return UNSETTLED
    return inputs.status
