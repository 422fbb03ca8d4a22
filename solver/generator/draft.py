"""A puzzle in the making: a loop, and clues that are true of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import product
from random import Random
from typing import ClassVar, Self

from ...puzzles.genres import GENRES
from ...puzzles.marks import Answer, Spot
from ...puzzles.puzzle import Puzzle
from ..sampling.loops import Polygon
from .judge import Attempt
from .planting import Planting
from .request import Request

Orbit = tuple[Spot, ...]


class Draft(ABC):
    """Each change returns a new draft, or None if it came to nothing."""

    usual_share: ClassVar[float]
    """The share of cells with a clue in a typical published puzzle."""
    promised_share: ClassVar[float | None] = None
    """The share that a setter may expect without asking, and so is told about when it is missed."""
    most_share: ClassVar[float] = 1
    clue_cost: ClassVar[int] = 0
    """How many undecided marks one more clue must settle to be worth adding."""
    polygon: Polygon

    def __init__(self, request: Request, rng: Random, planting: Planting | None = None) -> None:
        self.request, self.rng, self.planting = request, rng, planting
        self.cells = list(product(range(1, request.rows + 1), range(1, request.cols + 1)))
        self.orbit = {cell: request.orbit(cell) for cell in self.cells}
        self.clues: dict[Spot, str] = {}

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_clues(self.request.genre, self.request.rows, self.request.cols, self.clues)

    @property
    def share(self) -> float:
        return len(self.clues) / len(self.cells)

    def copy(self) -> Self:
        twin = copy(self)
        twin.polygon, twin.clues = self.polygon.copy(), dict(self.clues)
        return twin

    def strengthened(self, stuck: Sequence[Spot], attempt: Attempt) -> Self | None:
        """A change near the places where the rules stall, in the hope that they get further."""
        twin = self.copy()
        for spot in stuck:
            twin.reshape(self.polygon.near(spot, 2))
        twin.read_clues()
        return twin if twin.clues != self.clues else None

    def shaken(self, spot: Spot) -> Self | None:
        """A wider change, for better or worse, where small ones have stopped helping."""
        twin = self.copy()
        twin.reshape(self.polygon.near(spot, 3))
        twin.read_clues()
        return twin if twin.clues else None

    def without(self, orbits: Iterable[Orbit]) -> Self | None:
        twin = copy(self)
        gone = {cell for orbit in orbits for cell in orbit}
        twin.clues = {cell: token for cell, token in self.clues.items() if cell not in gone}
        return twin

    def varied(self) -> Self | None:
        """A change anywhere, in the hope of a harder puzzle. None if removing clues is the only way."""
        return None

    def crowded_first(self) -> list[Orbit]:
        """The clues in an order for removal that leaves the rest spread out."""
        left, order = set(self.clues), list[Orbit]()
        planted = self.planting.clues if self.planting else frozenset[Spot]()
        pool = sorted({self.orbit[cell] for cell in left if planted.isdisjoint(self.orbit[cell])})

        def crowd(orbit: Orbit) -> int:
            near = [(orbit[0][0] + down, orbit[0][1] + right) for down, right in product((-1, 0, 1), repeat=2)]
            # A clue beside a planted shape would give its result away.
            gap = min((max(abs(orbit[0][0] - r), abs(orbit[0][1] - c)) for r, c in planted), default=3)
            return sum(cell in left for cell in near) + 6 * max(0, 3 - gap)

        while pool:
            order.append(max(self.rng.sample(pool, min(3, len(pool))), key=crowd))
            pool.remove(order[-1])
            left.difference_update(order[-1])
        return order

    def grown_polygon(self, rows: int, cols: int) -> Polygon:
        polygon = Polygon(rows, cols, self.rng)
        if self.planting:
            polygon.become(self.planting.inside, self.planting.frozen)
        polygon.grow(share=1, fatness=0)
        return polygon

    def read_clues(self) -> None:
        """Every clue that the loop and the symmetry allow."""
        genre, answer = GENRES[self.request.genre], Answer(self.polygon.lines())
        true = {cell: genre.true_clues(cell, answer) for cell in self.cells}
        self.clues = {cell: true[cell][0] for cell in self.cells if all(true[twin] for twin in self.orbit[cell])}

    @abstractmethod
    def reshape(self, tiles: Sequence[Spot]) -> None:
        """Let the loop wander over some tiles, towards the shapes that suit the genre."""
