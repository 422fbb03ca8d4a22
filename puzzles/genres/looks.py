"""Where a genre's loop runs, and what its clues look like. The painters draw from these alone."""

from typing import NamedTuple


class Lattice(NamedTuple):
    """How the points of the loop lie among the cells."""

    point_name: str
    inset: int
    """How many half-cells the middle of a cell lies below, and to the right of, the point of the same name."""

    def points(self, rows: int, cols: int) -> tuple[int, int]:
        """The rows and columns of points on a board of so many cells."""
        return rows + self.inset, cols + self.inset

    def cells(self, rows: int, cols: int) -> tuple[int, int]:
        """The inverse of `points`."""
        return rows - self.inset, cols - self.inset


ALONG_SIDES = Lattice("dot", inset=1)
THROUGH_CENTRES = Lattice("cell", inset=0)


class TextSign(NamedTuple):
    text: str


class PearlSign(NamedTuple):
    black: bool


class ArrowSign(NamedTuple):
    number: str
    heading: str


ClueSign = TextSign | PearlSign | ArrowSign
