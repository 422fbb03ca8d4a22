"""A scene as strokes, discs, boxes and labels, measured in cells. SVG and PDF both draw these.

Each role has its own weight or outline as well as its own colour, so that pictures stay clear in black and white.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

from ...puzzles.board import Place
from ...puzzles.facts import CORNER_PLANES, Fact, Plane, corner_of, kind_of, place_of
from ...puzzles.genres.genre import Genre
from ...puzzles.genres.looks import ALONG_SIDES, ArrowSign, ClueSign, PearlSign
from ...puzzles.marks import COMPASS
from .scene import Role, Scene, legend_roles
from .window import Window

INK, PAPER, GRID, FAINT, WALL, FAILURE = "#111111", "#ffffff", "#b0b0b0", "#666666", "#e6e6e6", "#c00000"
COLOURS = {Role.KNOWN: INK, Role.SUPPOSED: "#7030a0", Role.EVIDENCE: "#1450a0", Role.NEW: "#e86a00"}
HALO, INSIDE = "#bcd8f5", "#ffe9a0"
LINE_WIDTHS = {Role.KNOWN: 0.07, Role.SUPPOSED: 0.1, Role.EVIDENCE: 0.08, Role.NEW: 0.17}
_CORNER_SIGNS: dict[tuple[int, ...], str] = {
    (1,): "1+",
    (3,): "0/1",
    (2,): "0/2",
    (1, 3): "1",
    (1, 2): "2",
    (2, 3): "0",
}
_GUTTER = 0.75

Point = tuple[float, float]


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float
    dashed: bool = False


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str | None
    outline: str | None = None
    width: float = 0.05


class Box(NamedTuple):
    centre: Point
    side: float
    fill: str | None
    outline: str | None = None
    width: float = 0.05
    dashed: bool = False


class Label(NamedTuple):
    centre: Point
    text: str
    size: float
    colour: str = INK
    bold: bool = False


Graphic = Stroke | Disc | Box | Label


@dataclass
class Drawing:
    """x runs right and y down. Later shapes lie on top."""

    width: float
    height: float
    shapes: list[Graphic] = field(default_factory=list[Graphic])


def draw(scene: Scene, window: Window | None = None, numbered: bool = True) -> Drawing:
    return _Painter(scene, window or Window.whole(scene.board), numbered).drawing()


def line(a: Point, b: Point, role: Role) -> Stroke:
    return Stroke((a, b), COLOURS[role], LINE_WIDTHS[role], dashed=role == Role.SUPPOSED)


def cross(at: Point, role: Role) -> Iterator[Graphic]:
    (x, y), arm = at, 0.07 if role == Role.KNOWN else 0.11
    if role == Role.EVIDENCE:
        yield Disc(at, 0.2, HALO)
    if role == Role.SUPPOSED:
        yield Disc(at, 0.18, PAPER, COLOURS[role], 0.025)
    colour, width = FAINT if role == Role.KNOWN else COLOURS[role], {Role.KNOWN: 0.03, Role.NEW: 0.075}.get(role, 0.04)
    yield from (Stroke(((x - arm, y - slope), (x + arm, y + slope)), colour, width) for slope in (arm, -arm))


def shading(at: Point, role: Role) -> Iterator[Graphic]:
    """Known: solid. New: framed. Evidence: on a halo. Supposed: pale, in a dashed frame."""
    if role == Role.SUPPOSED:
        yield Box(at, 0.78, "#c9b0dc", COLOURS[role], 0.06, dashed=True)
        return
    if role != Role.KNOWN:
        yield Box(at, 0.94, HALO) if role == Role.EVIDENCE else Box(at, 0.84, PAPER, COLOURS[role], 0.1)
    yield Box(at, 0.86 if role == Role.KNOWN else 0.62, INK)


def dot(at: Point, role: Role) -> Iterator[Graphic]:
    """A cell that is known to be on the loop."""
    if role == Role.EVIDENCE:
        yield Disc(at, 0.24, HALO)
    hollow = role == Role.SUPPOSED
    yield Disc(at, 0.07 if role == Role.KNOWN else 0.13, PAPER if hollow else COLOURS[role], COLOURS[role], 0.04)


def cited(at: Point) -> Box:
    return Box(at, 0.8, HALO, COLOURS[Role.EVIDENCE], 0.025)


def failure(at: Point) -> Iterator[Graphic]:
    yield from (Disc(at, radius, None, FAILURE, 0.05) for radius in (0.4, 0.5))


def number(at: Point, text: str) -> Iterator[Graphic]:
    yield Disc(at, 0.23, COLOURS[Role.SUPPOSED], PAPER, 0.02)
    yield Label(at, text, 0.36 if len(text) < 2 else 0.28, PAPER, bold=True)


def legend(genre: Genre, supposes: bool) -> Drawing:
    """One row of samples, each over its name."""
    shapes: list[Graphic] = []
    has_shading = "shaded" in genre.mark_kinds
    pitch, x = 3.7 if has_shading else 2.7, 0.15
    for role in legend_roles(supposes):
        ends = (x + 0.15, 0.6), (x + 1.05, 0.6)
        if role == Role.EVIDENCE:
            shapes.append(Stroke(ends, HALO, 0.3))
        shapes.append(line(*ends, role))
        shapes += cross((x + 1.55, 0.6), role)
        if has_shading:
            shapes += [*dot((x + 2.05, 0.6), role), *shading((x + 2.8, 0.6), role)]
        shapes.append(Label((x + (1.7 if has_shading else 0.95), 1.5), role.name.lower(), 0.46))
        x += pitch
    if supposes:
        shapes += [*failure((x + 1.1, 0.6)), Label((x + 1.1, 1.5), "it fails here", 0.46)]
        x += 2.4
    return Drawing(x, 1.9, shapes)


class _Painter:
    def __init__(self, scene: Scene, window: Window, numbered: bool) -> None:
        self._scene, self._board, self._window = scene, scene.board, window
        self._margin = _GUTTER if numbered else 0.15
        self._numbered = numbered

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
            self._notes(facts),
            self._tags(),
        )
        pad = 0.35 if self._numbered else self._margin
        return Drawing(self._margin + cols + pad, self._margin + rows + pad, [s for layer in layers for s in layer])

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
        for role, fact in facts:
            kind = kind_of(board, fact)
            if kind in ("inside", "outside") and board.is_cell(abs(fact)):
                yield Box(self._at(abs(fact)), 1, INSIDE if fact > 0 else WALL)
            elif kind == "line" and role == Role.EVIDENCE:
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
            yield from (Label((margin + x + 0.5, 0.28), str(window.left + x), 0.44, FAINT) for x in range(cols))
            yield from (Label((0.3, margin + y + 0.5), str(window.top + y), 0.44, FAINT) for y in range(rows))

    def _marks(self, facts: list[tuple[Role, Fact]]) -> Iterator[Graphic]:
        board, roles = self._board, self._scene.roles
        for role, fact in facts:
            match kind_of(board, fact):
                case "line":
                    yield line(*self._ends(fact), role)
                case "cross":
                    beside_shading = any(end in roles for end in board.ends(-fact))
                    lines = max(sum(edge in roles for edge in board.around(end)) for end in board.ends(-fact))
                    # The rest go without saying, and would crowd the picture.
                    if role in (Role.EVIDENCE, Role.SUPPOSED) or not (beside_shading or lines == 2):
                        yield from cross(self._at(-fact), role)
                case "shaded":
                    yield from shading(self._at(fact), role)
                case "clear" if not any(edge in roles for edge in board.around(-fact)):
                    yield from dot(self._at(-fact), role)
                case _:
                    pass

    def _clues(self) -> Iterator[Graphic]:
        for clue, token in self._board.clues.items():
            if self._shows(clue):
                yield from _clue(self._at(clue), self._board.genre.sign(token))

    def _notes(self, facts: list[tuple[Role, Fact]]) -> Iterator[Graphic]:
        board, corners = self._board, dict[tuple[Place, int, int], tuple[Role, tuple[int, ...]]]()
        for role, fact in facts:
            plane, place = divmod(abs(fact), board.size)
            if plane in CORNER_PLANES:
                corner = corner_of(board, fact)
                corners[corner] = role, tuple(sorted((*corners.get(corner, (role, ()))[1], plane)))
            elif plane == Plane.ONE_SHADED:
                x, y = self._at(place)
                yield Stroke(
                    ((x - 0.2, y), (x, y - 0.2), (x + 0.2, y), (x, y + 0.2), (x - 0.2, y)), COLOURS[role], 0.06
                )
            elif board.is_tile(place):
                x, y = self._at(place)
                at = (x, y + 0.33) if place in board.clues else (x, y)
                if not board.is_cell(place):
                    yield Disc(at, 0.27, INSIDE if fact > 0 else WALL, COLOURS[role], 0.02)
                yield Label(at, "in" if fact > 0 else "out", 0.28, INK, bold=role == Role.NEW)
        for (point, d, e), (role, planes) in corners.items():
            (x, y), (far_x, far_y) = self._at(point), self._at(point + d + e)
            at = x + 0.4 * (far_x - x), y + 0.36 * (far_y - y)
            sign = _CORNER_SIGNS.get(planes, "!")
            # On a tab of its own, so that it reads over a cited clue's box and is not taken for a clue.
            reach = 0.07 * (len(sign) - 1) + 0.01
            tab = (at[0] - reach, at[1]), (at[0] + reach, at[1])
            yield from (Stroke(tab, COLOURS[role], 0.36), Stroke(tab, PAPER, 0.31))
            yield Label(at, sign, 0.28, INK, bold=True)

    def _tags(self) -> Iterator[Graphic]:
        board = self._board
        for place in filter(self._shows, self._scene.failure):
            yield from failure(self._at(place))
        tags = [
            (kind_of(board, fact) != "line", self._at(place), count)
            for fact, count in self._scene.numbers
            if self._shows(place := place_of(board, fact))
        ]
        taken = [self._at(place) for place in self._scene.failure]
        # A line's number sits on it. Any other would hide its mark, so it takes the freest corner.
        for aside, (x, y), count in sorted(tags):
            corners = [(x + across, y + down) for down in (-0.26, 0.26) for across in (0.26, -0.26)]
            at = max(corners, key=lambda corner: _room(corner, taken)) if aside else (x, y)
            taken.append(at)
            yield from number(at, str(count))


def _room(at: Point, others: list[Point]) -> float:
    """The distance to the nearest of `others`, up to as much as a number needs. Rounded, so that ties are ties."""
    return round(min([0.7, *(dist(at, other) for other in others)]), 2)


def _clue(at: Point, sign: ClueSign) -> Iterator[Graphic]:
    x, y = at
    if isinstance(sign, PearlSign):
        yield Disc(at, 0.3, INK if sign.black else PAPER, INK, 0.05)
    elif isinstance(sign, ArrowSign):
        down, right = COMPASS[sign.heading]
        yield Label((x - 0.12 * abs(down), y + 0.13 * abs(right)), sign.number, 0.58 if len(sign.number) < 2 else 0.44)
        mid_x, mid_y = x + 0.27 * abs(down), y - 0.28 * abs(right)
        tip = mid_x + 0.3 * right, mid_y + 0.3 * down
        back = tip[0] - 0.16 * right, tip[1] - 0.16 * down
        yield Stroke(((mid_x - 0.3 * right, mid_y - 0.3 * down), tip), INK, 0.045)
        barbs = [(back[0] + side * down, back[1] + side * right) for side in (0.1, -0.1)]
        yield Stroke((barbs[0], tip, barbs[1]), INK, 0.045)
    elif sign.text:
        yield Label(at, sign.text, 0.56)
