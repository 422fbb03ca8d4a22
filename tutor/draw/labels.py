"""Finding room for the letters, numbers and notes of a vector picture.

A label stands on its place if that is empty. Otherwise it moves aside, and a pointer leads back to the place.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, inf, pi, sin
from typing import NamedTuple

from .geometry import Rect, towards, triangle
from .graphics import Box, Conclusion, Disc, Graphic, Label, Patch, Point, Stroke

_DIRECTIONS = [(round(cos(pi * n / 12), 3), round(sin(pi * n / 12), 3)) for n in sorted(range(24), key=lambda n: n % 3)]
_FURTHER = (0, 0.07, 0.15, 0.25, 0.37, 0.5, 0.7, 0.9, 1.2, 1.6)
_SHORTEST_POINTER, _POINTER_BASE, _SHRUNK = 0.11, 0.075, 0.87
_TEXT, _SMALL_SIGN, _LINE, _LARGE_SIGN = 1000, 9.0, 6.0, 1.2
"""The cost of hiding all of one. Moving a label by a cell costs `_DISTANCE`."""
_DISTANCE, _POINTER, _POINTER_ACROSS, _SHRINKING = 4.0, 0.3, 1.5, 0.35
_TOUCH = 0.12
"""To touch a mark is as bad as to hide this share of it."""


class Badge(NamedTuple):
    """A label that has yet to be placed."""

    place: Point
    reach: Point
    """Half its width and half its height, at size 1."""
    size: float
    """It is a little smaller where that finds it a better spot."""
    shapes: Callable[[Point, float], Iterable[Graphic]]
    """At a centre and a size."""
    colour: str
    """Of its pointer."""
    rim: float = 0
    """The radius of the sign on its place, at which a pointer stops. With one, it never stands on its place."""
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
    return Rect.round(label.centre, label.size * (0.28 * len(label.text) + 0.1), 0.45 * label.size)


def solid(rect: Rect) -> Obstacle:
    return Obstacle(rect, _TEXT)


def obstacles(shapes: Iterable[Graphic]) -> Iterator[Obstacle]:
    """What it would cost to hide each shape. A large box still shows round a label."""
    for shape in shapes:
        match shape:
            case Conclusion(parts):
                yield from obstacles(parts)
            case Label():
                yield solid(text_rect(shape))
            case Disc(centre, radius):
                yield Obstacle(Rect.round(centre, radius), _SMALL_SIGN * min(1, 100 * radius**2))
            case Box(centre, side):
                yield Obstacle(Rect.round(centre, side / 2), _SMALL_SIGN if side < 0.4 else _LARGE_SIGN)
            case Stroke(points, _, width, dashed):
                if _bounds(points).area < 0.12 and dist(points[0], points[-1]) < 0.5:
                    yield Obstacle(_bounds(points).grown(width / 2), _SMALL_SIGN / 2)
                else:
                    sides = (_bounds(ends) for ends in pairwise(points))
                    cost = _LINE * (2.5 if dashed else 1)
                    yield from (Obstacle(side.grown(width / 2), cost) for side in sides if not side.area)
            case Patch(rings):
                yield Obstacle(_bounds(rings[0]), _SMALL_SIGN)


def broad(shapes: Iterable[Graphic]) -> Iterator[Obstacle]:
    return (each._replace(is_broad=True) for each in obstacles(shapes))


def placed(badges: Sequence[Badge], fixed: Sequence[Obstacle], within: Rect) -> list[Graphic]:
    """Each badge takes its best spot in turn, and then once more, knowing where the later ones went."""
    spots: dict[int, _Spot] = {}
    near = [_near(badge, fixed) for badge in badges]
    for _ in range(2):
        for index, badge in enumerate(badges):
            others = [each for at, spot in spots.items() if at != index for each in spot.obstacles(badges[at])]
            others += (_kept_for(other) for other in badges if other.place != badge.place and not other.optional)
            spots.pop(index, None)
            if spot := _best(badge, [*_near(badge, others), *near[index]], within):
                spots[index] = spot
    pointers: list[Graphic] = []
    faces: list[Graphic] = []
    for index, (centre, size, tip) in sorted(spots.items()):
        badge = badges[index]
        pointer: list[Graphic] = (
            [Patch((triangle(centre, tip, _POINTER_BASE * _widening(centre, tip)),), badge.colour)] if tip else []
        )
        if badge.concludes:
            faces.append(Conclusion([*pointer, *badge.shapes(centre, size)]))
        else:
            pointers += pointer
            faces += badge.shapes(centre, size)
    return [*pointers, *faces]


def _kept_for(badge: Badge) -> Obstacle:
    """A label on another's place would seem to name it."""
    return Obstacle(Rect.round(badge.place, 0.12 if badge.rim else 0.2), _SMALL_SIGN)


def _near(badge: Badge, others: Iterable[Obstacle]) -> list[Obstacle]:
    """Nearest first, as those rule out the most spots."""
    room = Rect.round(badge.place, 2.4)
    near = (each for each in others if each.rect.overlap(room))
    return sorted(near, key=lambda each: round(dist(each.rect.clamped(badge.place), badge.place), 3))


def _widening(centre: Point, tip: Point) -> float:
    """Most of a short pointer lies under its label, so it starts broader."""
    return 1.7 if dist(centre, tip) < 0.4 else 1


class _Spot(NamedTuple):
    centre: Point
    size: float
    tip: Point | None = None
    """Of its pointer."""

    def rect(self, badge: Badge) -> Rect:
        return Rect.round(self.centre, badge.reach[0] * self.size, badge.reach[1] * self.size)

    def along_pointer(self) -> list[Point]:
        if not self.tip:
            return []
        return [towards(self.tip, self.centre, 0.07 * n) for n in range(1, int(dist(self.tip, self.centre) / 0.07))]

    def obstacles(self, badge: Badge) -> Iterator[Obstacle]:
        yield solid(self.rect(badge).grown(0.02))
        yield from (Obstacle(Rect.round(point, 0.04), _SMALL_SIGN / 2) for point in self.along_pointer())


def _best(badge: Badge, others: Sequence[Obstacle], within: Rect) -> _Spot | None:
    best, least = None, _SMALL_SIGN / 6 if badge.optional else inf
    for size, extra in ((badge.size, 0), (badge.size * _SHRUNK, _SHRINKING)):
        for cost, spot in _spots(badge, size):
            if (cost := cost + extra) >= least:
                break
            rect = spot.rect(badge)
            if within.holds(rect[:2]) and within.holds(rect[2:]):
                # Rounded, so that ties are ties on any machine.
                cost = round(cost + _harm(badge, spot, others, least - cost), 3)
                if cost < least:
                    best, least = spot, cost
    return best


def _harm(badge: Badge, spot: _Spot, others: Sequence[Obstacle], most: float) -> float:
    """The cost of what the label and its pointer would hide, or infinity if that is above `most`."""
    rect, pointer, cost = spot.rect(badge), spot.along_pointer(), 0.0
    x, y = badge.place
    left, top, right, bottom = min(rect.left, x), min(rect.top, y), max(rect.right, x), max(rect.bottom, y)
    for other, weight, is_broad in others:
        if other.left > right or other.right < left or other.top > bottom or other.bottom < top:
            continue
        if is_broad and spot.centre == badge.place:
            continue
        if shared := rect.overlap(other):
            cost += weight * (1 + shared if weight == _TEXT else shared / other.area + (0 if is_broad else _TOUCH))
        elif not is_broad and not other.holds(badge.place) and any(map(other.holds, pointer)):
            cost += _POINTER_ACROSS * (3 if weight == _TEXT else min(1, weight / _SMALL_SIGN))
        if cost > most:
            return inf
    return cost


def _spots(badge: Badge, size: float) -> Iterator[tuple[float, _Spot]]:
    """Nearest first, each with the cost of its distance."""
    x, y = badge.place
    if not badge.rim:
        yield 0, _Spot(badge.place, size)
    yield from ((0.1, _Spot((x + across, y + down), size)) for across, down in badge.nearby)
    for further in () if badge.optional else _FURTHER:
        for across, down in _DIRECTIONS:
            to_side = min(half * size / abs(way) for half, way in zip(badge.reach, (across, down), strict=True) if way)
            reach = badge.rim + _SHORTEST_POINTER + to_side + further
            centre = round(x + reach * across, 3), round(y + reach * down, 3)
            yield _POINTER + _DISTANCE * further, _Spot(centre, size, (x + badge.rim * across, y + badge.rim * down))


def _bounds(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
