"""Arguments and options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def puzzle_arguments(command: Command) -> Command:
    command = click.option("--genre", metavar="GENRE", help="The genre of a grid that does not show it.")(command)
    return click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)(command)


def format_option(*formats: str) -> Callable[[Command], Command]:
    """The first format is the default."""
    return click.option("--format", "form", type=click.Choice(formats), default=formats[0], show_default=True)
