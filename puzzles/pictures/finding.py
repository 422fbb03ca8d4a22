"""Finding lattices in a picture: the corners of cells at each scale, and the grids that they make up."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import product

import numpy as np

from . import nets
from .lattice import Lattice, Node
from .pixels import Pixels, blurred, framed, over_squares, rim_colour, scaled

_SCALE_STEP, _MARGIN, _SMALLEST = 0.62, 12, 48
_QUICK_AREA, _FINE_AREA = 900_000, 3_000_000
"""The most pixels that the finder looks at: at first, and if that shows no board."""
_LEAST_CORNERS, _MOST_CORNERS, _LEAST_LINES = 9, 12_000, 5
_HALF = 0.5 + 0.5j
"""From the corner of a pixel to its middle."""
_MOVES = (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (2, 0), (0, -2), (-2, 0)


def lattices_in(image: Pixels, finely: bool = False) -> list[Lattice]:
    """The best first. A board is often found at two scales, and so comes twice."""
    height, width = image.shape[:2]
    quick = min(1.0, (_QUICK_AREA / (height * width)) ** 0.5)
    scales = [
        quick * _SCALE_STEP**step for step in range(12) if quick * _SCALE_STEP**step * min(height, width) > _SMALLEST
    ]
    if not scales:
        return []
    if finely:
        scales = [min(quick / _SCALE_STEP, (_FINE_AREA / (height * width)) ** 0.5)]
    first = scaled(image, scales[0])
    found = [lattice for scale in scales for lattice in _lattices_at(scaled(first, scale / scales[0]), scale)]
    return sorted(found, key=lambda lattice: -lattice.support)


def _lattices_at(small: Pixels, scale: float) -> Iterator[Lattice]:
    corners = _Corners(small)
    for seed in list(corners.strengths):
        if seed in corners.strengths and (steps := corners.steps_at(seed)):
            for nodes in _pieces(corners.grow(seed, *steps)):
                lattice = Lattice.through(
                    {node: (at - complex(_MARGIN - 0.5, _MARGIN - 0.5)) / scale - _HALF for node, at in nodes.items()}
                )
                if lattice:
                    yield lattice


def _pieces(nodes: dict[Node, complex]) -> Iterator[dict[Node, complex]]:
    """A lattice can leap the margin between two boards, where a row or a column has next to no corners."""
    if len(nodes) < _LEAST_CORNERS:
        return
    for axis in (0, 1):
        counts = Counter(node[axis] for node in nodes)
        few = 0.15 * max(counts.values())
        for line in range(min(counts) + _LEAST_LINES, max(counts) - _LEAST_LINES + 1):
            if counts[line] < few:
                yield from _pieces({node: at for node, at in nodes.items() if node[axis] < line})
                yield from _pieces({node: at for node, at in nodes.items() if node[axis] > line})
                return
    yield nodes


class _Corners:
    """Points are complex numbers: x + y j. Each is used by one lattice at most."""

    def __init__(self, image: Pixels) -> None:
        output = nets.run("finder", nets.for_finder(framed(image, _MARGIN, rim_colour(image))))
        heat = 1 / (1 + np.exp(-np.clip(output[..., 0], -20, 20)))
        rows, cols = np.indices(heat.shape, np.float32)
        mass, xs, ys = map(_pooled, (heat, heat * (cols + output[..., 1]), heat * (rows + output[..., 2])))
        peaks = (mass == over_squares(np.maximum, mass, 3)) & (mass > 0.7 / 9)
        strongest = sorted(zip(mass[peaks].tolist(), xs[peaks].tolist(), ys[peaks].tolist(), strict=True), reverse=True)
        self.strengths = {
            (complex(x, y) / strength + _HALF) * nets.FINDER_STRIDE - _HALF: float(strength)
            for strength, x, y in strongest[:_MOST_CORNERS]
        }
        self._buckets: dict[Node, list[complex]] = {}
        for point in self.strengths:
            self._buckets.setdefault(_bucket(point), []).append(point)

    def nearest(self, at: complex, within: float) -> complex | None:
        (top, left), (bottom, right) = _bucket(at - within * (1 + 1j)), _bucket(at + within * (1 + 1j))
        near = (
            p for key in product(range(top, bottom + 1), range(left, right + 1)) for p in self._buckets.get(key, ())
        )
        return min(
            (p for p in near if p in self.strengths and abs(p - at) < within), key=lambda p: abs(p - at), default=None
        )

    def steps_at(self, seed: complex) -> tuple[complex, complex] | None:
        """One cell across and one down, if `seed` has a neighbour on every side."""
        row, col = _bucket(seed)
        keys = product(range(row - 2, row + 3), range(col - 2, col + 3))
        near = sorted(
            (p - seed for key in keys for p in self._buckets.get(key, ()) if p in self.strengths and abs(p - seed) > 6),
            key=abs,
        )
        across = next((step for step in near if step.real > abs(step.imag)), None)
        down = next((step for step in near if step.imag > abs(step.real)), None)
        if not across or not down or abs(down / across - 1j) > 0.5:
            return None
        others = [
            self.nearest(seed + step, 0.2 * abs(step)) for step in (-across, -down, across + down, -across - down)
        ]
        left, above, *_ = others
        if not (left and above and all(others)):
            return None
        return (seed + across - left) / 2, (seed + down - above) / 2

    def grow(self, seed: complex, across: complex, down: complex) -> dict[Node, complex]:
        """Each corner hands its steps on, a little changed, so the lattice follows perspective and a curled page."""
        nodes, queue = {(0, 0): seed}, deque([((0, 0), across, down)])
        del self.strengths[seed]
        while queue:
            (r, c), across, down = queue.popleft()
            for dr, dc in _MOVES:
                if (node := (r + dr, c + dc)) not in nodes:
                    expected = nodes[r, c] + dr * down + dc * across
                    if found := self.nearest(expected, 0.2 * min(abs(across), abs(down))):
                        del self.strengths[found]
                        nodes[node], drift = found, 0.2 * (found - expected) / (dr * dr + dc * dc)
                        queue.append((node, across + dc * drift, down + dr * drift))
        return nodes


def _pooled(values: Pixels) -> Pixels:
    return blurred(values, 3)


def _bucket(point: complex) -> Node:
    return int(point.imag // 16), int(point.real // 16)
