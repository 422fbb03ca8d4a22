"""Trails and regions in a vector picture."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from math import dist

from ...puzzles.board import Place
from ...puzzles.genres.looks import PearlSign
from ...rules.core.figure import Region, Trail
from .frame import Frame
from .geometry import outlines, towards
from .graphics import Graphic, Patch, Point
from .signs import AREA, area_border, arrowhead, band, crossing, dotted

_OVERHANG = 0.3
"""How far a figure that goes on beyond the window is drawn past it."""
_SHAFT_SHORT = 0.28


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


def trail_shapes(frame: Frame, trail: Trail, crosses: Collection[Place]) -> Iterator[Graphic]:
    """To lie under the marks. A pale band carries the eye past numbers and crosses, which the ink keeps clear of."""
    within, board = frame.cells.grown(_OVERHANG), frame.board
    passed = {place for leg in trail.legs for place in leg}.intersection(board.clues)
    numbers = [clue for clue in passed if not isinstance(board.genre.sign(board.clues[clue]), PearlSign)]
    clear_of = list(map(frame.at, (*numbers, *crosses)))
    paths = [[frame.at(place) for place in path] for path in _paths(trail)]
    if trail.kind == "diagonal":
        paths = [[*path[:-1], towards(path[-1], path[-2], _SHAFT_SHORT)] for path in paths]
    yield from (band(run, trail.kind == "diagonal") for path in paths for run in within.clipped(path))
    if trail.kind != "diagonal":
        for spot in sorted({spot for path in paths for spot in dotted(path)}):
            if within.holds(spot.centre) and all(dist(spot.centre, sign) > 0.25 for sign in clear_of):
                yield spot


def arrowheads(frame: Frame, trail: Trail, headless: Collection[Place]) -> Iterator[Graphic]:
    """To lie under the marks. A fence has no direction. There is none at a place in `headless`."""
    for *_, before, end in _paths(trail) if trail.kind in ("route", "diagonal") else ():
        if end in headless:
            continue
        a, b = frame.at(before), frame.at(end)
        gap = 0.28 if end in frame.board.clues else 0.06 if trail.kind == "diagonal" else 0
        if frame.cells.grown(_OVERHANG).holds(tip := towards(b, a, min(gap, 0.6 * dist(a, b)))):
            yield arrowhead(a, tip)


def crossings(frame: Frame, trail: Trail) -> Iterator[Graphic]:
    """To lie over the marks and the clues."""
    return (crossing(frame.at(place)) for place in trail.crossings if frame.shows(place))


def _paths(trail: Trail) -> list[list[Place]]:
    """Its legs, joined where one starts at the end of the last."""
    paths: list[list[Place]] = []
    for leg in filter(None, trail.legs):
        if not paths or paths[-1][-1] != leg[0]:
            paths.append([])
        paths[-1] += leg
    return [places for path in paths if len(places := [place for place, _ in groupby(path)]) > 1]
