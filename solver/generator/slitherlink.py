"""Slitherlink: a random simple polygon, with every clue read off."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Self

from ...puzzles.marks import Spot
from ...rules.core.rule import Band
from ..sampling.loops import corners, sides
from .budgeted_solver import Attempt
from .draft import Draft, Scores
from .planting import Planting
from .request import Request

_ZEROS = 0.04
"""The share of cells with a 0 in published puzzles."""
_WORTH, _WORTH_IF_EASY, _OFF_THEME = (3, 0, 0, 1, 0), (1, 0, 0, 3, 0), -2
"""Of a cell with each count; and of one whose count the theme does not allow.

An easy puzzle that leans on 0s is slighter than published ones, which lean on patterns of 3s.
"""


class SlitherlinkDraft(Draft):
    usual_share = promised_share = 0.45
    scores: ClassVar = {
        Band.EASY: Scores(20, 36, 45),
        Band.MEDIUM: Scores(30, 83, 170),
        Band.HARD: Scores(50, 120, 400),
        Band.EXPERT: Scores(110, 287, 900),
    }
    expert_factor = 1.35
    mendings = 3
    tokens = ("0", "1", "1", "2", "2", "3", "3")
    border_clutter = 3
    token_clutter: ClassVar = {"0": -5, "1": -2, "3": 9}
    giveaways: ClassVar = {"0": 20, "3": 15}

    def __init__(self, request: Request, rng: Random, planting: Planting | None = None) -> None:
        super().__init__(request, rng, planting)
        is_plain_easy = request.band == Band.EASY and request.level is None and not request.needs
        worth = _WORTH_IF_EASY if is_plain_easy else _WORTH
        self._worth = [worth[count] if request.allows(str(count)) else _OFF_THEME for count in range(5)]
        self.polygon = self.grown_polygon(request.rows, request.cols)
        self.reshape(self.polygon.tiles)
        self.read_clues()

    def footholds(self) -> list[Spot]:
        """A 0 is seldom the only way on, so without this few would stay."""
        zeros = [cell for cell, token in self.clues.items() if token == "0"]
        if self.request.needs:  # each is a way round the needed technique
            return []
        return self.rng.sample(zeros, min(len(zeros), round(_ZEROS * len(self.cells))))

    def mended(self, spot: Spot, attempt: Attempt) -> Self | None:
        return self.rerouted(spot)

    def reshape(self, tiles: Sequence[Spot]) -> None:
        self.polygon.wander(tiles, 6, self._cost, keep=0.55)

    def _cost(self, tile: Spot) -> int:
        """Unused dots cost, so that the loop winds everywhere. 0s and 3s gain, as they give a solver footholds."""
        inside, exits = self.polygon.inside, self.polygon.exits
        cells = (cell for cell in (tile, *sides(tile)) if cell in self.orbit)
        counts = [sum((side in inside) != (cell in inside) for side in sides(cell)) for cell in cells]
        return 2 * sum(not exits[dot] for dot in corners(tile)) - sum(self._worth[count] for count in counts)
