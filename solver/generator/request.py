"""What a setter asks for."""

from collections.abc import Callable
from dataclasses import dataclass

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...puzzles.marks import Spot, spot_name
from ...rules.core.registry import Registry
from ...rules.core.rule import Band

SMALLEST, LARGEST = 4, 30

# Each gives the images of a cell (r, c), whose mirror images across the middle are (s, c) and (r, d).
SYMMETRIES: dict[str, Callable[[int, int, int, int], tuple[Spot, ...]]] = {
    "none": lambda r, c, s, d: (),
    "rotational": lambda r, c, s, d: ((s, d),),
    "mirror": lambda r, c, s, d: ((r, d),),
    "both": lambda r, c, s, d: ((r, d), (s, c), (s, d)),
}


class GenerationError(PuzzleError):
    """A request that could not be met within the work budget. The message suggests what to change."""


@dataclass(frozen=True)
class Request:
    genre: str
    rows: int
    cols: int
    band: Band
    symmetry: str = "none"
    clue_share: float | None = None
    """The share of cells that should hold a clue. By default, what is usual for the genre."""
    needs: str | None = None
    """The id of a technique that the solution must use."""
    any_band: bool = False
    """Whether any band up to expert will do. `band` is then only where the search starts."""
    layout: frozenset[Spot] | None = None
    """The cells that hold the clues: all of these, and no others."""

    def __post_init__(self) -> None:
        if self.genre not in GENRES:
            raise PuzzleError(f"unknown genre {self.genre!r}; expected one of {', '.join(GENRES)}")
        if not all(SMALLEST <= side <= LARGEST for side in (self.rows, self.cols)):
            raise PuzzleError(
                f"size {self.rows}x{self.cols} is out of range: each side must be {SMALLEST} to {LARGEST}"
            )
        if self.band == Band.EXTREME:
            raise PuzzleError("extreme puzzles need trial and error, so they are not generated; try expert")
        if self.symmetry not in SYMMETRIES:
            raise PuzzleError(f"unknown symmetry {self.symmetry!r}; expected one of {', '.join(SYMMETRIES)}")
        if self.clue_share is not None and not 0 <= self.clue_share <= 1:
            raise PuzzleError(f"a clue share of {self.clue_share} is out of range: it must be 0 to 1, such as 0.5")
        if self.layout is not None:
            self._check_layout(self.layout)

    def _check_layout(self, layout: frozenset[Spot]) -> None:
        if not layout:
            raise PuzzleError("the layout marks no cell; put '#' where a clue should go")
        if self.clue_share is not None:
            raise PuzzleError("a layout fixes the number of clues, so it cannot be given with a clue share")
        for r, c in sorted(layout):
            if not (1 <= r <= self.rows and 1 <= c <= self.cols):
                raise PuzzleError(f"the layout marks {spot_name((r, c))}, which is off a {self.rows}x{self.cols} board")
        for cell in sorted(layout):
            if missing := [twin for twin in self.orbit(cell) if twin not in layout]:
                raise PuzzleError(
                    f"the layout does not have the symmetry {self.symmetry!r}: "
                    f"it marks {spot_name(cell)} but not {spot_name(missing[0])}"
                )

    def orbit(self, cell: Spot) -> tuple[Spot, ...]:
        """The cells that hold a clue whenever `cell` does."""
        r, c = cell
        return tuple(sorted({cell, *SYMMETRIES[self.symmetry](r, c, self.rows + 1 - r, self.cols + 1 - c)}))


def band_for(band: Band | str | None, needs: str | None, rules: Registry) -> Band:
    """The band that was named, or else the needed technique's, or else medium."""
    if band is None:
        return rules[needs].band if needs else Band.MEDIUM
    if str(band).upper() not in Band.__members__:
        raise PuzzleError(f"unknown band {band!r}; expected easy, medium, hard or expert")
    return Band[str(band).upper()]
