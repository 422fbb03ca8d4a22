"""Finding room for the letters, numbers and notes of a vector picture.

A label stands on its place if that hides nothing. Otherwise it moves aside, and a pointer leads back to the place.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, inf, pi, sin
from typing import NamedTuple

from .geometry import Rect, towards, triangle
from .graphics import Box, Conclusion, Disc, Graphic, Label, Patch, Point, Stroke

_DIRECTIONS = [(round(cos(pi * n / 8), 3), round(sin(pi * n / 8), 3)) for n in sorted(range(16), key=lambda n: n % 4)]
_FURTHER = (0, 0.08, 0.18, 0.3, 0.45, 0.65, 0.9, 1.2, 1.6)
_SHORTEST_POINTER = 0.14
_TEXT, _SMALL_SIGN, _LINE = 1000, 7.0, 1.2
"""The cost of hiding all of one. Moving a label by a cell costs `_DISTANCE`."""
_DISTANCE, _POINTER, _POINTER_ACROSS = 3.0, 0.3, 2.5


class Badge(NamedTuple):
    """A label that has yet to be placed."""

    place: Point
    half_size: Point
    shapes: Callable[[Point], Iterable[Graphic]]
    colour: str
    """Of its pointer."""
    rim: float = 0
    """The radius of the sign on its place, at which a pointer stops."""
    nearby: Sequence[Point] = ()
    """Offsets at which it still needs no pointer."""
    optional: bool = False
    """Then it is left out sooner than given a pointer."""
    concludes: bool = False


class Obstacle(NamedTuple):
    rect: Rect
    cost: float
    is_broad: bool = False
    """Then it still shows round a label that stands on its own place."""


def text_rect(label: Label) -> Rect:
    """With a little air, and room for any font."""
    return Rect.round(label.centre, label.size * (0.28 * len(label.text) + 0.1) + 0.005, 0.46 * label.size + 0.005)


def solid(rect: Rect) -> Obstacle:
    return Obstacle(rect, _TEXT)


def obstacles(shapes: Iterable[Graphic]) -> Iterator[Obstacle]:
    """What it would cost to hide each shape. A line or a large box still shows round a label."""
    for shape in shapes:
        match shape:
            case Conclusion(parts):
                yield from obstacles(parts)
            case Label():
                yield solid(text_rect(shape))
            case Disc(centre, radius):
                yield Obstacle(Rect.round(centre, radius), _SMALL_SIGN * min(1, 100 * radius**2))
            case Box(centre, side):
                yield Obstacle(Rect.round(centre, side / 2), _SMALL_SIGN if side < 0.4 else _LINE)
            case Stroke(points, _, width, dashed):
                if _bounds(points).area < 0.12 and dist(points[0], points[-1]) < 0.5:
                    yield Obstacle(_bounds(points).grown(width / 2), _SMALL_SIGN / 2)
                else:
                    sides = (_bounds(ends) for ends in pairwise(points))
                    cost = _LINE * (4 if dashed else 1)
                    yield from (Obstacle(side.grown(width / 2), cost) for side in sides if not side.area)
            case Patch(rings):
                yield Obstacle(_bounds(rings[0]), _SMALL_SIGN / 2)


def broad(shapes: Iterable[Graphic]) -> Iterator[Obstacle]:
    return (each._replace(is_broad=True) for each in obstacles(shapes))


def placed(badges: Sequence[Badge], fixed: Sequence[Obstacle], within: Rect) -> list[Graphic]:
    """Each badge takes its best spot in turn, and then once more, knowing where the later ones went."""
    spots: dict[int, _Spot] = {}
    near = [[each for each in fixed if each.rect.overlap(Rect.round(badge.place, 2.4))] for badge in badges]
    for _ in range(2):
        for index, badge in enumerate(badges):
            others = [each for at, spot in spots.items() if at != index for each in spot.obstacles(badges[at])]
            others += (
                Obstacle(Rect.round(other.place, 0.1), _SMALL_SIGN)
                for other in badges
                if other.place != badge.place and not other.optional
            )
            spots.pop(index, None)
            if spot := _best(badge, [*others, *near[index]], within):
                spots[index] = spot
    pointers: list[Graphic] = []
    faces: list[Graphic] = []
    for index, (centre, tip) in sorted(spots.items()):
        badge = badges[index]
        pointer: list[Graphic] = (
            [Patch((triangle(centre, tip, 0.85 * badge.half_size[1]),), badge.colour)] if tip else []
        )
        if badge.concludes:
            faces.append(Conclusion([*pointer, *badge.shapes(centre)]))
        else:
            pointers += pointer
            faces += badge.shapes(centre)
    return [*pointers, *faces]


class _Spot(NamedTuple):
    centre: Point
    tip: Point | None = None
    """Of its pointer."""

    def along_pointer(self) -> list[Point]:
        if not self.tip:
            return []
        return [towards(self.tip, self.centre, 0.1 * n) for n in range(1, int(dist(self.tip, self.centre) / 0.1))]

    def obstacles(self, badge: Badge) -> Iterator[Obstacle]:
        yield solid(Rect.round(self.centre, *badge.half_size).grown(0.01))
        yield from (Obstacle(Rect.round(point, 0.04), _SMALL_SIGN / 2) for point in self.along_pointer())


def _best(badge: Badge, others: Sequence[Obstacle], within: Rect) -> _Spot | None:
    best, least = None, _SMALL_SIGN / 2 if badge.optional else inf
    for cost, spot in _spots(badge):
        if cost >= least:
            break
        rect = Rect.round(spot.centre, *badge.half_size)
        if not (within.holds(rect[:2]) and within.holds(rect[2:])):
            continue
        pointer = spot.along_pointer()
        for other, weight, is_broad in others:
            if is_broad and spot.centre == badge.place:
                continue
            if shared := rect.overlap(other):
                cost += weight * (1 + shared if weight == _TEXT else shared / other.area)
            elif weight >= _SMALL_SIGN / 2 and not other.holds(badge.place) and any(map(other.holds, pointer)):
                cost += _POINTER_ACROSS * (2 if weight == _TEXT else 0.3)
            if cost >= least:
                break
        if (cost := round(cost, 3)) < least:  # rounded, so that ties are ties on any machine
            best, least = spot, cost
    return best


def _spots(badge: Badge) -> Iterator[tuple[float, _Spot]]:
    """Nearest first, each with the cost of its distance."""
    x, y = badge.place
    yield 0, _Spot(badge.place)
    yield from ((0.1, _Spot((x + across, y + down))) for across, down in badge.nearby)
    for further in () if badge.optional else _FURTHER:
        for across, down in _DIRECTIONS:
            to_side = min(half / abs(way) for half, way in zip(badge.half_size, (across, down), strict=True) if way)
            reach = badge.rim + _SHORTEST_POINTER + to_side + further
            centre = round(x + reach * across, 3), round(y + reach * down, 3)
            yield _POINTER + _DISTANCE * further, _Spot(centre, (x + badge.rim * across, y + badge.rim * down))


def _bounds(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
