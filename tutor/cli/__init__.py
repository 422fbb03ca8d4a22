"""The `looptutor` command. Commands import what they need when they run, so that start-up stays quick."""

import os
import re
import sys

import click

from ...puzzles.errors import PuzzleError
from .completion import answer_shell, completion
from .converting import convert
from .drafting import check, draw
from .examples import MASYU, examples
from .explaining import explain
from .generating import generate
from .grading import grade
from .hinting import hint
from .measuring import measure
from .options import ascii_option
from .output import BAD_INPUT, INTERRUPTED, complain
from .printing import print_sheets
from .reviewing import review
from .screens import edit, home, play, walk
from .solving import solve
from .techniques import rules


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples(
        f"looptutor walk {MASYU}",
        "looptutor generate masyu --size 6x6 --difficulty easy",
        "looptutor explain puzzle.txt -o lesson.pdf",
    ),
)
@click.version_option(package_name="looptutor", message="%(prog)s %(version)s")
@ascii_option
@click.pass_context
def looptutor(context: click.Context) -> None:
    """A tutor for Slitherlink, Masyu and Yajilin. With no command, it opens the app.

    PUZZLE is a link, a Tatham game ID or a grid (in quotes), a file, a picture, or - for standard input.
    """
    if context.invoked_subcommand is None:
        home.invoke(home.make_context("home", [], context))


for command in (
    *(home, play, walk, hint, review, rules),
    *(explain, solve, grade, measure),
    *(generate, check, edit, print_sheets, draw, convert, completion),
):
    looptutor.add_command(command)


def _shielded(arguments: list[str]) -> list[str]:
    """Keeps a grid that starts with an empty cell from passing for an option, by a mark that the reader ignores."""
    command = looptutor.commands.get(next((word for word in arguments if not word.startswith("-")), ""), looptutor)
    options = (option for option in command.params if isinstance(option, click.Option) and not option.is_flag)
    take_values = {name for option in options for name in option.opts}
    return [
        f"\ufeff{word}" if re.match(r"-+[\s\d,;]|-[^=]*\n", word) and before not in take_values else word
        for before, word in zip(["", *arguments], arguments, strict=False)
    ]


def main(arguments: list[str] | None = None) -> int:
    words = _shielded(sys.argv[1:] if arguments is None else arguments)
    try:
        if (status := answer_shell(looptutor)) is not None:
            return status
        with looptutor.make_context("looptutor", words) as context:
            status = looptutor.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return BAD_INPUT
    except PuzzleError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status or 0
