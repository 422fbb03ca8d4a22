"""A puzzle in the making: a loop, and clues that are true of it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from copy import copy
from itertools import product
from random import Random
from typing import ClassVar, NamedTuple, Self

from ...puzzles.genres import GENRES
from ...puzzles.marks import Answer, Spot
from ...puzzles.puzzle import Puzzle
from ...rules.core.rule import Band
from ..sampling.loops import Polygon
from .budgeted_solver import Attempt
from .planting import Planting
from .request import Request

Orbit = tuple[Spot, ...]
_LEAST_COVER = 0.6


class Scores(NamedTuple):
    """Of the 10x10 puzzles of one band."""

    least: float
    usual: float
    """The median of published ones."""
    most: float
    """From `least` to this, tuning reaches a score within the work budget."""


class Draft(ABC):
    """Each change returns a new draft, or None if it came to nothing."""

    usual_share: ClassVar[float]
    """The share of cells with a clue in a typical published puzzle."""
    share_slack: ClassVar[float] = 0.02
    """How far the share may stray for the sake of a usual score."""
    scores: ClassVar[dict[Band, Scores]]
    tokens: ClassVar[tuple[str, ...]] = ()
    """The clues that may be set round a planted shape."""
    promised_share: ClassVar[float | None] = None
    """The share that a setter may expect without asking, and so is told about when it is missed."""
    most_share: ClassVar[float] = 1
    clue_cost: ClassVar[int] = 0
    """How many undecided marks one more clue must settle to be worth adding."""
    clues_are_free: ClassVar[bool] = True
    """Whether a clue can go and leave the board and the answer as they were."""
    mendings: ClassVar[int] = 0
    """How many changes are tried when the rules stall for want of a clue that has just gone."""
    spacing: ClassVar[float] = 8
    """The clutter of a clue with others all round it."""
    border_clutter: ClassVar[float] = 0
    token_clutter: ClassVar[dict[str, float]] = {}
    """These three are set so that the clues that stay look like those of published puzzles."""
    giveaways: ClassVar[dict[str, float]] = {}
    """The clutter of clues that offer a way round a planted shape."""
    polygon: Polygon

    def __init__(self, request: Request, rng: Random, planting: Planting | None = None) -> None:
        self.request, self.rng, self.planting = request, rng, planting
        self.cells = list(product(range(1, request.rows + 1), range(1, request.cols + 1)))
        self.orbit = {cell: request.orbit(cell) for cell in self.cells}
        self.clues: dict[Spot, str] = {}
        self.is_styled = True
        """Whether clues are chosen to look like published ones, or just spread out."""
        self.planted = planting.clues if planting else frozenset[Spot]()

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_clues(self.request.genre, self.request.rows, self.request.cols, self.clues)

    @property
    def share(self) -> float:
        return len(self.clues) / len(self.cells)

    @property
    def fills_the_board(self) -> bool:
        """Whether the loop reaches every side, and winds over most of what lies between."""
        polygon = self.polygon
        visited = [point for point, exits in polygon.exits.items() if exits]
        rows, cols = (max(axis) - min(axis) for axis in zip(*visited, strict=True))
        return rows >= polygon.rows and cols >= polygon.cols and len(visited) >= _LEAST_COVER * len(polygon.exits)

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

    def mended(self, spot: Spot, attempt: Attempt) -> Self | None:
        """Like `strengthened`, but with no more clues."""
        return None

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
        if self.request.needs or self.request.band < Band.EXPERT or self.request.placing == "none":
            return None  # a new draft is as quick
        return self.nudged(harder=True, may_add=False, may_remove=True) or self

    def pinned(self, answers: Iterable[Answer], other_than: Container[Spot]) -> Self | None:
        """With one more clue, which rules out one of the `answers`."""
        if not self.clues_are_free:
            return None
        full, genre = copy(self), GENRES[self.request.genre]
        full.read_clues()
        unused = [cell for cell in full.clues if cell not in self.clues and cell not in other_than]
        cells = [
            cell for answer in answers for cell in unused if full.clues[cell] not in genre.true_clues(cell, answer)
        ]
        return full.only({*self.clues, *self.orbit[self.rng.choice(cells)]}) if cells else None

    def nudged(self, harder: bool, may_add: bool, may_remove: bool) -> Self | None:
        """One small change that may move the score that way: a clue more or fewer, one moved, or a bend in the loop."""
        choice, given = self.rng.random(), len(self.clues)
        if choice < 0.4 and (may_remove if harder else may_add):
            return self._traded(gone=harder, new=not harder)
        if choice < 0.6:
            return self._traded(gone=True, new=self.request.band < Band.HARD)  # `pinned` chooses better
        twin = self.rerouted(self.rng.choice(self.cells))
        while twin and not harder and len(twin.clues) < given and (fuller := twin._traded(gone=False, new=True)):
            twin = fuller
        return twin

    def rerouted(self, spot: Spot) -> Self | None:
        """With the loop changed near `spot`, and clues in the same cells as far as it allows."""
        twin = self.copy()
        twin.reshape(self.polygon.near(spot, 2))
        twin.read_clues()
        twin = twin.only(self.clues)
        return twin if twin.clues != self.clues and self.planted <= twin.clues.keys() else None

    def _traded(self, gone: bool, new: bool) -> Self | None:
        full = copy(self)
        full.read_clues()
        spare, unused = (sorted(cells - self.planted) for cells in (self.clues.keys(), full.clues.keys() - self.clues))
        if (gone and not spare) or (new and not unused):
            return None
        cells = set(self.clues).union(self.orbit[self.rng.choice(unused)] if new else ())
        return full.only(cells.difference(self.orbit[self.rng.choice(spare)] if gone else ()))

    def only(self, cells: Container[Spot]) -> Self:
        twin = copy(self)
        twin.clues = {cell: token for cell, token in self.clues.items() if cell in cells}
        return twin

    def footholds(self) -> list[Spot]:
        """Clues to show from the start."""
        return []

    def clutter(self, cell: Spot, others: Container[Spot]) -> float:
        """How much better the board would look without this clue."""
        r, c = cell
        near = [spot for spot in product((r - 1, r, r + 1), (c - 1, c, c + 1)) if spot != cell and spot in self.orbit]
        crowd = sum(spot in others for spot in near) / len(near)
        if not self.is_styled:
            return crowd
        # A clue beside a planted shape would give its result away.
        gap = min((max(abs(r - row), abs(c - col)) for row, col in self.planted), default=3)
        by_token = self.giveaways if self.planted and self.request.band > Band.EASY else self.token_clutter
        own = by_token.get(self.clues.get(cell, ""), 0) + self.border_clutter * (len(near) < 8)
        return self.spacing * crowd + own + 6 * max(0, 3 - gap)

    def crowded_first(self, keep: Container[Spot] = ()) -> list[Orbit]:
        """The clues, but for those to `keep`, in an order for removal that leaves the rest spread out."""
        left, order = set(self.clues), list[Orbit]()
        orbits = {self.orbit[cell] for cell in left if cell not in keep}
        pool = sorted(filter(self.planted.isdisjoint, orbits))

        def crowd(orbit: Orbit) -> float:
            return self.clutter(orbit[0], left)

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
        """Every clue that the loop, the theme and the symmetry allow."""
        genre, answer = GENRES[self.request.genre], Answer(self.polygon.lines())
        true = {cell: list(filter(self.request.allows, genre.true_clues(cell, answer))) for cell in self.cells}
        self.clues = {cell: true[cell][0] for cell in self.cells if all(true[twin] for twin in self.orbit[cell])}

    @abstractmethod
    def reshape(self, tiles: Sequence[Spot]) -> None:
        """Let the loop wander over some tiles, towards the shapes that suit the genre."""
