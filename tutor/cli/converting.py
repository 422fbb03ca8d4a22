"""`convert`."""

from pathlib import Path

import click

from ...puzzles.errors import PuzzleError
from .examples import MASYU, examples
from .options import is_an_input, output_option, puzzle_arguments
from .output import output_to, refuse_other_name, warn


@click.command(
    epilog=examples(f"looptutor convert {MASYU} --to grid", "looptutor convert puzzle.txt --to pzprv3 -o position.txt")
)
@puzzle_arguments
@click.option(
    "--to",
    "form",
    type=click.Choice(["url", "grid", "pzprv3", "tatham", "penpa"], case_sensitive=False),
    required=True,
    help="Only pzprv3 keeps the player's marks. Yajilin has no Tatham form.",
)
@output_option(in_place=True)
def convert(sources: tuple[str, ...], genre: str | None, form: str, path: Path | None) -> int:
    """Write a puzzle in another format. A Penpa+ link gets the title, the author, the rules and an answer check."""
    from ...puzzles.formats.writer import write_puzzle
    from .inputs import Inputs

    if path:
        refuse_other_name(path, form)
    inputs, count = Inputs(sources, genre), 0
    with output_to(path) as output:
        for where, entry in inputs.located():
            try:
                text, warnings = write_puzzle(form, entry.required_puzzle, entry.marks, entry.title, entry.author)
            except PuzzleError as error:
                inputs.reject(f"{where}{error}")
                continue
            for warning in warnings:
                warn(f"{where}{warning}")
            set_apart = count > 0 and "\n" in text
            if set_apart and count == 1 and form == "pzprv3":
                warn(f"a {form} file holds one puzzle, so split the output at its blank lines before opening it")
            output.line(f"\n{text}" if set_apart else text)
            count += 1
        if inputs.status and path and is_an_input(path):
            raise PuzzleError(f"{path} is left as it was, since not all of it could be converted")
    return inputs.status
