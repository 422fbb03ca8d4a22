"""The commands that open the app."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from ...puzzles.errors import PuzzleError
from .completion import files
from .examples import MASYU, examples
from .options import (
    ascii_option,
    genre_option,
    picture_options,
    puzzle_arguments,
    rule_options,
    timeout_option,
    uniqueness_option,
)
from .output import warn

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice
    from ..app.app import App


def _open_app(choice: RuleChoice, timeout: float | None, begin: Callable[[App], object] = bool) -> None:
    if not (sys.stdout.isatty() and _has_keyboard()):
        raise PuzzleError("the app needs a terminal. 'looptutor explain PUZZLE' prints the steps instead.")
    os.environ.setdefault("TEXTUAL_FPS", "240")  # a key is drawn at the next frame, and idle frames cost nothing
    sys.setswitchinterval(0.001)  # so that a solver's thread soon gives way to drawing
    from ...puzzles.search.collector import fewer_collections

    with fewer_collections():
        from ..terminal.application import TerminalApp

        app = TerminalApp(None if choice.is_usual else choice.load().rules, timeout)
        begin(app.tutor)
        gc.freeze()  # searching all that was imported for cycles would stall a key press
        app.run()
    if app.return_code:
        raise SystemExit(app.return_code)


def _has_keyboard() -> bool:
    """When the puzzle came through a pipe, take standard input back from the terminal."""
    if not sys.stdin:
        return False
    if sys.stdin.isatty():
        return True
    keyboard = "CONIN$" if sys.platform == "win32" else "/dev/tty"
    try:
        os.dup2(os.open(keyboard, os.O_RDWR), sys.stdin.fileno())
    except OSError:
        return False
    return True


@click.command(epilog=examples(f"looptutor walk {MASYU}", "looptutor walk puzzles.txt --up-to hard"))
@puzzle_arguments
@ascii_option
@timeout_option
@rule_options
@uniqueness_option
def walk(sources: tuple[str, ...], genre: str | None, timeout: float | None, choice: RuleChoice) -> int:
    """Step through the solution on screen. With a file that holds marks, it starts from them."""
    from ..play.game import Game
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    entries = list(inputs)
    if len(entries) == 1:
        _open_app(choice, timeout, lambda app: app.open_entry(entries[0], "walk"))
    elif entries:
        puzzles = [entry.required_puzzle for entry in entries]
        _open_app(choice, timeout, lambda app: app.walk(puzzles, Game(puzzles[0], entries[0].marks).facts))
    return inputs.status


@click.command(epilog=examples(f"looptutor play {MASYU}", "looptutor play position.txt"))
@puzzle_arguments
@ascii_option
@timeout_option
@rule_options
@uniqueness_option
def play(sources: tuple[str, ...], genre: str | None, timeout: float | None, choice: RuleChoice) -> int:
    """Solve a puzzle yourself, with hints. A picture, a Penpa+ link or a saved game brings its marks along."""
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    if entries := list(inputs):
        if len(entries) > 1:
            warn(f"playing the first of {len(entries)} puzzles")
        _open_app(choice, timeout, lambda app: app.open_entry(entries[0], "play"))
    return inputs.status


@click.command(epilog=examples(f"looptutor edit {MASYU}", "looptutor edit --genre yajilin --size 8x8"))
@click.argument("sources", metavar="[PUZZLE]", nargs=-1, shell_complete=files)
@genre_option
@picture_options
@click.option("--size", metavar="ROWSxCOLS", help="Of an empty board, with --genre.  [default: 8x8]")
@click.option("--clues", default="", metavar="VALUES", help="The only values that Suggest and Finish place: 1,3.")
@ascii_option
@timeout_option
@rule_options
def edit(
    sources: tuple[str, ...], genre: str | None, size: str | None, clues: str, timeout: float | None, choice: RuleChoice
) -> int:
    """Set a puzzle by hand, and see what each clue forces."""
    from ...puzzles.formats.genre_names import genre_id
    from ...puzzles.puzzle import Puzzle, parse_size
    from ..edit.draft import Draft
    from .inputs import Inputs

    if size and (sources or not genre):
        raise PuzzleError("--size is for an empty board, and needs --genre")
    if clues and not (sources or genre):
        raise PuzzleError("--clues needs a puzzle, or --genre")
    inputs = Inputs(sources, genre)
    if not sources:
        empty = Puzzle.from_clues(genre_id(genre), *parse_size(size or "8x8"), {}) if genre else None
        draft = empty and Draft(empty, values=clues)
        _open_app(choice, timeout, lambda app: app.edit(draft) if draft else app.do("drafts"))
    elif entry := inputs.only("the editor takes one"):
        draft = Draft(entry.required_puzzle, entry.title, entry.author, clues)
        _open_app(choice, timeout, lambda app: app.edit(draft) if clues else app.open_entry(entry, "edit"))
    return inputs.status


@click.command(epilog=examples("looptutor home --ascii", "looptutor home --up-to medium"))
@ascii_option
@timeout_option
@rule_options
@uniqueness_option
def home(timeout: float | None, choice: RuleChoice) -> None:
    """Open the app. This is what `looptutor` alone does."""
    _open_app(choice, timeout)
