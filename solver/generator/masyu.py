"""Masyu: a loop rich in places for pearls."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from ...puzzles.marks import Spot
from ...rules.core.rule import Band
from ..sampling.loops import EAST, NORTH, SOUTH, WEST, corners, sides
from .draft import Draft, Scores
from .planting import Planting
from .request import Request

_STEPS = {NORTH: (-1, 0), EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1)}
_ARMS = {a | b: ((a, *_STEPS[a]), (b, *_STEPS[b])) for a in _STEPS for b in _STEPS if a < b}
_STRAIGHT = (NORTH | SOUTH, EAST | WEST)
_WHITE, _BLACK, _UNVISITED = -2, -3, 1
"""What each kind of cell costs."""


class MasyuDraft(Draft):
    usual_share = 0.24
    scores: ClassVar = {
        Band.EASY: Scores(30, 43, 50),
        Band.MEDIUM: Scores(30, 50, 75),
        Band.HARD: Scores(45, 70, 150),
        Band.EXPERT: Scores(60, 138, 500),
    }
    hard_trials = 3
    expert_factor = 1.1
    tokens = ("w", "w", "b")
    spacing, border_clutter = -8, 3
    token_clutter: ClassVar = {"b": 2.5}
    giveaways: ClassVar = {"b": 5}

    def __init__(self, request: Request, rng: Random, planting: Planting | None = None) -> None:
        super().__init__(request, rng, planting)
        self._white, self._black = _WHITE * request.allows("w"), _BLACK * request.allows("b")
        self.polygon = self.grown_polygon(request.rows - 1, request.cols - 1)
        self._affected = {
            tile: sorted(
                {self.orbit[c] for corner in corners(tile) for c in (corner, *sides(corner)) if c in self.orbit}
            )
            for tile in self.polygon.tiles
        }
        self.polygon.wander(self.polygon.tiles, 12, self._cost, keep=0.65)
        self.reshape(self.polygon.tiles)
        self.read_clues()

    def reshape(self, tiles: Sequence[Spot]) -> None:
        self.polygon.wander(tiles, 3, self._cost, keep=0.75)
        self.polygon.wander(tiles, 10, self._cost, keep=0.4)

    def _cost(self, tile: Spot) -> int:
        total = 0
        for orbit in self._affected[tile]:
            costs = [self._cell_cost(cell) for cell in orbit]
            total += sum(costs) if max(costs) < 0 else costs.count(_UNVISITED)
        return total

    def _cell_cost(self, cell: Spot) -> int:
        exits = self.polygon.exits
        if not (own := exits[cell]):
            return _UNVISITED
        (r, c), ((a, down_a, right_a), (b, down_b, right_b)) = cell, _ARMS[own]
        runs_on = exits[r + down_a, c + right_a] & a and exits[r + down_b, c + right_b] & b
        if own in _STRAIGHT:
            return 0 if runs_on else self._white
        return self._black if runs_on else 0
