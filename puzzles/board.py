"""A puzzle laid out on one lattice of small integers, which the rules and the solvers share.

Points, edges and tiles alternate in both directions, so from a point `p` and two `ways` at right angles,
`p + d` is an edge, `p + 2 * d` the next point and `p + d + e` a tile. A margin surrounds the board, so a rule
can look past the border without a test.

The lattice holds the puzzle in its canonical orientation. Whatever breaks ties by place therefore gives the same
result for all eight rotations and reflections; only `at` and `locate` know which way up the puzzle was typed.
"""

from functools import cache, cached_property

from .genres import GENRES
from .genres.genre import Demand
from .marks import COMPASS, Spot
from .puzzle import Puzzle

Place = int
Way = int
"""Half the distance from a point to its neighbour, as a difference of places."""

MARGIN = 10
_REMEMBERED = ("locate", "spot", "contains", "around", "ends", "flanks", "diagonals", "clue_options")
"""The methods that rules and sentences call again and again with the same few places."""


class Board:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.genre = GENRES[puzzle.genre]
        self.inset = inset = self.genre.lattice.inset
        """How many half-cells the first cell lies from the first point, down and across."""
        self.height, self.width = (2 * points - 1 for points in self.genre.lattice.points(puzzle.rows, puzzle.cols))
        self._turn = turn = puzzle.canonical_turn()
        tall, wide = (self.width, self.height) if turn.swap else (self.height, self.width)
        self.stride = stride = wide + 2 * MARGIN + 1
        self.size = stride * (tall + 2 * MARGIN + 1)
        self.down, self.right = (y * stride + x for y, x in (turn.vector(1, 0), turn.vector(0, 1)))
        first = MARGIN * stride + MARGIN
        self._origin = first
        if turn.flip_rows:
            self._origin -= (self.height - 1) * self.down
        if turn.flip_cols:
            self._origin -= (self.width - 1) * self.right

        self.ways: tuple[Way, ...] = (1, stride, -1, -stride)
        self.turns: tuple[tuple[Way, Way], ...] = ((1, stride), (stride, -1), (-1, -stride), (-stride, 1))
        """The four pairs of ways at right angles."""
        self.frames: tuple[tuple[Way, Way], ...] = (*self.turns, *((e, d) for d, e in self.turns))
        """The eight ordered pairs of ways at right angles: one for each symmetry."""

        def lattice(top: int, left: int) -> tuple[Place, ...]:
            return tuple(first + y * stride + x for y in range(top, tall, 2) for x in range(left, wide, 2))

        self.clues: dict[Place, str] = dict(sorted((self.cell(spot), token) for spot, token in puzzle.clues.items()))
        self.tiles = lattice(1, 1)
        self.cells = lattice(inset, inset)
        self.blocked = frozenset(clue for clue, token in self.clues.items() if self.genre.blocks(token))
        """The clues that the loop cannot enter."""
        self.points = tuple(p for p in lattice(0, 0) if p not in self.blocked)
        """The points that the loop may visit."""
        self.free = free = frozenset(self.points)
        self.edges = tuple(p + d for p in self.points for d in (1, stride) if p + 2 * d in free)
        """The edges that the loop may use."""
        self.shadable = self.points if "shaded" in self.genre.mark_kinds else ()
        """The points that are shaded unless the loop visits them."""
        self.markable = self.shadable + self.edges
        """All that a solver must decide."""
        self.edge_ends = {edge: self.ends(edge) for edge in self.edges}
        for name in _REMEMBERED:
            setattr(self, name, cache(getattr(self, name)))

    def __reduce__(self) -> tuple[type["Board"], tuple[Puzzle]]:
        return Board, (self.puzzle,)

    def at(self, y: int, x: int) -> Place:
        """The place `y` half-cells below and `x` half-cells to the right of the top left point."""
        return self._origin + y * self.down + x * self.right

    def locate(self, place: Place) -> tuple[int, int]:
        """The inverse of `at`."""
        y, x = divmod(place, self.stride)
        y, x = (x - MARGIN, y - MARGIN) if self._turn.swap else (y - MARGIN, x - MARGIN)
        return self.height - 1 - y if self._turn.flip_rows else y, self.width - 1 - x if self._turn.flip_cols else x

    def point(self, spot: Spot) -> Place:
        return self.at(2 * spot[0] - 2, 2 * spot[1] - 2)

    def cell(self, spot: Spot) -> Place:
        return self.point(spot) + self.inset * (self.down + self.right)

    def spot(self, place: Place) -> Spot:
        """The row and column of a point or a cell; for anything else, of the point above it or to its left."""
        y, x = self.locate(place)
        return y // 2 + 1, x // 2 + 1

    def contains(self, place: Place) -> bool:
        y, x = self.locate(place)
        return 0 <= y < self.height and 0 <= x < self.width

    def way(self, heading: str) -> Way:
        down, right = COMPASS[heading]
        return down * self.down + right * self.right

    def is_point(self, place: Place) -> bool:
        return not (place | place // self.stride) & 1

    def is_edge(self, place: Place) -> bool:
        return bool((place ^ place // self.stride) & 1)

    def is_tile(self, place: Place) -> bool:
        return bool(place & place // self.stride & 1)

    def is_cell(self, place: Place) -> bool:
        """Whether a place is where a clue could stand: a tile in some genres, a point in others."""
        return self.is_point(place - self.inset * (self.stride + 1))

    def can_mark(self, place: Place) -> bool:
        return place in self.edge_ends or (bool(self.shadable) and place in self.free)

    def around(self, place: Place) -> tuple[Place, Place, Place, Place]:
        """The four edges at a point, or round a tile, in the order of `ways`."""
        return place + 1, place + self.stride, place - 1, place - self.stride

    def neighbours(self, place: Place) -> tuple[Place, Place, Place, Place]:
        """The four points next to a point, or tiles next to a tile, in the order of `ways`."""
        return place + 2, place + 2 * self.stride, place - 2, place - 2 * self.stride

    def diagonals(self, place: Place) -> tuple[Place, Place, Place, Place]:
        """The four tiles at a point, or points at a tile, in the order of `turns`."""
        stride = self.stride
        return place + stride + 1, place + stride - 1, place - stride - 1, place - stride + 1

    def ends(self, edge: Place) -> tuple[Place, Place]:
        along = 1 if edge & 1 else self.stride
        return edge - along, edge + along

    def flanks(self, edge: Place) -> tuple[Place, Place]:
        """The two tiles that an edge parts."""
        across = self.stride if edge & 1 else 1
        return edge - across, edge + across

    def across(self, way: Way) -> Way:
        """A way at right angles to `way`."""
        return self.stride + 1 - abs(way)

    def distance(self, a: Place, b: Place) -> int:
        """In half-cells, along rows and columns."""
        stride = self.stride
        return abs(a // stride - b // stride) + abs(a % stride - b % stride)

    def clue_options(self, clue: Place) -> list[tuple[int, ...]]:
        return self.genre.clue_options(self, clue)

    def clued(self, *tokens: str) -> list[Place]:
        return [place for place, token in self.clues.items() if token in tokens]

    @cached_property
    def marks(self) -> frozenset[int]:
        """The facts about all that a solver must decide."""
        return frozenset(sign * place for place in self.markable for sign in (1, -1))

    @cached_property
    def straight(self) -> frozenset[Place]:
        """The points that the loop is sure to go straight through."""
        return frozenset(self.genre.straight_clues(self))

    @cached_property
    def demands(self) -> tuple[Demand, ...]:
        return tuple(self.genre.demands(self))

    @cached_property
    def demands_at(self) -> dict[Place, list[Demand]]:
        found: dict[Place, list[Demand]] = {}
        for demand in self.demands:
            for point in demand.points:
                found.setdefault(point, []).append(demand)
        return found
