"""The scores that a request calls for, and the levels that are within reach."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...rules.core.rule import Band
from ..grading import exact_level, score_for, whole_level
from .draft import Scores
from .estimate import Estimate
from .genres import MAKERS
from .request import Request

_NEAR, _NEAR_IF_HARD = 1.15, 1.25
"""A score within this factor of the usual one is typical of its band. Hard steps move it in larger jumps."""
_HARD_MOMENTS = 2
_ROOM_TO_TUNE, _ROOM_FOR_MOMENTS = 36, 49
"""In cells."""
_STALLED = 2
"""The miss of a draft that the rules do not finish."""
_MARGIN = 0.02
"""Of a level, to be sure of how it is rounded."""


class Aim(NamedTuple):
    low: float
    high: float
    moments: int = 0
    """How many hard steps there should be, at least."""
    is_binding: bool = False
    """If not, the nearest that a little work finds will do."""
    band: Band = Band.EASY
    """The lowest that will do."""

    def is_in_band(self, estimate: Estimate) -> bool:
        return estimate.band is not None and estimate.band >= self.band

    def is_above(self, estimate: Estimate) -> bool:
        if estimate.band is None:
            return False
        return estimate.score <= self.high or self.lacks(estimate) > 0 or not self.is_in_band(estimate)

    def lacks(self, estimate: Estimate) -> int:
        """How many hard steps are missing."""
        return max(0, self.moments - estimate.hard_steps)

    def miss(self, estimate: Estimate) -> float:
        """0 for a puzzle that meets it."""
        if estimate.band is None:
            return _STALLED + (estimate.crux.undecided / 1000 if estimate.crux else 0)
        score, short = max(estimate.score, 0.1), self.lacks(estimate) + (not self.is_in_band(estimate))
        return max(self.low / score, score / self.high, 1) - 1 + short / 2


def aim_of(request: Request, bands: Iterable[Band], rng: Random) -> tuple[Band, Aim | None]:
    """For one draft: which of the `bands` to make it in, and its score."""
    cells = request.rows * request.cols
    if request.level is None:
        if request.needs or request.any_band or cells < _ROOM_TO_TUNE:
            return request.band, None
        usual, moments = _scores(request, request.band).usual, _HARD_MOMENTS * (cells >= _ROOM_FOR_MOMENTS)
        near = _NEAR if request.band < Band.HARD else _NEAR_IF_HARD
        return request.band, Aim(usual / near, usual * near, moments * (request.band == Band.HARD))
    reaches = {band: _reach(request, band) for band in bands}
    level = rng.choice([level for level in request.levels if any(level in reach for reach in reaches.values())])
    low, middle, high = (score_for(request.genre, level + by, cells) for by in (_MARGIN - 0.5, 0, 0.5 - _MARGIN))
    # Mostly the band in which such a score is usual.
    usual = {band: _scores(request, band).usual / max(middle, 1) for band, reach in reaches.items() if level in reach}
    (band,) = rng.choices(list(usual), [min(ratio, 1 / ratio) ** 6 for ratio in usual.values()])
    return band, Aim(0 if level == 1 else low, float("inf") if level == 10 else high, is_binding=True)


def levels_in_reach(request: Request, bands: Iterable[Band]) -> list[int]:
    return sorted({level for band in bands for level in _reach(request, band)})


def check_reach(request: Request, bands: Iterable[Band]) -> None:
    reach, levels = levels_in_reach(request, bands), request.levels
    if request.level is None or set(reach).intersection(levels):
        return
    kind = f"{'' if request.any_band else f'{request.band} '}{request.rows}x{request.cols} {GENRES[request.genre].name}"
    size = "larger" if levels[0] > reach[-1] else "smaller"
    raise PuzzleError(
        f"{levels_named(levels)} is out of reach: the {kind} puzzles that can be made have {levels_named(reach)}; "
        f"try a {size} --size{'' if request.any_band else ', or another --difficulty'}"
    )


def levels_named(levels: range | list[int]) -> str:
    return f"level {levels[0]}" + (f" to {levels[-1]}" if levels[1:] else "")


def _scores(request: Request, band: Band) -> Scores:
    """At the size of the request. Published puzzles' scores grow about as their cells do."""
    return Scores(*(score * request.rows * request.cols / 100 for score in MAKERS[request.genre].draft.scores[band]))


def _reach(request: Request, band: Band) -> range:
    scores, cells = _scores(request, band), request.rows * request.cols
    # A large board takes more changes than the budget allows to get as far from the usual.
    spread = min(1, (100 / cells) ** 0.5)
    ends = (scores.usual * (score / scores.usual) ** spread for score in (scores.least, scores.most))
    low, high = (whole_level(exact_level(request.genre, score, cells)) for score in ends)
    return range(low, high + 1)
