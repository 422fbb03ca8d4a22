"""Clues for exactly the cells of a layout, all true of some loop, and small changes to them."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable
from contextlib import contextmanager
from copy import copy
from random import Random
from typing import ClassVar, Self

from ...puzzles.board import Board
from ...puzzles.facts import Fact
from ...puzzles.genres import GENRES
from ...puzzles.marks import COMPASS, Answer, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError, check_time
from ...puzzles.search.sat import LoopSat
from ..proof.verdict import answer_of
from ..sampling.loops import Polygon, corners, sides
from .budgeted_solver import Attempt
from .request import GenerationError, Request
from .yajilin import ray

_FIRST_BUDGET, _BUDGET = 1_000_000, 10_000
_SPARSE, _MOST_GREED = 0.33, 4


def _gap(a: Spot, b: Spot) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Fill(ABC):
    def __init__(self, request: Request, rng: Random) -> None:
        self.request, self.rng = request, rng
        self.cells = sorted(request.layout or ())
        self.clues: dict[Spot, str] = {}

    @classmethod
    @contextmanager
    def blank(cls, request: Request, rng: Random) -> Generator[Self]:
        yield cls(request, rng)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_clues(self.request.genre, self.request.rows, self.request.cols, self.clues)

    @property
    def cover(self) -> float:
        """The share of the points that the loop visits, where a short loop is a danger."""
        return 1

    @abstractmethod
    def fresh(self) -> Self:
        """A new start."""

    @abstractmethod
    def changed(self, spot: Spot, attempt: Attempt) -> Self | None:
        """A change near `spot`, or None if it came to nothing."""


class SlitherlinkFill(Fill):
    """Any loop will do, so a polygon wanders."""

    polygon: Polygon
    _greed = 0
    """How much 0s and 3s are favoured. They say most, so a sparse or stubborn layout needs more of them."""

    @property
    def cover(self) -> float:
        return sum(map(bool, self.polygon.exits.values())) / len(self.polygon.exits)

    def fresh(self) -> Self:
        sparse = len(self.cells) < _SPARSE * self.request.rows * self.request.cols
        self._greed = min(max(self._greed + 1, 3 if sparse else 1), _MOST_GREED)
        twin = copy(self)
        twin.polygon = Polygon(self.request.rows, self.request.cols, self.rng)
        twin.polygon.grow(share=1, fatness=0)
        twin.polygon.wander(twin.polygon.tiles, 15, twin._cost, keep=0.55)
        twin.clues = {cell: str(twin._count(cell)) for cell in self.cells}
        return twin

    def changed(self, spot: Spot, attempt: Attempt) -> Self | None:
        twin = copy(self)
        twin.polygon = self.polygon.copy()
        tiles = self.polygon.near(spot, self.rng.choice((2, 2, 3)))
        if self.rng.random() < 0.6:  # what the rules have decided then tends to stay decided
            tiles = [tile for tile in tiles if not attempt.unsettled.isdisjoint(corners(tile))] or tiles
        for _ in range(10):
            twin.polygon.wander(tiles, 2, twin._cost, keep=0.6)
            twin.clues = {cell: str(twin._count(cell)) for cell in self.cells}
            if twin.clues != self.clues:
                return twin
        return None

    def _count(self, cell: Spot) -> int:
        inside = self.polygon.inside
        return sum((side in inside) != (cell in inside) for side in sides(cell))

    def _cost(self, tile: Spot) -> int:
        """As for a free draft, and a flip that no clue would notice costs most: it is a second solution."""
        polygon, layout = self.polygon, self.request.layout or frozenset[Spot]()
        counts = [self._count(cell) for cell in (tile, *sides(tile)) if cell in layout]
        unwatched = (near for near in polygon.around(tile) if layout.isdisjoint(sides(near)))
        loose = sum(polygon.can_flip(near) and (near not in layout or self._count(near) == 2) for near in unwatched)
        strong = (1 + self._greed) * counts.count(0) + self._greed * counts.count(3)
        return sum(not polygon.exits[dot] for dot in corners(tile)) + (4 + 2 * self._greed) * loose - strong


class _SatFill(Fill):
    """Few loops fit the layout, so the SAT solver finds them."""

    stand_in: ClassVar[str]
    """What a marked cell holds until its clue is known."""

    def __init__(self, request: Request, rng: Random) -> None:
        super().__init__(request, rng)
        clues = dict.fromkeys(self.cells, self.stand_in)
        self.board = Board(Puzzle.from_clues(request.genre, request.rows, request.cols, clues))
        self.sat, self.answer = LoopSat(self.board), Answer(frozenset())

    @classmethod
    @contextmanager
    def blank(cls, request: Request, rng: Random) -> Generator[Self]:
        with (fill := cls(request, rng)).sat:
            yield fill

    def _answer(self, facts: Iterable[Fact], budget: int = _BUDGET) -> Answer | None:
        try:
            lines = self.sat.find_loop(facts=facts, budget=budget)
        except UndecidedError:
            check_time()
            return None
        return answer_of(self.board, lines) if lines else None

    def _preferring(self, preferred: Iterable[Fact]) -> Answer:
        """An answer with each preferred fact that fits the earlier ones."""
        answer, kept = self._answer((), _FIRST_BUDGET), list[Fact]()
        if answer is None:
            name = GENRES[self.request.genre].name
            raise GenerationError(f"found no {name} loop that allows a clue in every marked cell; try another layout")
        for fact in preferred:
            if found := self._answer([*kept, fact]):
                answer = found
                kept.append(fact)
        return answer


class MasyuFill(_SatFill):
    stand_in = "-"

    def __init__(self, request: Request, rng: Random) -> None:
        super().__init__(request, rng)
        board, sat = self.board, self.sat
        self._is_black = {cell: sat.new_variable() for cell in self.cells}
        for cell, black in self._is_black.items():
            at = board.cell(cell)
            sat.add_all([[-at]])
            for d in board.ways:
                unless = -(at + d)
                sat.add_all([[-black, unless, -(at - d)], [-black, unless, at + 3 * d]])
                sat.add_all([[black, unless, at - d], [black, unless, -(at + 3 * d), -(at - 3 * d)]])

    def fresh(self) -> Self:
        cells = self.rng.sample(self.cells, len(self.cells))
        return self._with(self._preferring(self._pearl(cell, self.rng.choice("bw")) for cell in cells))

    def changed(self, spot: Spot, attempt: Attempt) -> Self | None:
        """Turn one pearl over, and as few others as that takes."""
        rng = self.rng
        turned = min(self.cells, key=lambda cell: _gap(cell, spot) + 6 * rng.random())
        others = sorted(self.cells, key=lambda cell: (cell != turned, _gap(cell, turned) + 3 * rng.random()))[1:]
        for free in (rng.choice((0, 0, 2)), 3, 6, 12, 24):
            kept = [self._pearl(cell, self.clues[cell]) for cell in others[free:]]
            if answer := self._answer([-self._pearl(turned, self.clues[turned]), *kept]):
                return self._with(answer)
        return None

    def _pearl(self, cell: Spot, token: str) -> Fact:
        return self._is_black[cell] if token == "b" else -self._is_black[cell]

    def _with(self, answer: Answer) -> Self:
        twin = copy(self)
        twin.clues = {cell: self.board.genre.true_clues(cell, answer)[0] for cell in self.cells}
        return twin


class YajilinFill(_SatFill):
    stand_in = "?"

    def fresh(self) -> Self:
        points = self.board.points
        twin = copy(self)
        twin.answer = self._preferring(self.rng.sample(points, len(points) // 3))
        every = set(map(self.board.spot, points))
        twin._read({cell: twin._best_heading(cell, every) for cell in self.cells})
        return twin

    def changed(self, spot: Spot, attempt: Attempt) -> Self | None:
        """Turn an arrow, or shade or clear a cell, or both."""
        rng, board, twin = self.rng, self.board, copy(self)
        headings, choice = {cell: token[-1] for cell, token in self.clues.items()}, rng.random()
        if choice < 0.7:
            flipped = min(board.points, key=lambda point: _gap(board.spot(point), spot) + 4 * rng.random())
            reach = rng.choice((1, 2, 3, 4))
            kept = [self._as_it_is(point) for point in board.points if board.distance(point, flipped) > 2 * reach]
            if not (answer := self._answer([-self._as_it_is(flipped), *kept])):
                return None
            twin.answer = answer
        if choice > 0.5:
            cell = min(self.cells, key=lambda c: min(abs(c[0] - spot[0]), abs(c[1] - spot[1])) + 4 * rng.random())
            headings[cell] = twin._best_heading(cell, attempt.open_cells, headings[cell])
        twin._read(headings)
        return twin

    def _as_it_is(self, point: int) -> Fact:
        return point if self.board.spot(point) in self.answer.shaded else -point

    def _ray(self, cell: Spot, heading: str) -> tuple[Spot, ...]:
        return ray(cell, heading, self.request.rows, self.request.cols)

    def _best_heading(self, cell: Spot, open_cells: set[Spot], other_than: str = "") -> str:
        """An arrow says most when, among the open cells, it counts none or nearly all that there is room for."""

        def worth(heading: str) -> float:
            whole = self._ray(cell, heading)
            part = open_cells.intersection(whole)
            count = len(part & self.answer.shaded)
            said = 6 * count * count / (len(part) + 1) if count else min(len(part), 4) / 2
            return said + 2 * self.rng.random() if whole else -1

        return max((heading for heading in COMPASS if heading != other_than), key=worth)

    def _read(self, headings: dict[Spot, str]) -> None:
        shaded = self.answer.shaded
        self.clues = {cell: f"{len(shaded.intersection(self._ray(cell, way)))}{way}" for cell, way in headings.items()}
