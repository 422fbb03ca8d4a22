"""Plane geometry for pictures, in cells."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, pi, sin
from typing import NamedTuple

from .graphics import Point


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, centre: Point, half_width: float, half_height: float | None = None) -> "Rect":
        (x, y), half_height = centre, half_width if half_height is None else half_height
        return cls(x - half_width, y - half_height, x + half_width, y + half_height)

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlap(self, other: "Rect") -> float:
        """The area that the two share."""
        width = min(self.right, other.right) - max(self.left, other.left)
        return width * max(0, min(self.bottom, other.bottom) - max(self.top, other.top)) if width > 0 else 0

    def clamped(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def clipped(self, points: Sequence[Point]) -> list[tuple[Point, ...]]:
        """The parts within it of a path."""
        runs: list[list[Point]] = []
        for a, b in pairwise(points):
            if part := self._part(a, b):
                if not runs or runs[-1][-1] != part[0]:
                    runs.append([part[0]])
                runs[-1].append(part[1])
        return list(map(tuple, runs))

    def _part(self, a: Point, b: Point) -> tuple[Point, Point] | None:
        first, last, length = 0.0, 1.0, dist(a, b)
        for start, end, low, high in zip(a, b, self[:2], self[2:], strict=True):
            if start != end:
                enters, leaves = sorted((side - start) / (end - start) for side in (low, high))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= start <= high:
                return None
        if first >= last or not length:
            return None
        return towards(a, b, first * length) if first else a, towards(a, b, last * length) if last < 1 else b


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def triangle(base: Point, tip: Point, half_width: float) -> tuple[Point, Point, Point]:
    (x, y), share = base, half_width / dist(base, tip)
    across, down = (y - tip[1]) * share, (tip[0] - x) * share
    return (x + across, y + down), tip, (x - across, y - down)


def quarter_arc(centre: Point, signs: Point, radius: float, steps: int = 6, trim: float = 0) -> tuple[Point, ...]:
    """In the quadrant that has these `signs` of x and y. `trim` is the share left off each end."""
    angles = (pi / 2 * (trim + (1 - 2 * trim) * step / steps) for step in range(steps + 1))
    return tuple(
        (round(centre[0] + signs[0] * radius * cos(angle), 3), round(centre[1] + signs[1] * radius * sin(angle), 3))
        for angle in angles
    )


def oval(a: Point, b: Point, radius: float) -> tuple[Point, ...]:
    """A closed path round two points in one row or column."""
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    points = (
        *quarter_arc((right, bottom), (1, 1), radius, 4),
        *quarter_arc((left, bottom), (-1, 1), radius, 4)[::-1],
        *quarter_arc((left, top), (-1, -1), radius, 4),
        *quarter_arc((right, top), (1, -1), radius, 4)[::-1],
    )
    return *points, points[0]


def outlines(squares: Collection[tuple[int, int]], inset: float) -> Iterator[tuple[Point, ...]]:
    """The corners of each border of a set of unit squares, which are given by their top left corners."""
    onward = defaultdict[tuple[int, int], list[tuple[int, int]]](list)
    for x, y in sorted(squares):
        sides = ((x, y), (1, 0)), ((x + 1, y), (0, 1)), ((x + 1, y + 1), (-1, 0)), ((x, y + 1), (0, -1))
        for start, (across, down) in sides:
            if (x + down, y - across) not in squares:
                onward[start].append((across, down))
    for start in list(onward):
        while onward[start]:
            yield _ring(onward, start, inset)


def _ring(
    onward: dict[tuple[int, int], list[tuple[int, int]]], start: tuple[int, int], inset: float
) -> tuple[Point, ...]:
    """Uses up the sides that it follows. The squares lie on its right, and it turns right where two touch."""
    corners: list[Point] = []
    (x, y), first = start, onward[start][0]
    across, down = first
    while True:
        x, y = x + across, y + down
        way = next(way for way in ((-down, across), (across, down), (down, -across)) if way in onward[x, y])
        onward[x, y].remove(way)
        if way != (across, down):
            corners.append((x - inset * (down + way[1]), y + inset * (across + way[0])))
        across, down = way
        if ((x, y), way) == (start, first):
            return tuple(corners)
