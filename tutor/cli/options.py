"""Arguments and options that several commands share."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce, wraps
from pathlib import Path
from string import punctuation
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast
from urllib.parse import quote

import click

from ...puzzles.errors import PuzzleError
from .completion import files, genres, rule_ids
from .output import warn

if TYPE_CHECKING:
    from ...rules.plugins.loading import RuleChoice

BANDS = click.Choice(["easy", "medium", "hard", "expert", "extreme"], case_sensitive=False)
_PICKED = "looptutor.picked"
CommandFunction = TypeVar("CommandFunction", bound=Callable[..., Any])


class BandRange(click.Choice[str]):
    """A band; or a range or list of them, which is left to be read later."""

    def __init__(self) -> None:
        super().__init__(BANDS.choices, case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return value if re.search(r"\.\.|,", value) else super().convert(value, param, ctx)


def as_typed(argument: str) -> str:
    """In an ASCII locale, Python leaves the UTF-8 that a terminal sends undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def genre_option(command: CommandFunction) -> CommandFunction:
    about = "The genre of a grid that does not show it."
    return click.option("--genre", metavar="GENRE", shell_complete=genres, help=about)(command)


def picture_options(command: CommandFunction) -> CommandFunction:
    """Adds --page and --board, which `picked_in_picture` then gives."""

    def remember(context: click.Context, option: click.Parameter, value: object) -> None:
        if value is not None:
            context.meta.setdefault(_PICKED, {})[option.name] = value

    def board(text: str) -> int | str:
        if not re.fullmatch(r"all|[1-9][0-9]{0,8}", text):
            raise click.BadParameter(f"expected a number from 1, or all, not {text!r}")
        return text if text == "all" else int(text)

    option = partial(click.option, expose_value=False, callback=remember)
    command = option("--board", type=board, metavar="N|all", help="Which board of a picture or a page.")(command)
    return option("--page", type=click.IntRange(1), metavar="N", help="Which page of a PDF.")(command)


def picked_in_picture() -> dict[str, Any]:
    context = click.get_current_context(silent=True)
    return context.meta.get(_PICKED, {}) if context else {}


def output_option(
    about: str = "Write to this file.", metavar: str = "FILE", required: bool = False, in_place: bool = False
) -> Callable[[CommandFunction], CommandFunction]:
    """Adds -o, and passes it on as `path`, which is None for standard output. Only `in_place` may it be an input."""

    def add(command: CommandFunction) -> CommandFunction:
        @wraps(command)
        def with_path(*args: Any, path: str | None, **kwargs: Any) -> Any:
            target = None if path in (None, "-") else Path(f"{path}")
            if target and not in_place and is_an_input(target):
                raise PuzzleError(f"{target} is this command's own input, and would be lost; give -o another name")
            return command(*args, path=target, **kwargs)

        option = click.option(
            "-o", "--output", "path", shell_complete=files, metavar=metavar, required=required, help=about
        )
        return cast(CommandFunction, option(with_path))

    return add


def is_an_input(path: Path) -> bool:
    """By any name or link, or as standard input."""
    given = click.get_current_context().params
    for name in filter(None, (*given.get("sources", ()), *given.get("plugin", ()), given.get("layout"))):
        with suppress(OSError, ValueError, RuntimeError):
            source = os.fstat(0) if name == "-" else Path(name).expanduser().stat()
            if path.is_file() and os.path.samestat(source, path.stat()):
                return True
    return False


def puzzle_arguments(command: CommandFunction) -> CommandFunction:
    command = genre_option(picture_options(command))
    return click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True, shell_complete=files)(command)


def ascii_option(command: CommandFunction) -> CommandFunction:
    """The app and `Output` read the choice from the environment."""

    def remember(context: click.Context, option: click.Parameter, chosen: bool) -> None:
        if chosen:
            os.environ["LOOPTUTOR_ASCII"] = "1"

    about = "Use ASCII characters only."
    return click.option("--ascii", is_flag=True, expose_value=False, callback=remember, help=about)(command)


def timeout_option(command: CommandFunction) -> CommandFunction:
    def seconds(text: str) -> float:
        if not re.fullmatch(r"\d*\.?\d+", text) or not float(text):
            raise click.BadParameter(f"expected a number of seconds above 0, not {text!r}")
        return float(text)

    return click.option("--timeout", type=seconds, metavar="SECONDS", help="Give up on a puzzle after this.")(command)


def _font(_context: click.Context, _option: click.Parameter, path: str | None) -> str:
    if not path:
        return ""
    from ..draw.fonts import load_font

    return load_font(Path(path))


def _site(_context: click.Context, _option: click.Parameter, site: str) -> str:
    if site and not re.fullmatch(r"https?://[^\s/#]+(/[^\s#]*)?#?", site):
        raise PuzzleError("--site takes the address of the site, such as https://example.org/loops/")
    return quote(as_typed(site).removesuffix("#"), safe=punctuation)


def site_option(command: CommandFunction) -> CommandFunction:
    about = "Print a QR code that opens each puzzle on this site."
    return click.option("--site", default="", metavar="URL", callback=_site, help=about)(command)


def heading_options(command: CommandFunction) -> CommandFunction:
    """Adds --title, --author, --paper and --font."""
    about = "A .ttf file for a PDF's title and author."
    command = click.option("--font", metavar="FILE", callback=_font, shell_complete=files, help=about)(command)
    papers = click.Choice(["a4", "a5", "letter", "6x9"], case_sensitive=False)
    command = click.option("--paper", type=papers, default="a4", show_default=True, help="For a PDF.")(command)
    command = click.option("--author", type=as_typed, default="", metavar="NAME", help="Printed under the title.")(
        command
    )
    return click.option("--title", type=as_typed, default="", metavar="TEXT", help="Printed at the top.")(command)


def format_option(*formats: str) -> Callable[[CommandFunction], CommandFunction]:
    """The first format is the default."""
    return click.option("--format", "form", type=click.Choice(formats), default=formats[0], show_default=True)


def rule_options(command: CommandFunction) -> CommandFunction:
    """Adds --plugin, --without and --up-to, and passes them on as `choice`, a `RuleChoice`."""

    @wraps(command)
    def with_choice(*args: Any, plugin: tuple[Path, ...], without: tuple[str, ...], up_to: str, **kwargs: Any) -> Any:
        from ...rules.core.rule import Band
        from ...rules.plugins.loading import RuleChoice

        ids = tuple(rule_id for listed in without for rule_id in listed.split(","))
        choice = RuleChoice(tuple(dict.fromkeys(plugin)), ids, Band[up_to.upper()])
        for warning in () if choice.is_usual else choice.load().warnings:
            warn(warning)
        return command(*args, choice=choice, **kwargs)

    options = (
        click.option("--up-to", type=BANDS, default="extreme", metavar="BAND", help="Use no harder technique."),
        click.option(
            "--without",
            multiple=True,
            metavar="RULE",
            shell_complete=rule_ids,
            help="Leave out a technique. May be repeated.",
        ),
        click.option(
            "--plugin",
            multiple=True,
            type=Path,
            shell_complete=files,
            metavar="FILE.py",
            help="Add the techniques in a file.",
        ),
    )
    return cast(CommandFunction, reduce(lambda decorated, option: option(decorated), options, with_choice))


def uniqueness_option(command: CommandFunction) -> CommandFunction:
    """Adds --assume-unique to `choice`. It goes under `rule_options`."""

    @wraps(command)
    def with_assumption(*args: Any, choice: "RuleChoice", assume_unique: bool, **kwargs: Any) -> Any:
        return command(*args, choice=replace(choice, assume_unique=assume_unique), **kwargs)

    about = "Also use techniques that assume one solution."
    return cast(CommandFunction, click.option("--assume-unique", is_flag=True, help=about)(with_assumption))


class Pool(NamedTuple):
    """How a batch is run. These are the last arguments of `ordered_map`."""

    jobs: int | None
    scheduler: str | None
    timeout: float | None


def batch_options(command: CommandFunction) -> CommandFunction:
    """Adds --jobs, --scheduler and --timeout, and passes them on as `pool`."""

    @wraps(command)
    def with_pool(*args: Any, jobs: int | None, scheduler: str | None, timeout: float | None, **kwargs: Any) -> Any:
        return command(*args, pool=Pool(jobs, scheduler, timeout), **kwargs)

    scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
    jobs = click.option(
        "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Puzzles at a time.  [default: all cores]"
    )
    return cast(CommandFunction, timeout_option(jobs(scheduler(with_pool))))
