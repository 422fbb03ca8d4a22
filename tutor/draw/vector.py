"""A scene as a drawing."""

from collections.abc import Iterator
from math import cos, dist, pi, sin

from ...puzzles.board import Place
from ...puzzles.facts import CORNER_PLANES, Fact, Plane, corner_of, kind_of, place_of
from ...puzzles.genres.looks import ALONG_SIDES
from .graphics import Box, Conclusion, Disc, Drawing, Graphic, Label, Point, Stroke
from .scene import Role, Scene
from .signs import (
    AREA,
    COLOURS,
    FAINT,
    GRID,
    HALO,
    INK,
    INSIDE,
    OUTSIDE,
    PAPER,
    TRAIL,
    WALL,
    cited,
    clue_sign,
    cross,
    crossing,
    dot,
    dotted,
    failure,
    letter,
    line,
    number,
    shading,
)
from .window import Window

_CORNER_SIGNS: dict[tuple[int, ...], str] = {
    (1,): "1+",
    (3,): "0/1",
    (2,): "0/2",
    (1, 3): "1",
    (1, 2): "2",
    (2, 3): "0",
}
_GUTTER = 0.75
_MOST_ZOOM, _USUAL_SIDE = 1.7, 13

_ASIDE = [(0.29, 0), (-0.29, 0), (0, -0.29), (0, 0.29), *((x, y) for y in (-0.27, 0.27) for x in (0.27, -0.27))]
"""A point takes only the last four, as a tag on one of its edges would seem to name that."""


def draw(scene: Scene, window: Window | None = None, numbered: bool = True, zoom: float = 1) -> Drawing:
    """At a greater `zoom`, letters and numbers take less of a cell."""
    return _Painter(scene, window or Window.whole(scene.board), numbered, zoom).drawing()


def close_up(scene: Scene, window: Window) -> Drawing:
    """A small window, enlarged to about the size of a whole board."""
    return draw(scene, window, zoom=max(1, min(_MOST_ZOOM, _USUAL_SIDE / (1 + max(window.size)))))


class _Painter:
    def __init__(self, scene: Scene, window: Window, numbered: bool, zoom: float) -> None:
        self._scene, self._board, self._window = scene, scene.board, window
        self._margin = _GUTTER if numbered else 0.15
        self._numbered, self._zoom = numbered, zoom

    def drawing(self) -> Drawing:
        rows, cols = self._window.size
        facts = sorted(
            ((role, fact) for fact, role in self._scene.roles.items() if self._shows(place_of(self._board, fact))),
        )
        layers = (
            self._ground(facts),
            self._grid(),
            self._marks(facts),
            self._clues(),
            self._trails(),
            self._notes(facts),
            self._tags(),
        )
        pad = 0.35 if self._numbered else self._margin
        shapes, origin = [shape for layer in layers for shape in layer], self._at(self._board.cell((1, 1)))
        letters = [(text, self._at(place)) for place, text in self._scene.letters]
        return Drawing(self._margin + cols + pad, self._margin + rows + pad, shapes, origin, self._zoom, letters)

    def _at(self, place: Place) -> Point:
        y, x = self._board.locate(place)
        shift = self._margin + (1 - self._board.inset) / 2
        return x / 2 - self._window.left + 1 + shift, y / 2 - self._window.top + 1 + shift

    def _clamped(self, point: Point) -> Point:
        rows, cols = self._window.size
        return min(max(point[0], self._margin), self._margin + cols), min(
            max(point[1], self._margin), self._margin + rows
        )

    def _shows(self, place: Place) -> bool:
        return self._board.contains(place) and self._clamped(self._at(place)) == self._at(place)

    def _ends(self, edge: Place) -> tuple[Point, Point]:
        a, b = (self._clamped(self._at(point)) for point in self._board.ends(edge))
        return a, b

    def _ground(self, facts: list[tuple[Role, Fact]]) -> Iterator[Graphic]:
        board = self._board
        for clue in filter(self._shows, sorted(board.blocked)):
            yield Box(self._at(clue), 1, WALL)
        for fact in sorted(fact for fact in self._scene.colours if self._shows(abs(fact))):
            x, y = self._at(abs(fact))
            fits = all(self._clamped(corner) == corner for corner in ((x - 0.4, y - 0.4), (x + 0.4, y + 0.4)))
            yield Box((x, y), 1 if fits else 0.4, INSIDE if fact > 0 else OUTSIDE)
        for region in self._scene.regions:
            for place in filter(self._shows, region.places):
                yield Box(self._at(place), 0.94 if board.is_cell(place) else 0.6, AREA, TRAIL, 0.015, dashed=True)
        for role, fact in facts:
            if role == Role.EVIDENCE and kind_of(board, fact) == "line":
                yield Stroke(self._ends(fact), HALO, 0.3)
        yield from (cited(self._at(clue)) for clue in sorted(set(self._scene.clues)) if self._shows(clue))

    def _grid(self) -> Iterator[Graphic]:
        (rows, cols), margin, window, puzzle = self._window.size, self._margin, self._window, self._board.puzzle
        right, bottom = margin + cols, margin + rows
        if self._board.genre.lattice is ALONG_SIDES:
            yield from (Disc((margin + x, margin + y), 0.055, INK) for y in range(rows + 1) for x in range(cols + 1))
        else:
            rulings = [
                (window.top + y in (1, puzzle.rows + 1), ((margin, margin + y), (right, margin + y)))
                for y in range(rows + 1)
            ] + [
                (window.left + x in (1, puzzle.cols + 1), ((margin + x, margin), (margin + x, bottom)))
                for x in range(cols + 1)
            ]
            for border, ends in sorted(rulings):  # the border last, or the pale lines would nick it
                yield Stroke(ends, *((INK, 0.04) if border else (GRID, 0.02)))
        if self._numbered:
            yield from (
                Label((margin + x + 0.5, 0.28), str(window.left + x), 0.44 / self._zoom, FAINT) for x in range(cols)
            )
            yield from (
                Label((0.3, margin + y + 0.5), str(window.top + y), 0.44 / self._zoom, FAINT) for y in range(rows)
            )

    def _trails(self) -> Iterator[Graphic]:
        for leg in (leg for trail in self._scene.trails for leg in trail.legs):
            for shape in dotted([self._at(place) for place in leg]):
                is_on_show = dist(shape.centre, self._clamped(shape.centre)) < 0.2
                if is_on_show and all(dist(shape.centre, self._at(p)) > 0.3 for p in leg if self._has_text(p)):
                    yield shape
        crossed = (place for trail in self._scene.trails for place in trail.crossings)
        yield from (crossing(self._at(place)) for place in crossed if self._shows(place))

    def _has_text(self, place: Place) -> bool:
        return place in self._board.clues and not self._scene.is_pearl(place)

    def _marks(self, facts: list[tuple[Role, Fact]]) -> Iterator[Graphic]:
        following = set(self._scene.following)
        for role, fact in facts:
            shapes = list(self._mark(role, fact))
            if role == Role.KNOWN and fact in following:
                yield from map(_in_new_colour, shapes)
            else:
                yield from [Conclusion(shapes)] if role == Role.NEW and shapes else shapes

    def _mark(self, role: Role, fact: Fact) -> Iterator[Graphic]:
        kind = kind_of(self._board, fact)
        if kind == "line":
            yield line(*self._ends(fact), role)
        elif kind == "shaded":
            yield from shading(self._at(fact), role)
        elif kind in ("cross", "clear") and self._is_drawn(fact):
            yield from (cross if kind == "cross" else dot)(self._at(-fact), role)

    def _is_drawn(self, fact: Fact) -> bool:
        """For a cross or a dot. An old one that goes without saying would only crowd the picture."""
        board, roles = self._board, self._scene.roles
        if fact not in roles:
            return False
        if board.is_point(-fact):
            return not any(edge in roles for edge in board.around(-fact))
        ends = board.ends(-fact)
        is_plain = any(end in roles or sum(edge in roles for edge in board.around(end)) == 2 for end in ends)
        return roles[fact] > Role.KNOWN or not is_plain

    def _clues(self) -> Iterator[Graphic]:
        for clue, token in self._board.clues.items():
            if self._shows(clue):
                yield from clue_sign(self._at(clue), self._board.genre.sign(token))

    def _notes(self, facts: list[tuple[Role, Fact]]) -> Iterator[Graphic]:
        board, corners = self._board, dict[tuple[Place, int, int], tuple[Role, tuple[int, ...]]]()
        on_trails = {p for trail in self._scene.trails for leg in trail.legs for p in leg}
        for role, fact in facts:
            plane, place = divmod(abs(fact), board.size)
            if plane in CORNER_PLANES:
                corner = corner_of(board, fact)
                corners[corner] = role, tuple(sorted((*corners.get(corner, (role, ()))[1], plane)))
            elif plane == Plane.ONE_SHADED:
                yield Stroke(_oval(*self._ends(place)), COLOURS[role], 0.05)
            elif (
                board.is_tile(place)
                and place not in dict(self._scene.letters)
                and (role > Role.KNOWN or place not in board.clues)
            ):
                x, y = self._at(place)
                at = (x, y + 0.33) if place in board.clues or place in on_trails else (x, y)
                ink = FAINT if role == Role.KNOWN else INK
                yield Label(at, "in" if fact > 0 else "out", 0.28, ink, bold=role > Role.KNOWN)
        for (point, d, e), (role, planes) in corners.items():
            at = self._in_corner(point, d, e)
            sign = _CORNER_SIGNS.get(planes, "!")
            # On a tab of its own, so that it reads over a cited clue's box and is not taken for a clue.
            reach = 0.07 * (len(sign) - 1) + 0.01
            tab = (at[0] - reach, at[1]), (at[0] + reach, at[1])
            yield from (Stroke(tab, COLOURS[role], 0.36), Stroke(tab, PAPER, 0.31))
            yield Label(at, sign, 0.28, INK, bold=True)

    def _in_corner(self, point: Place, d: int, e: int) -> Point:
        (x, y), (far_x, far_y) = self._at(point), self._at(point + d + e)
        return x + 0.48 * (far_x - x), y + 0.46 * (far_y - y)

    def _tags(self) -> Iterator[Graphic]:
        """Letters and numbers. One that would hide a sign takes the freest spot beside it."""
        board, scene, size = self._board, self._scene, 1 / self._zoom**0.75
        for place in filter(self._shows, scene.failure):
            yield from failure(self._at(place))
        tags = [(place, letter, text) for place, text in scene.letters]
        tags += [(place_of(board, fact), number, str(count)) for fact, count in scene.numbers]
        signs = (
            [*board.clues, *(-fact for fact in scene.roles if fact < 0 and self._is_mark_on_show(fact))] if tags else []
        )
        taken = [(self._at(place), 0.32 if place in board.clues else 0.14) for place in signs if self._shows(place)]
        taken += ((self._at(place), 0.14) for trail in scene.trails for place in trail.crossings)
        corners = (corner_of(board, fact) for fact in scene.roles if fact // board.size in CORNER_PLANES)
        taken += ((self._in_corner(*corner), 0.17) for corner in corners)
        clues = [self._at(place) for place in signs if place in board.clues and self._shows(place)]
        for place, sign, text in tags:
            if self._shows(place):
                x, y = at = self._at(place)
                if _room(at, taken) < 0.1 or (sign is number and place in board.edge_ends and self._zoom > 1.3):
                    spots = ((x + across, y + down) for across, down in _ASIDE[4 * board.is_point(place) :])
                    free = [spot for spot in spots if all(dist(spot, clue) > 0.4 for clue in clues)]
                    at = max([*free, at], key=lambda spot: _room(spot, taken))
                taken.append((at, 0.21 * size))
                yield from sign(at, text, size)
        for region in scene.regions:
            if region.capacity is not None and self._shows(last := max(region.places, key=board.locate)):
                x, y = self._at(last)
                yield Label((x, y + 0.33), f"max {region.capacity}", 0.28, TRAIL, bold=True)

    def _is_mark_on_show(self, fact: Fact) -> bool:
        return not self._board.is_tile(-fact) and self._shows(-fact) and self._is_drawn(fact)


def _room(at: Point, others: list[tuple[Point, float]]) -> float:
    """The distance to the rim of the nearest sign, up to as much as a tag needs. Rounded, so that ties are ties."""
    return round(min([0.14, *(dist(at, centre) - radius for centre, radius in others)]), 2)


def _in_new_colour(shape: Graphic) -> Graphic:
    colour = COLOURS[Role.NEW]
    if isinstance(shape, Stroke):
        return shape._replace(colour=colour)
    if isinstance(shape, Disc):
        return shape._replace(fill=colour, outline=colour)
    return shape._replace(outline=colour, width=0.08) if isinstance(shape, Box) else shape


def _oval(a: Point, b: Point) -> tuple[Point, ...]:
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    points: list[Point] = []
    for quarter, (x, y) in enumerate(((right, bottom), (left, bottom), (left, top), (right, top))):
        angles = (pi / 2 * (quarter + step / 4) for step in range(5))
        points += ((round(x + 0.36 * cos(angle), 3), round(y + 0.36 * sin(angle), 3)) for angle in angles)
    return *points, points[0]
