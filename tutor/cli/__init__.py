"""The `looptutor` command. Commands import what they need when they run, so that start-up stays quick."""

import os
import sys

import click

from ...puzzles.errors import PuzzleError
from .explaining import explain
from .generating import generate
from .grading import grade
from .hinting import hint
from .measuring import measure
from .options import ascii_option
from .output import BAD_INPUT, INTERRUPTED, complain
from .printing import print_sheets
from .screens import home, play, walk
from .solving import solve
from .techniques import rules


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@ascii_option
@click.pass_context
def looptutor(context: click.Context) -> None:
    """A tutor for Slitherlink, Masyu and Yajilin. With no command, it opens the app.

    PUZZLE is a puzz.link URL (in quotes), a file, or - for standard input.
    """
    if context.invoked_subcommand is None:
        home.invoke(home.make_context("home", [], context))


for command in (home, play, walk, hint, explain, solve, grade, generate, print_sheets, measure, rules):
    looptutor.add_command(command)


def main(arguments: list[str] | None = None) -> int:
    try:
        with looptutor.make_context("looptutor", sys.argv[1:] if arguments is None else arguments) as context:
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
