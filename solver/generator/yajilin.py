"""Yajilin: the loop first. The cells that it leaves out become shaded cells and clues."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse
from math import sqrt
from random import Random
from typing import ClassVar, Self

from ...puzzles.marks import COMPASS, Answer, Spot, beside
from ...rules.core.rule import Band
from ..sampling.loops import Polygon, corners, sides
from .budgeted_solver import Attempt
from .draft import Draft, Orbit, Scores
from .planting import Planting
from .request import Request

_TOUCHING, _ON_A_CLUE, _SHADED = 5, 14, -4
"""What each kind of cell costs the loop."""
_PARALLEL = 8
"""What two lines side by side cost. Two such pairs can often be rewired, which no arrow can tell."""


@lru_cache(4096)
def ray(clue: Spot, heading: str, rows: int, cols: int) -> tuple[Spot, ...]:
    """The cells that an arrow looks at."""
    cells = (beside(clue, heading, distance) for distance in range(1, max(rows, cols)))
    return tuple((r, c) for r, c in cells if 1 <= r <= rows and 1 <= c <= cols)


class YajilinDraft(Draft):
    usual_share = 0.12
    share_slack = 0.04
    scores: ClassVar = {
        Band.EASY: Scores(18, 29, 70),
        Band.MEDIUM: Scores(30, 58, 130),
        Band.HARD: Scores(50, 117, 250),
        Band.EXPERT: Scores(90, 225, 340),
    }
    expert_factor = 0.85
    most_share = 0.22
    clue_cost = 7
    clues_are_free = False
    mendings = 4

    def __init__(self, request: Request, rng: Random, planting: Planting | None = None) -> None:
        super().__init__(request, rng)
        self._aim: dict[Spot, str] = {}
        """The cells that are kept for clues, and their headings. An empty heading is yet to be chosen."""
        self._open: Container[Spot] = self.orbit
        """The cells that a new arrow should say something about."""
        wanted = min(request.clue_share or self.usual_share, self.most_share) * len(self.cells)
        # A long ray says little, so a large board needs extra clues at first. Thinning takes them back.
        self._most_before_thinning = self.most_share * min(max(1, sqrt(len(self.cells)) / 15), 1.6)
        while len(self._aim) < wanted / 2:
            self._reserve(max(rng.sample(self.cells, 3), key=self._elbow_room))
        self.polygon = Polygon(request.rows - 1, request.cols - 1, rng, avoid=self._aim)
        self.polygon.grow(share=1, fatness=0)
        for _ in range(3):
            self.reshape(self.polygon.tiles)
        self.read_clues()

    @property
    def answer(self) -> Answer:
        return Answer(self.polygon.lines(), frozenset(filter(self._is_shaded, self.cells)))

    def copy(self) -> Self:
        twin = super().copy()
        twin._aim, twin._open = dict(self._aim), self.orbit
        return twin

    def reshape(self, tiles: Sequence[Spot]) -> None:
        self.polygon.wander(tiles, 3, self._cost, keep=0.7)
        self.polygon.wander(tiles, 7, self._cost, keep=0.3)

    def strengthened(self, stuck: Sequence[Spot], attempt: Attempt) -> Self | None:
        """Work only in the part that is still open, so that what the rules have decided stays decided."""
        for _ in range(8):
            twin = self.copy()
            twin._open = attempt.open_cells
            for spot in stuck:
                twin._narrow_down(spot, attempt, may_add=self.share < self._most_before_thinning)
            if twin._if_changed(self):
                return twin
        return None

    def mended(self, spot: Spot, attempt: Attempt) -> Self | None:
        for _ in range(4):
            twin = self.copy()
            twin._open = attempt.open_cells
            twin._narrow_down(spot, attempt, may_add=False)
            if twin._if_changed(self) and len(twin.clues) <= len(self.clues):
                return twin
        return None

    def eased(self, crux: Attempt, may_add: bool) -> Self | None:
        spot = self.rng.choice(crux.stuck)
        return self.strengthened([spot], crux) if may_add else self.mended(spot, crux)

    def shaken(self, spot: Spot) -> Self | None:
        """Put a clue in the loop's way. Where only the route is in doubt, no arrow can help."""
        for _ in range(8):
            twin = self.copy()
            twin._reserve(spot)
            twin.reshape(self.polygon.near(spot, 2))
            if twin._if_changed(self):
                return twin
        return None

    def without(self, orbits: Iterable[Orbit]) -> Self | None:
        twin = self.copy()
        for cell in (cell for orbit in orbits for cell in orbit):
            twin._aim.pop(cell, None)
            if twin._touching(cell):
                twin.reshape(self.polygon.near(cell, 2))
        changed = twin._if_changed(self)
        return changed if len(twin.clues) < len(self.clues) else None

    def varied(self) -> Self | None:
        while True:
            twin = self.copy()
            twin._change_near(self.rng.choice(self.cells), add_clue=self.rng.random() < 0.1)
            twin.read_clues()
            if twin.clues != self.clues or self.rng.random() < 0.1:
                return twin

    def nudged(self, harder: bool, may_add: bool, may_remove: bool) -> Self | None:
        rng, twin = self.rng, self.copy()
        choice, clue = rng.random(), rng.choice(sorted(self.clues))
        if choice < 0.15 and harder and may_remove:
            return self.without([self.orbit[clue]])
        if choice < 0.2 and not harder and may_add:
            twin._reserve(max(rng.sample(self.cells, 8), key=self._promise))
        elif choice < 0.45:
            others = [way for way in COMPASS if way != self._aim[clue] and self._ray(clue, way)] or list(COMPASS)
            twin._aim[clue] = rng.choice(others) if harder else max(others, key=lambda way: self._worth(clue, way))
        else:
            twin.reshape(self.polygon.near(rng.choice(self.cells), 2))
        return twin._if_changed(self)

    def read_clues(self) -> None:
        """Split the cells off the loop: where two would touch, one becomes a clue. No clues if that fails."""
        exits = self.polygon.exits
        for _ in range(4):
            for cell in filterfalse(exits.get, self.cells):
                if self._touching(cell):
                    self._reserve(min((cell, *self._touching(cell)), key=self._loop_cells_in_orbit))
            if not (crossed := [cell for cell in self._aim if exits[cell]]):
                break
            for cell in crossed:
                self.reshape(self.polygon.near(cell, 2))
        for cell in [cell for cell in self._aim if self._loop_cells_in_orbit(cell)]:
            del self._aim[cell]
        seen = {cell for clue, heading in self._aim.items() if heading for cell in self._ray(clue, heading)}
        for clue in [clue for clue, heading in self._aim.items() if not heading or self._token(clue, heading) == "?"]:
            self._aim[clue] = max(COMPASS, key=lambda heading, clue=clue: self._worth(clue, heading, seen))
            seen.update(self._ray(clue, self._aim[clue]))
        valid = not any(map(self._touching, filterfalse(exits.get, self.cells)))
        self.clues = {clue: self._token(clue, way) for clue, way in sorted(self._aim.items()) if valid}

    def _token(self, clue: Spot, heading: str) -> str:
        """A cell whose count is outside the theme only blocks the loop."""
        token = f"{self._count(clue, heading)}{heading}"
        return token if self.request.allows(token) else "?"

    def _if_changed(self, original: Self) -> Self | None:
        self.read_clues()
        return self if self.clues and self.clues != original.clues else None

    def _narrow_down(self, spot: Spot, attempt: Attempt, may_add: bool) -> None:
        rng, polygon, choice = self.rng, self.polygon, self.rng.random()
        near = polygon.near(spot, 2)
        if choice < 0.3 and self._aim_into_the_open():
            return
        cells = sorted({cell for tile in near for cell in corners(tile) if cell in attempt.open_cells})
        bumps = [tile for tile in near if polygon.is_bump(tile) and not attempt.unsettled.isdisjoint(corners(tile))]
        if choice < 0.55 or not may_add:
            self.reshape([tile for tile in near if sum(point in attempt.unsettled for point in corners(tile)) > 1])
        elif choice < 0.75 and bumps:
            polygon.flip(rng.choice(bumps))  # frees two cells: one for a clue, and one to shade
        elif cells:
            self._reserve(max(rng.sample(cells, min(4, len(cells))), key=self._promise))
            self.reshape(near if any(polygon.exits[cell] for cell in self._aim) else ())

    def _change_near(self, spot: Spot, add_clue: bool) -> None:
        rng = self.rng
        aims = [
            (clue, way)
            for clue in self._aim
            for way in COMPASS
            if way != self._aim[clue] and spot in self._ray(clue, way)
        ]
        if add_clue:
            self._reserve(rng.choice([cell for cell in (spot, *sides(spot)) if self._is_shaded(cell)] or [spot]))
        elif aims and rng.random() < 0.5:
            clue, self._aim[clue] = rng.choice(aims)
        else:
            self.reshape(self.polygon.near(spot, 2))

    def _reserve(self, cell: Spot) -> None:
        for twin in self.orbit[cell]:
            self._aim.setdefault(twin, "")

    def _elbow_room(self, cell: Spot) -> int:
        return min((abs(cell[0] - r) + abs(cell[1] - c) for r, c in self._aim), default=0)

    def _loop_cells_in_orbit(self, cell: Spot) -> int:
        return sum(bool(self.polygon.exits[twin]) for twin in self.orbit[cell])

    def _is_shaded(self, cell: Spot) -> bool:
        return self.polygon.exits.get(cell) == 0 and cell not in self._aim

    def _touching(self, cell: Spot) -> list[Spot]:
        return list(filter(self._is_shaded, sides(cell))) if self._is_shaded(cell) else []

    def _cost(self, tile: Spot) -> int:
        total = _PARALLEL * sum(map(self.polygon.is_corridor, sides(tile)))
        for cell in corners(tile):
            if cell in self._aim:
                total += _ON_A_CLUE * bool(self.polygon.exits[cell])
            elif not self.polygon.exits[cell]:
                total += _SHADED + _TOUCHING * len(self._touching(cell))
        return total

    def _ray(self, clue: Spot, heading: str) -> list[Spot]:
        return [cell for cell in ray(clue, heading, self.request.rows, self.request.cols) if cell not in self._aim]

    def _count(self, clue: Spot, heading: str) -> int:
        return sum(map(self._is_shaded, self._ray(clue, heading)))

    def _worth(self, clue: Spot, heading: str, seen: Container[Spot] = ()) -> float:
        """An arrow says most when, among the open cells, it counts none or nearly all that there is room for."""
        if self.request.theme.values and self._token(clue, heading) == "?":
            return -9
        whole = self._ray(clue, heading)
        part = [cell for cell in whole if cell in self._open]
        count, noise = sum(map(self._is_shaded, part)), self.rng.random()
        if not part:
            return noise + min(len(whole), 1) - 2
        room = len(part) - sum(beside(cell, heading) in part for cell in part) / 2
        tightness = 1.5 if count == 0 else 2 + 2 * count if room - count < 0.6 else 3 * count / room
        return tightness + 0.1 * sum(cell not in seen for cell in part) + noise

    def _promise(self, cell: Spot) -> float:
        """How good a place for a new clue this is."""
        crowd = sum(side in self._aim for side in sides(cell))
        return max(self._worth(cell, heading) for heading in COMPASS) - 2 * crowd - 2 * self._loop_cells_in_orbit(cell)

    def _aim_into_the_open(self) -> bool:
        """Turn some arrow to where it says a lot about the open cells. Returns whether there was one."""
        turns = [(clue, heading) for clue, now in self._aim.items() for heading in COMPASS if now and heading != now]
        scored = [(self._worth(*turn), turn) for turn in self.rng.sample(turns, min(10, len(turns)))]
        if not scored or max(scored)[0] < 2:
            return False
        clue, self._aim[clue] = max(scored)[1]
        return True
