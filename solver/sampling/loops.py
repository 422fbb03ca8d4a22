"""Random loops, as the outlines of simple polygons made of tiles."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from functools import cache
from itertools import product
from random import Random
from typing import Self

from ...puzzles.marks import Link, Spot

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
_RING = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
_SIMPLE_RINGS = {
    ring
    for ring in product((False, True), repeat=8)
    if sum(ring[i] != ring[i - 1] for i in range(8)) == 2 and 0 < sum(ring[::2]) < 4
}
"""Which neighbours of a tile that can flip are inside: one run of them, with some of its sides but not all."""


@cache
def _ring(tile: Spot) -> tuple[Spot, ...]:
    return tuple((tile[0] + down, tile[1] + right) for down, right in _RING)


@cache
def corners(tile: Spot) -> tuple[Spot, Spot, Spot, Spot]:
    r, c = tile
    return tile, (r, c + 1), (r + 1, c), (r + 1, c + 1)


@cache
def sides(spot: Spot) -> tuple[Spot, Spot, Spot, Spot]:
    """The neighbours to the north, east, south and west."""
    r, c = spot
    return (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)


class Polygon:
    """Tile (r, c) has the point (r, c) at its top left. It starts as one tile: a loop round a 2x2 of points."""

    def __init__(self, rows: int, cols: int, rng: Random, avoid: Collection[Spot] = ()) -> None:
        """`avoid` holds points that growth keeps off, where it can."""
        self.rows, self.cols, self._rng = rows, cols, rng
        self.tiles = list(product(range(1, rows + 1), range(1, cols + 1)))
        self._barred = {tile for tile in self.tiles if any(point in avoid for point in corners(tile))}
        self.inside: set[Spot] = set()
        self._frozen: Collection[Spot] = ()
        self.exits = dict.fromkeys(product(range(1, rows + 2), range(1, cols + 2)), 0)
        """For each point, the directions of its lines, as bits."""
        self.flip(rng.choice([tile for tile in self.tiles if tile not in self._barred] or self.tiles))

    def copy(self) -> Self:
        twin = copy(self)
        twin.inside, twin.exits = set(self.inside), dict(self.exits)
        return twin

    def become(self, inside: Collection[Spot], frozen: Collection[Spot] = ()) -> None:
        """Take another outline, in which the `frozen` tiles keep their sides from now on."""
        for tile in self.inside.symmetric_difference(inside):
            self.flip(tile)
        self._frozen = frozen

    def flip(self, tile: Spot) -> None:
        (r, c), exits = tile, self.exits
        self.inside ^= {tile}
        exits[tile] ^= EAST | SOUTH
        exits[r, c + 1] ^= WEST | SOUTH
        exits[r + 1, c] ^= NORTH | EAST
        exits[r + 1, c + 1] ^= NORTH | WEST

    def can_flip(self, tile: Spot) -> bool:
        """Whether the outline stays one loop that never touches itself if `tile` changes sides."""
        if tile in self._frozen or not (1 <= tile[0] <= self.rows and 1 <= tile[1] <= self.cols):
            return False
        return tuple(map(self.inside.__contains__, _ring(tile))) in _SIMPLE_RINGS

    def is_bump(self, tile: Spot) -> bool:
        """Whether the loop runs round three sides of `tile`, so that a flip would cut out that detour."""
        return sum((side in self.inside) != (tile in self.inside) for side in sides(tile)) == 3 and self.can_flip(tile)

    def is_corridor(self, tile: Spot) -> bool:
        """Whether the loop runs along two opposite sides of `tile`, and neither of the others."""
        near, far = (
            self.exits.get(tile, 0) & (EAST | SOUTH),
            self.exits.get((tile[0] + 1, tile[1] + 1), 0) & (NORTH | WEST),
        )
        return near | far in (EAST | WEST, NORTH | SOUTH)

    def grow(self, share: float, fatness: float) -> None:
        """Add tiles until they cover `share` of the board or none fits.

        A tile with one neighbour inside is a three-sided detour. Any other is taken with the chance `fatness`.
        """
        rng = self._rng
        frontier = [side for tile in sorted(self.inside) for side in sides(tile)]
        while frontier and len(self.inside) < share * len(self.tiles):
            tile = frontier.pop(rng.randrange(len(frontier)))
            if tile in self.inside or tile in self._barred or not self.can_flip(tile):
                continue
            if sum(side in self.inside for side in sides(tile)) == 1 or rng.random() < fatness:
                self.flip(tile)
                frontier += sides(tile)

    def wander(self, tiles: Sequence[Spot], sweeps: int, cost: Callable[[Spot], int], keep: float) -> None:
        """Flip tiles at random. A flip that raises `cost` near the tile by n stays with the chance `keep` ** n."""
        rng = self._rng
        for _ in range(sweeps * len(tiles)):
            tile = tiles[int(rng.random() * len(tiles))]
            if self.can_flip(tile):
                before = cost(tile)
                self.flip(tile)
                for _ in range(cost(tile) - before):
                    if rng.random() >= keep:
                        self.flip(tile)
                        break

    def around(self, tile: Spot) -> list[Spot]:
        """The tiles whose freedom to flip depends on `tile`, itself among them."""
        return [tile, *_ring(tile)]

    def near(self, spot: Spot, reach: int) -> list[Spot]:
        rows, cols = (
            range(max(1, at - reach), min(most, at + reach - 1) + 1)
            for at, most in zip(spot, (self.rows, self.cols), strict=True)
        )
        return list(product(rows, cols))

    def lines(self) -> frozenset[Link]:
        steps = ((EAST, 0, 1), (SOUTH, 1, 0))
        return frozenset(
            ((r, c), (r + down, c + right))
            for (r, c), exits in self.exits.items()
            for bit, down, right in steps
            if exits & bit
        )
