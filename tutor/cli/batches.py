"""The options and the progress bar of commands that work on many puzzles."""

import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import wraps
from typing import Any, NamedTuple, cast

import click

from .options import Command, timeout_option
from .output import writing_around


class Pool(NamedTuple):
    """How a batch is run. These are the last arguments of `ordered_map`."""

    jobs: int | None
    scheduler: str | None
    timeout: float | None


def batch_options(command: Command) -> Command:
    """Adds --jobs, --scheduler and --timeout, and passes them on as `pool`."""

    @wraps(command)
    def with_pool(*args: Any, jobs: int | None, scheduler: str | None, timeout: float | None, **kwargs: Any) -> Any:
        return command(*args, pool=Pool(jobs, scheduler, timeout), **kwargs)

    scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
    jobs = click.option(
        "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Puzzles at a time.  [default: all cores]"
    )
    return cast(Command, timeout_option(jobs(scheduler(with_pool))))


@contextmanager
def progress(total: int | None, description: str) -> Generator[Callable[[], None]]:
    """Gives a function to call after each item. `Output`, `warn` and `complain` write above the bar."""
    if not sys.stderr.isatty() or (total is not None and total <= 1):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    # Rich's own redirection would send results to standard error, and wrap long links.
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False)
    task = bar.add_task(description, total=total)

    @contextmanager
    def bar_lifted() -> Generator[None]:
        bar.stop()
        yield
        bar.start()

    if not console.is_interactive:
        yield lambda: None
        return
    with bar, writing_around(bar_lifted):
        yield lambda: bar.advance(task)
