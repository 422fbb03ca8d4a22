"""The puzzles that a command line names."""

import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice

import click

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import Entry, read_entries
from ...puzzles.formats.genre_names import genre_id
from ...puzzles.formats.sources import load, read_stream
from ...puzzles.pictures.signature import is_picture
from ...puzzles.search.deadline import from_first_check
from .options import as_typed, picked_in_picture
from .output import BAD_INPUT, DONE, UNSETTLED, complain, warn


class Inputs:
    """Yields the good puzzles and reports the bad ones. `status` is the exit status so far."""

    def __init__(self, sources: Sequence[str], genre: str | None) -> None:
        self._sources, self._genre = sources, genre and genre_id(genre)
        self._picked = picked_in_picture()
        self.status = DONE

    def __iter__(self) -> Iterator[Entry]:
        return (entry for _, entry in self.located())

    def located(self) -> Iterator[tuple[str, Entry]]:
        """Each good entry after a prefix for messages about it, such as `set.txt: line 3: `."""
        for source in self._sources:
            try:
                name, entries = self._open(source)
            except PuzzleError as error:
                self.reject(str(error))
                continue
            first = list(islice(entries, 2))
            for entry in chain(first, entries):
                where = f"{name}: " if name else ""
                if len(first) > 1 and not (entry.error or "").startswith("line "):
                    where += f"{entry.where}: "
                for warning in entry.warnings:
                    warn(f"{where}{warning}")
                if entry.puzzle:
                    yield where, entry
                else:
                    self.reject(f"{where}{entry.error}")

    def only(self, why: str) -> Entry | None:
        """For a command that takes one puzzle, and says `why`."""
        first, second = islice(chain(self, (None, None)), 2)
        if second:
            raise PuzzleError(f"there are several puzzles, but {why}")
        return first

    def note(self, settled: bool, warnings: Sequence[str] = ()) -> None:
        """Record whether a puzzle had exactly one solution and the command reached it."""
        for warning in warnings:
            warn(warning)
        if not settled:
            self.status = max(self.status, UNSETTLED)

    def reject(self, message: str) -> None:
        complain(message)
        self.status = BAD_INPUT

    def _open(self, source: str) -> tuple[str, Iterator[Entry]]:
        """A name for messages, and the entries, which are read as they are asked for."""
        if source != "-":
            name, content = load(source)
            content = content if name else as_typed(source)
        elif sys.stdin:
            name = "standard input"
            content = read_stream(name, sys.stdin.buffer)
        else:
            raise PuzzleError("cannot read standard input: it is closed")
        if self._picked and not is_picture(content):
            raise PuzzleError(f"--{min(self._picked)} is for a picture or a PDF, and {name or 'this'} is text")
        return name, _in_time(read_entries(content, self._genre, **self._picked))


def _in_time(entries: Iterator[Entry]) -> Iterator[Entry]:
    """A reader may run the SAT solver, so the command's --timeout bounds the reading of each puzzle too."""
    context = click.get_current_context(silent=True)
    while True:
        with from_first_check(context and context.params.get("timeout")):
            entry = next(entries, None)
        if entry is None:
            return
        yield entry
