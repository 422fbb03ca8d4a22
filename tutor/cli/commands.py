"""The list of commands. Each imports what it needs when it runs, so that start-up stays quick."""

import click

from .browsing import site, web
from .completion import completion
from .converting import convert
from .drafting import check, draw
from .examples import MASYU, examples
from .explaining import explain
from .generating import generate
from .grading import grade
from .hinting import hint
from .measuring import measure
from .options import ascii_option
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
    *(home, web, play, walk, hint, review, rules),
    *(explain, solve, grade, measure),
    *(generate, check, edit, print_sheets, site, draw, convert, completion),
):
    looptutor.add_command(command)
