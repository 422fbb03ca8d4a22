"""A player's rating in one genre: the level of puzzle that they can usually solve unaided."""

from collections.abc import Sequence
from math import exp, prod
from typing import NamedTuple

from .credit import Event

LOWEST, HIGHEST = 1.0, 10.0
_SPREAD, _MARGIN = 0.8, 1.0
"""In levels. A task that lies `_MARGIN` above a player's rating is an even chance."""
_LUCK, _SLIPS = 0.15, 0.07
_SCORES = {"drill-right": 1, "drill-wrong": 0, "hinted": 0, "won": 1, "helped": 0.4, "led": 0}
_GAMES = "won", "helped", "led"


def chance(rating: float, level: float) -> float:
    return 1 / (1 + exp((level - rating - _MARGIN) / _SPREAD))


class Rating(NamedTuple):
    value: float = LOWEST
    results: int = 0
    proven: float = 0
    """The level that placing, or a whole puzzle solved unaided, has shown. Lessons well below it are not needed."""
    change: float = 0
    """By the latest result."""

    def after(self, event: Event) -> "Rating":
        """As in chess, it moves by how surprising a result is, and by less as results come in."""
        if (level := event.level) is None or event.credit not in (*_SCORES, "placed"):
            return self
        if event.credit == "placed":
            return Rating(level, 8, level)
        weight = max(0.3, 1.2 / (1 + self.results / 8)) * (2 if event.credit in _GAMES else 1)
        value = self.value + weight * (_SCORES[event.credit] - chance(self.value, level))
        value = min(value, max(self.value, level + _MARGIN))  # no number of easy tasks shows more than this
        proven = max(self.proven, level - _MARGIN) if event.credit == "won" and event.is_own else self.proven
        value = max(value, proven) if proven > self.proven else value
        value = min(max(value, LOWEST), HIGHEST)
        return Rating(value, self.results + 1, proven, value - self.value)


def estimate(answers: Sequence[tuple[float, bool]]) -> float:
    """The mean of the ratings that could give these answers, each a level and whether it was right."""

    def likelihood(rating: float) -> float:
        odds = ((_LUCK + (1 - _LUCK - _SLIPS) * chance(rating, level), is_right) for level, is_right in answers)
        return prod(right if is_right else 1 - right for right, is_right in odds)

    ratings = [tenths / 10 for tenths in range(-5, 101)]  # below the lowest, so that a beginner can reach it
    weights = list(map(likelihood, ratings))
    return max(LOWEST, sum(rating * weight for rating, weight in zip(ratings, weights, strict=True)) / sum(weights))
