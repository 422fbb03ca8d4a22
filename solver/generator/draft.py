"""A puzzle in the making: a loop, and clues that are true of it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from copy import copy
from functools import lru_cache
from itertools import product
from random import Random
from typing import ClassVar, NamedTuple, Self

from ...puzzles.board import Board
from ...puzzles.facts import is_mark, to_fact, to_mark
from ...puzzles.genres import GENRES
from ...puzzles.marks import Answer, Spot
from ...puzzles.puzzle import Puzzle
from ...rules.core.position import NO, OPEN, Position
from ...rules.core.rule import Band
from ..sampling.loops import Polygon
from .budgeted_solver import Attempt
from .planting import Planting
from .request import Request

Orbit = tuple[Spot, ...]
_LEAST_COVER = 0.6


@lru_cache(4096)
def _neighbours(cell: Spot, rows: int, cols: int) -> tuple[Spot, ...]:
    near = product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
    return tuple((r, c) for r, c in near if (r, c) != cell and 1 <= r <= rows and 1 <= c <= cols)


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
    hard_trials: ClassVar[int] = 1
    """A genre that is quick to grade can afford this many times the trials for a hard puzzle."""
    expert_factor: ClassVar[float] = 1
    """Corrects the score that is guessed where the hard band stalls."""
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
        self._every_clue: dict[Spot, str] = {}
        self.is_styled = True
        """Whether clues are chosen to look like published ones, or just spread out."""
        self.planted = planting.clues if planting else frozenset[Spot]()

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_clues(self.request.genre, self.request.rows, self.request.cols, self.clues)

    @property
    def answer(self) -> Answer:
        return Answer(self.polygon.lines())

    @property
    def full(self) -> Self:
        """With every clue that the loop gives. Only where clues are free."""
        twin = copy(self)
        twin.clues = self._every_clue
        return twin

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

    def can_spare(self, orbit: Orbit, share: float) -> bool:
        """Whether the draft is nearer to the `share` without these clues. An expert one loses them in a tie."""
        spare = len(self.clues) - round(share * len(self.cells))
        return 2 * spare + (self.request.band == Band.EXPERT) > len(orbit)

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

    def down_to(self, share: float, keep: Container[Spot]) -> Self | None:
        """Without the most crowded clues, as far as those to `keep` allow."""
        spare, left, wanted = list[Orbit](), len(self.clues), round(share * len(self.cells))
        for orbit in self.crowded_first(keep):
            if round((left - wanted) / len(orbit)) > 0:
                spare.append(orbit)
                left -= len(orbit)
        return self.without(spare)

    def varied(self) -> Self | None:
        """A change anywhere, in the hope of a harder puzzle. None if removing clues is the only way."""
        if self.request.needs or self.request.band < Band.EXPERT or self.request.placing == "none":
            return None  # a new draft is as quick
        return self.nudged(harder=True, may_add=False, may_remove=True) or self

    def pinned(self, other: Answer, other_than: Container[Spot]) -> Self | None:
        """With one more clue, which rules out the `other` solution."""
        genre, every = GENRES[self.request.genre], self._every_clue
        unused = [cell for cell in every if cell not in self.clues and cell not in other_than]
        cells = [cell for cell in unused if every[cell] not in genre.true_clues(cell, other)]
        return self._with(self.rng.choice(cells)) if cells else None

    def eased(self, crux: Attempt, may_add: bool) -> Self | None:
        """With help where the solve was hardest. A clue that is free is added anyway, as another can go instead."""
        assert crux.position
        (row, col), board, solved = self.rng.choice(crux.stuck), Board(self.full.puzzle), crux.position.board
        marks = (to_mark(solved, fact) for fact in crux.position.trail if is_mark(solved, fact))
        position = Position(board, (to_fact(board, mark) for mark in marks))

        def use(cell: Spot) -> float:
            """Most for a clue near by that settles something at once."""
            options = [
                set(option) for option in board.clue_options(board.cell(cell)) if not position.having(NO, option)
            ]
            settled = position.having(OPEN, options[0].intersection(*options)) if options else []
            return 8 * bool(settled) + len(settled) - abs(cell[0] - row) - abs(cell[1] - col) + 3 * self.rng.random()

        unused = [cell for cell in self._every_clue if cell not in self.clues]
        return self._with(max(unused, key=use)) if unused else None

    def _with(self, cell: Spot) -> Self:
        return self.full.only({*self.clues, *self.orbit[cell]})

    def nudged(self, harder: bool, may_add: bool, may_remove: bool) -> Self | None:
        """One small change that may move the score that way: a clue more or fewer, one moved, or a bend in the loop."""
        choice, given = self.rng.random(), len(self.clues)
        if choice < 0.4 and (may_remove if harder else may_add):
            return self._traded(gone=harder, new=not harder)
        if choice < (0.6 if self.request.band < Band.HARD else 0.9):  # a new loop needs a new SAT problem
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
        full = self.full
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
        near = _neighbours(cell, self.request.rows, self.request.cols)
        crowd = sum(map(others.__contains__, near)) / len(near)
        if not self.is_styled:
            return crowd
        # A clue beside a planted shape would give its result away.
        gap = min(max(abs(r - row), abs(c - col)) for row, col in self.planted) if self.planted else 3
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
        genre, answer = GENRES[self.request.genre], self.answer
        true = {cell: list(filter(self.request.allows, genre.true_clues(cell, answer))) for cell in self.cells}
        self.clues = {cell: true[cell][0] for cell in self.cells if all(true[twin] for twin in self.orbit[cell])}
        self._every_clue = self.clues

    @abstractmethod
    def reshape(self, tiles: Sequence[Spot]) -> None:
        """Let the loop wander over some tiles, towards the shapes that suit the genre."""
