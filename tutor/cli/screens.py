"""The commands that open the app."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from ...puzzles.errors import PuzzleError
from .options import ascii_option, puzzle_arguments, rule_options

if TYPE_CHECKING:
    from ...puzzles.puzzle import Puzzle
    from ...rules.plugins import RuleChoice
    from ...rules.registry import Registry
    from ..game import Game


def open_app(puzzles: Sequence[Puzzle], rules: Registry | None, games: Sequence[Game] = ()) -> None:
    if not (sys.stdout.isatty() and _has_keyboard()):
        raise PuzzleError("the app needs a terminal. 'looptutor explain PUZZLE' prints the steps instead.")
    from ..app import run

    run(puzzles, rules, games)


def _has_keyboard() -> bool:
    """When the puzzle came through a pipe, take standard input back from the terminal."""
    if sys.stdin.isatty():
        return True
    import os

    try:
        os.dup2(os.open("/dev/tty", os.O_RDONLY), sys.stdin.fileno())
    except OSError:
        return False
    return True


@click.command()
@puzzle_arguments
@ascii_option
@rule_options
def walk(sources: tuple[str, ...], genre: str | None, choice: RuleChoice) -> int:
    """Step through the solution on screen."""
    from .inputs import Inputs

    inputs = Inputs(sources, genre)
    if puzzles := [entry.required_puzzle for entry in inputs]:
        open_app(puzzles, choice.load().rules)
    return inputs.status


@click.command()
@puzzle_arguments
@ascii_option
@rule_options
def play(sources: tuple[str, ...], genre: str | None, choice: RuleChoice) -> int:
    """Solve a puzzle yourself, with hints. A pzprv3 file brings its marks along."""
    from ..game import Game
    from .inputs import Inputs
    from .output import warn

    inputs = Inputs(sources, genre)
    if entries := list(inputs):
        if len(entries) > 1:
            warn(f"playing the first of {len(entries)} puzzles")
        open_app([], choice.load().rules, [Game(entries[0].required_puzzle, entries[0].marks)])
    return inputs.status


@click.command()
@ascii_option
@rule_options
def home(choice: RuleChoice) -> None:
    """Open the app. This is what `looptutor` alone does."""
    open_app([], choice.load().rules)
