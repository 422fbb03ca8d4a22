"""Random loops, as the outlines of simple polygons made of tiles."""

from itertools import product
from random import Random

from ...puzzles.marks import Link, Spot

_RING = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


class Polygon:
    """Tile (r, c) has the point (r, c) at its top left. It starts as one tile: a loop round a 2x2 of points."""

    def __init__(self, rows: int, cols: int, rng: Random) -> None:
        self.rows, self.cols, self._rng = rows, cols, rng
        self.tiles = list(product(range(1, rows + 1), range(1, cols + 1)))
        self.inside = {rng.choice(self.tiles)}

    def can_flip(self, tile: Spot) -> bool:
        """Whether the outline stays one loop that never touches itself if `tile` changes sides."""
        r, c = tile
        ring = [(r + down, c + right) in self.inside for down, right in _RING]
        changes = sum(ring[i] != ring[i - 1] for i in range(8))
        return changes == 2 and 0 < sum(ring[::2]) < 4 and 1 <= r <= self.rows and 1 <= c <= self.cols

    def neighbours_inside(self, tile: Spot) -> int:
        return sum((tile[0] + down, tile[1] + right) in self.inside for down, right in _RING[::2])

    def grow(self, share: float, fatness: float) -> None:
        """Add tiles until they cover `share` of the board or none fits.

        A tile with one neighbour inside is a three-sided detour. Any other is taken with the chance `fatness`.
        """
        rng = self._rng
        frontier = [(r + down, c + right) for r, c in sorted(self.inside) for down, right in _RING[::2]]
        while frontier and len(self.inside) < share * len(self.tiles):
            tile = frontier.pop(rng.randrange(len(frontier)))
            if tile in self.inside or not self.can_flip(tile):
                continue
            if self.neighbours_inside(tile) == 1 or rng.random() < fatness:
                self.inside.add(tile)
                frontier += ((tile[0] + down, tile[1] + right) for down, right in _RING[::2])

    def lines(self) -> frozenset[Link]:
        outline: set[Link] = set()
        for r, c in self.inside:
            outline ^= {
                ((r, c), (r, c + 1)),
                ((r, c), (r + 1, c)),
                ((r + 1, c), (r + 1, c + 1)),
                ((r, c + 1), (r + 1, c + 1)),
            }
        return frozenset(outline)
