"""What a reader returns for each puzzle in a text."""

from dataclasses import dataclass

from ..marks import Mark
from ..puzzle import Puzzle


@dataclass(frozen=True)
class Entry:
    """Exactly one of `puzzle` and `error` is set."""

    line: int
    """Where the entry starts, counting from 1."""
    puzzle: Puzzle | None = None
    error: str | None = None
    warnings: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    """The player's marks, if the format holds any."""
