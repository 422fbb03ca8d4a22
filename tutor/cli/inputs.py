"""The puzzles that a command line names."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...puzzles.errors import PuzzleError
from ...puzzles.formats import Entry, genre_id, read_entries
from .output import BAD_INPUT, DONE, UNSETTLED, complain, warn


class Inputs:
    """Yields the good puzzles and reports the bad ones. `status` is the exit status so far."""

    def __init__(self, sources: Sequence[str], genre: str | None) -> None:
        self._sources, self._genre = sources, genre and genre_id(genre)
        self.status = DONE

    def __iter__(self) -> Iterator[Entry]:
        return (entry for _, entry in self.located())

    def located(self) -> Iterator[tuple[str, Entry]]:
        """Each good entry after a prefix for messages about it, such as `set.txt: line 3: `."""
        for source in self._sources:
            try:
                name, content = _load(source)
                entries = list(read_entries(content, self._genre))
            except PuzzleError as error:
                self.reject(str(error))
                continue
            for entry in entries:
                where = f"{name}: " * bool(name)
                if len(entries) > 1 and not (entry.error or "").startswith("line "):
                    where += f"line {entry.line}: "
                for warning in entry.warnings:
                    warn(f"{where}{warning}")
                if entry.puzzle:
                    yield where, entry
                else:
                    self.reject(f"{where}{entry.error}")

    def note(self, settled: bool, warnings: Sequence[str] = ()) -> None:
        """Record whether a puzzle had exactly one solution and the command reached it."""
        for warning in warnings:
            warn(warning)
        if not settled:
            self.status = max(self.status, UNSETTLED)

    def reject(self, message: str) -> None:
        complain(message)
        self.status = BAD_INPUT


def _load(source: str) -> tuple[str, str | bytes]:
    """A name for messages, and the content."""
    if source == "-":
        return "standard input", sys.stdin.buffer.read()
    try:
        return source, Path(source).read_bytes()
    except (OSError, ValueError) as error:
        if _could_be_puzzle(source):
            return "", source
        raise PuzzleError(f"cannot read {source}: {getattr(error, 'strerror', error)}") from error


def _could_be_puzzle(source: str) -> bool:
    """Whether to blame the text, not a missing file: links have `?` or a size, and grids have several lines."""
    parts = source.split("/")
    return "?" in source or "\n" in source or "://" in source or sum(part.isdigit() for part in parts) >= 2
