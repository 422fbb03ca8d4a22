"""The progress bar of commands that work on many puzzles."""

import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager

from .output import writing_around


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
