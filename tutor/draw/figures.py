"""Trails and regions in a vector picture."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist

from ...puzzles.board import Place
from ...rules.core.figure import Region, Trail
from .frame import Frame
from .geometry import outlines, towards
from .graphics import Graphic, Patch, Point
from .signs import AREA, area_border, arrow, arrowhead, crossing, dotted

_OVERHANG = 0.3
"""How far a figure that goes on beyond the window is drawn past it."""
_LEGS_TO_A_HEAD = 3


def region_fill(frame: Frame, region: Region, nesting: int) -> Patch:
    within = frame.cells.grown(_OVERHANG)
    return Patch(tuple(tuple(map(within.clamped, ring)) for ring in _rings(frame, region, nesting)), AREA)


def region_border(frame: Frame, region: Region, nesting: int) -> Iterator[Graphic]:
    """It stays open where the window cuts the region."""
    for ring in _rings(frame, region, nesting):
        yield from map(area_border, frame.cells.grown(_OVERHANG).clipped((*ring, ring[0])))


def nestings(regions: Iterable[Region]) -> list[tuple[Region, int]]:
    """Each region once, with how many earlier ones it overlaps, so that their borders can lie apart."""
    distinct = list({frozenset(region.places): region for region in regions}.values())
    return [
        (region, min(2, sum(not set(other.places).isdisjoint(region.places) for other in distinct[:index])))
        for index, region in enumerate(distinct)
    ]


def _rings(frame: Frame, region: Region, nesting: int) -> list[tuple[Point, ...]]:
    board = frame.board
    spots = map(board.locate, region.places)
    squares = {(x - across, y - down) for y, x in spots for across in (0, 1) for down in (0, 1)}
    # Round anything but cells, the border would run through the middles of the clues.
    inset = (0.08 if all(map(board.is_cell, region.places)) else 0.24) + 0.07 * nesting
    return [tuple(frame.point(x, y) for x, y in ring) for ring in outlines(squares, 2 * inset)]


def trail_shapes(frame: Frame, trail: Trail) -> Iterator[Graphic]:
    """To lie under the clues."""
    within = frame.cells.grown(_OVERHANG)
    for legs in _unbroken(trail.legs):
        places = list(dict.fromkeys(place for leg in legs for place in leg))
        if trail.kind == "diagonal" and len(places) > 1:
            points = [*map(frame.at, places[:-1]), _short_of(frame, places[-2], places[-1], 0.07)]
            for run in within.clipped(points):
                yield from arrow(run)
            continue
        spots = {shape for leg in legs for shape in dotted(list(map(frame.at, leg)))}
        yield from sorted(shape for shape in spots if within.holds(shape.centre))
        for leg in legs[::-_LEGS_TO_A_HEAD] if trail.kind == "route" else ():
            if len(set(leg[-2:])) == 2 and within.holds(tip := _short_of(frame, leg[-2], leg[-1], 0.13)):
                yield arrowhead(frame.at(leg[0] if len(leg) == 2 else leg[-3]), tip)


def crossings(frame: Frame, trail: Trail) -> Iterator[Graphic]:
    """To lie over the marks and the clues."""
    return (crossing(frame.at(place)) for place in trail.crossings if frame.shows(place))


def _unbroken(legs: Sequence[Sequence[Place]]) -> list[list[Sequence[Place]]]:
    runs: list[list[Sequence[Place]]] = []
    for leg in filter(None, legs):
        if not runs or runs[-1][-1][-1] != leg[0]:
            runs.append([])
        runs[-1].append(leg)
    return runs


def _short_of(frame: Frame, start: Place, end: Place, gap: float) -> Point:
    a, b = frame.at(start), frame.at(end)
    return towards(b, a, min(0.3 if end in frame.board.clues else gap, 0.6 * dist(a, b)))
