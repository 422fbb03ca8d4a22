"""What a reader returns for each puzzle in a text."""

from dataclasses import dataclass

from ..errors import PuzzleError
from ..marks import Mark, Spot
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
    origin: str = ""
    """For a label: the generator's seed, if the text names one."""
    title: str = ""
    author: str = ""
    needs: str = ""
    """The id of the technique that it was made to need."""
    doubts: tuple[Spot, ...] | None = None
    """From a picture: the cells whose clues may be misread. None from a text."""
    place: str = ""
    """From a picture of several boards: which this is, such as "board 2 (top right)"."""

    @property
    def where(self) -> str:
        return self.place or f"line {self.line}"

    @property
    def required_puzzle(self) -> Puzzle:
        if self.puzzle is None:
            raise PuzzleError(self.error)
        return self.puzzle


def seed_origin(seed: int, number: int) -> str:
    return f"seed {seed}, no. {number}"
