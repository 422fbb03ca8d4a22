"""What a setter asks for."""

from collections.abc import Callable
from dataclasses import dataclass

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...puzzles.marks import Spot, spot_name
from ...puzzles.theme import ANY, Theme
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ..grading import LEVELS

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
    symmetry: str | None = None
    """By default the genre's usual one, unless a layout, a needed technique or a theme leaves too little room."""
    clue_share: float | None = None
    """The share of cells that should hold a clue. By default, what is usual for the genre."""
    needs: str | None = None
    """The id of a technique that the solution must use."""
    any_band: bool = False
    """Whether any band up to expert will do. `band` is then only where the search starts."""
    layout: frozenset[Spot] | None = None
    """The cells that hold the clues: all of these, and no others."""
    level: int | range | None = None
    """The level that the puzzle must have, or those that it may. Give `any_band` too, to leave the band open."""
    theme: Theme = ANY
    """Its values are the only ones that a clue may have."""

    def __post_init__(self) -> None:
        if self.genre not in GENRES:
            raise PuzzleError(f"unknown genre {self.genre!r}; expected one of {', '.join(GENRES)}")
        if not all(SMALLEST <= side <= LARGEST for side in (self.rows, self.cols)):
            raise PuzzleError(
                f"size {self.rows}x{self.cols} is out of range: each side must be {SMALLEST} to {LARGEST}"
            )
        if self.band == Band.EXTREME:
            raise PuzzleError("extreme puzzles need trial and error, so they are not generated; try expert")
        if self.placing not in SYMMETRIES:
            raise PuzzleError(f"unknown symmetry {self.symmetry!r}; expected one of {', '.join(SYMMETRIES)}")
        if self.clue_share is not None and not 0 <= self.clue_share <= 1:
            raise PuzzleError(f"a clue share of {self.clue_share} is out of range: it must be 0 to 1, such as 0.5")
        if not (self.levels and self.levels[0] in LEVELS and self.levels[-1] in LEVELS):
            raise PuzzleError(f"a level must be from {LEVELS[0]} to {LEVELS[-1]}, such as 4, or a range such as 3..6")
        if self.layout is not None:
            self._check_layout(self.layout)

    @property
    def levels(self) -> range:
        if self.level is None:
            return LEVELS
        return self.level if isinstance(self.level, range) else range(self.level, self.level + 1)

    @property
    def placing(self) -> str:
        """The symmetry in force."""
        if self.symmetry is not None:
            return self.symmetry
        return "none" if self.layout or self.needs or self.theme.values else GENRES[self.genre].usual_symmetry

    def allows(self, token: str) -> bool:
        return self.theme.allows(GENRES[self.genre], token)

    def _check_layout(self, layout: frozenset[Spot]) -> None:
        if not layout:
            raise PuzzleError("the layout marks no cell; put '#' where a clue should go")
        if self.clue_share is not None:
            raise PuzzleError("a layout fixes the number of clues, so it cannot be given with a clue share")
        if self.theme.values:
            raise PuzzleError("a layout cannot be given with clue values; to fix both, use Finish in the editor")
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
        return tuple(sorted({cell, *SYMMETRIES[self.placing](r, c, self.rows + 1 - r, self.cols + 1 - c)}))


def band_for(band: Band | str | None, needs: str | None, rules: Registry) -> Band:
    """The band that was named, or else the needed technique's, or else medium."""
    if band is None:
        return rules[needs].band if needs else Band.MEDIUM
    if str(band).upper() not in Band.__members__:
        raise PuzzleError(f"unknown band {band!r}; expected easy, medium, hard or expert")
    return Band[str(band).upper()]
