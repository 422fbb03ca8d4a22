"""Where a board's corners lie in a picture, and the board drawn straight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from .nets import CELL
from .perspective import area, fitted_view, inside, projected
from .pixels import Pixels, framed, rim_colour, sampled, scaled, spread

Node = tuple[int, int]
"""The row and column of a corner."""


@dataclass(frozen=True, eq=False)
class Lattice:
    """The board is the cells between corner (top, left) and corner (bottom, right)."""

    nodes: Pixels
    """The column and row of each corner that was seen."""
    points: Pixels
    """Its x and y."""
    view: Pixels
    """The perspective that takes a column and a row to x and y."""
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def through(cls, corners: Mapping[Node, complex]) -> "Lattice | None":
        nodes = np.array([(c, r) for r, c in corners], np.float64)
        points = np.array([(at.real, at.imag) for at in corners.values()])
        lattice: Lattice | None = cls(nodes, points, np.eye(3), 0, 0, 0, 0)
        for _ in range(2):  # without its strays, a row may no longer be one
            if lattice:
                (left, right), (top, bottom) = (_well_filled(lattice.nodes[:, axis]) for axis in (0, 1))
                lattice = replace(lattice, top=top, left=left, bottom=bottom, right=right).refitted()
        return lattice

    def refitted(self) -> "Lattice | None":
        """To the corners of its own cells, less those that stray from their neighbours. None if too few are left."""
        kept = ((self.nodes >= (self.left, self.top)) & (self.nodes <= (self.right, self.bottom))).all(axis=1)
        lattice = self
        for _ in range(3):
            nodes, points = lattice.nodes[kept], lattice.points[kept]
            if min(self.rows, self.cols) < 2 or len(nodes) < 6 or (view := fitted_view(nodes, points)) is None:
                return None
            lattice = replace(self, nodes=nodes, points=points, view=view)
            xs, ys = (np.arange(float(line.min()), float(line.max()) + 1) for line in nodes.T)
            cols, rows = (nodes - (xs[0], ys[0])).round().astype(int).T
            strays = np.linalg.norm(lattice._bends - lattice._bend_at(xs, ys)[rows, cols], axis=1)
            if (kept := strays < max(3 * float(np.median(strays)), 0.05 * lattice.pitch)).all():
                break
        return lattice

    @property
    def rows(self) -> int:
        return self.bottom - self.top

    @property
    def cols(self) -> int:
        return self.right - self.left

    @property
    def outline(self) -> Pixels:
        corners = (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)
        return projected(np.array(corners), self.view)

    @property
    def area(self) -> float:
        return area(self.outline)

    @property
    def pitch(self) -> float:
        return (self.area / (self.rows * self.cols)) ** 0.5

    @property
    def support(self) -> float:
        """Many corners with few gaps, over much of the picture."""
        return len(self.nodes) ** 2 / ((self.rows + 1) * (self.cols + 1)) * self.pitch

    @property
    def is_askew(self) -> bool:
        """As a photo or a scan is, and a screenshot is not."""
        sides = np.abs(self.outline - np.roll(self.outline, 1, axis=0))
        return bool(sides.min(axis=1).max() > 0.15 * self.pitch)

    def overlap(self, other: "Lattice") -> float:
        """The share of the smaller that the two have in common."""
        small, large = sorted((self, other), key=lambda each: each.area)
        xs, ys = np.linspace(small.left, small.right, 25)[1::2], np.linspace(small.top, small.bottom, 25)[1::2]
        return float(inside(projected(np.stack(np.meshgrid(xs, ys), axis=2), small.view), large.outline).mean())

    def on_points(self) -> "Lattice":
        """With a cell round each corner, for a Masyu whose pearls lie where the grid's lines cross."""
        shift = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]])
        return replace(self, nodes=self.nodes + 0.5, view=self.view @ shift).widened(0, 0, 1, 1)

    def turned(self) -> "Lattice":
        """By a quarter, for a picture that lies on its side."""
        nodes, back = self.nodes[:, ::-1] * (1, -1), np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]])
        return Lattice(nodes, self.points, self.view @ back, -self.right, self.top, -self.left, self.bottom)

    def widened(self, top: int, left: int, bottom: int, right: int) -> "Lattice":
        return replace(
            self, top=self.top - top, left=self.left - left, bottom=self.bottom + bottom, right=self.right + right
        )

    def straightened(self, image: Pixels, nudge: tuple[float, float] = (0, 0)) -> Pixels:
        """`CELL` pixels to a cell, with a ring of cells round the board. `nudge` is a share of a cell."""
        xs, ys = np.arange(self.left - 2, self.right + 2) + 0.5, np.arange(self.top - 2, self.bottom + 2) + 0.5
        places = projected(np.stack(np.meshgrid(xs, ys), axis=2) + nudge, self.view) + self._bend_at(xs, ys)
        part, places = _excerpt(image, places, 1.1 * CELL / self.pitch)
        half = CELL // 2
        return sampled(part, *(spread(places[..., axis], CELL)[half:-half, half:-half] for axis in (0, 1)))

    def magnified(self, image: Pixels, middles: Pixels, zoom: float, side: int) -> Pixels:
        """A square of `side` pixels round each column and row in `middles`, at `zoom` times the straightened size."""
        line = (np.arange(side) + 0.5 - side / 2) / (CELL * zoom)
        bends = np.stack([self._bend_at(middle[:1], middle[1:]) for middle in middles])
        places = projected(middles[:, None, None] + np.stack(np.meshgrid(line, line), axis=2), self.view) + bends
        part, places = _excerpt(image, places, 1.1 * CELL * zoom / self.pitch)
        return sampled(part, places[..., 0], places[..., 1])

    @property
    def _bends(self) -> Pixels:
        """How far each corner was seen from where the perspective puts it."""
        return self.points - projected(self.nodes, self.view)

    def _bend_at(self, cols: Pixels, rows: Pixels) -> Pixels:
        """The mean of the bends nearby, which follows a curled page."""
        across, down = (
            np.exp(-((line[:, None] - self.nodes[:, axis]) ** 2) / 5) for axis, line in enumerate((cols, rows))
        )
        weight, bends = down @ across.T + 1e-3, self._bends
        return np.stack([(down * bends[:, axis]) @ across.T / weight for axis in (0, 1)], axis=2)


def rows_of(lattices: Sequence[Lattice]) -> list[list[int]]:
    """Their indices, as they stand on the page. One is beside another if it starts above that one's middle."""
    outlines, rows = [lattice.outline for lattice in lattices], list[list[int]]()
    for index in sorted(range(len(outlines)), key=lambda each: outlines[each][:, 1].min()):
        if not rows or outlines[index][:, 1].min() > outlines[rows[-1][0]][:, 1].mean():
            rows.append([])
        rows[-1].append(index)
    return [sorted(row, key=lambda each: outlines[each][:, 0].mean()) for row in rows]


def _excerpt(image: Pixels, places: Pixels, scale: float) -> tuple[Pixels, Pixels]:
    """The part that holds `places`, shrunk if `scale` is below 1; and where they are in it."""
    points, last, scale = places.reshape(-1, 2), np.array(image.shape[1::-1]) - 1, min(scale, 1.0)
    start, end = (corner.clip(0, last).astype(int) for corner in (points.min(axis=0), points.max(axis=0) + 1))
    part = scaled(image[start[1] : end[1] + 1, start[0] : end[0] + 1], scale)
    return framed(part, 1, rim_colour(image)), (places - start + 0.5) * scale + 0.5


def _well_filled(lines: Pixels) -> tuple[int, int]:
    """The first and last of the longest run of rows, or columns, that have a fair share of their corners."""
    numbers, counts = np.unique(lines, return_counts=True)
    kept = numbers[counts >= 0.4 * counts.max()]
    run = max(np.split(kept, np.flatnonzero(np.diff(kept) > 2) + 1), key=len)
    return int(run[0]), int(run[-1])
