"""A scene as a drawing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...puzzles.board import Place, Way
from ...puzzles.facts import CORNER_PLANES, Fact, Plane, corner_of, kind_of, place_of
from ...puzzles.genres.looks import ALONG_SIDES
from ...rules.core.figure import Trail
from . import figures, signs
from .badges import badges_of
from .frame import Frame
from .geometry import Rect, oval
from .graphics import Box, Conclusion, Disc, Drawing, Graphic, Label, Stroke, moved
from .labels import Obstacle, broad, obstacles, placed, solid
from .scene import Role, Scene
from .signs import COLOURS, FAINT, GRID, INK, WALL
from .window import Window

_GUTTER, _PAD, _BARE_MARGIN = 0.75, 0.5, 0.15
_MOST_ZOOM, _USUAL_SIDE = 1.7, 13
_TAG_HEIGHT, _STUB = 0.65, 0.22


def draw(scene: Scene, window: Window | None = None, numbered: bool = True, zoom: float = 1) -> Drawing:
    """At a greater `zoom`, letters and numbers take less of a cell."""
    return Painter(scene, window or Window.whole(scene.board), numbered, zoom).drawing()


def close_up_zoom(window: Window) -> float:
    """Enlarges a small window to about the size of a whole board."""
    return max(1, min(_MOST_ZOOM, _USUAL_SIDE / (1 + max(window.size))))


def tagged(drawing: Drawing, tag: str) -> Drawing:
    """With `tag` underneath, clear of the margin in which labels may stand."""
    label = Label(((drawing.width + _GUTTER - _PAD) / 2, drawing.height + 0.23), tag, 0.5, bold=True)
    return replace(drawing, height=drawing.height + _TAG_HEIGHT, shapes=[*drawing.shapes, label])


def side_by_side(drawings: Sequence[Drawing], abreast: int) -> Drawing:
    """Drawings of one size, in rows."""
    first, shapes = drawings[0], list[Graphic]()
    if len(drawings) == 1:
        return first
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, abreast)
        shapes += (moved(shape, column * first.width, row * first.height) for shape in drawing.shapes)
    rows = -(-len(drawings) // abreast)
    return replace(first, width=min(abreast, len(drawings)) * first.width, height=rows * first.height, shapes=shapes)


def corner_kinds(scene: Scene) -> dict[tuple[Place, Way, Way], tuple[signs.CornerKind, list[Fact]]]:
    """What the notes on each corner say together, and those notes."""
    board, corners = scene.board, defaultdict[tuple[Place, Way, Way], list[Fact]](list)
    for note in sorted(fact for fact in scene.notes if fact // board.size in CORNER_PLANES):
        corners[corner_of(board, note)].append(note)
    return {at: (signs.corner_kind(note // board.size for note in notes), notes) for at, notes in corners.items()}


class Painter:
    gutter, pad = _GUTTER, _PAD

    def __init__(self, scene: Scene, window: Window, numbered: bool, zoom: float) -> None:
        self._scene, self._board, self._numbered, self._zoom = scene, scene.board, numbered, zoom
        self._frame = frame = Frame(scene.board, window, self.gutter if numbered else _BARE_MARGIN)
        self._at, self._shows = frame.at, frame.shows
        self._facts = sorted(
            (role, fact) for fact, role in scene.roles.items() if frame.shows(place_of(scene.board, fact))
        )
        self._supposed = frozenset(scene.supposed)
        self._regions = figures.nestings(scene.regions)

    def drawing(self) -> Drawing:
        scene, frame, size = self._scene, self._frame, 1 / self._zoom**0.5
        pad = self.pad if self._numbered else _BARE_MARGIN
        page = Rect(0, 0, frame.cells.right + pad, frame.cells.bottom + pad)
        crosses = [-fact for _, fact in self._facts if kind_of(self._board, fact) == "cross" and self._is_drawn(fact)]
        trails = [shape for trail in scene.trails for shape in figures.trail_shapes(frame, trail, crosses)]
        heads = [shape for trail in scene.trails for shape in figures.arrowheads(frame, trail, self._headless(trail))]
        crossings = [shape for trail in scene.trails for shape in figures.crossings(frame, trail)]
        shaded, lines = list(self._marks("shaded")), list(self._marks("line"))
        small, beyond = list(self._marks("cross", "clear")), list(self._beyond())
        clues, notes = list(self._clues()), list(self._notes())
        numbering, dots = list(self._numbering()), list(self._dots())
        shapes = [
            *self._ground(),
            *self._grid(),
            *numbering,
            *(shape for each in self._regions for shape in figures.region_border(frame, *each)),
            *self._cited(),
            *trails,
            *shaded,
            *(shape for at in self._failures() for shape in signs.failure(self._at(at), self._ring(at))),
            *heads,
            *dots,
            *beyond,
            *lines,
            *small,
            *clues,
            *notes,
            *crossings,
        ]
        if badges := list(badges_of(scene, frame, self._rims(), size)):
            fixed = [*self._clue_room(), *self._failure_room(), *self._place_room()]
            fixed += obstacles([*numbering, *clues, *crossings, *heads, *lines, *small, *notes])
            shapes += placed(badges, [*fixed, *broad([*shaded, *beyond, *trails, *dots])], page)
        letters = [(text, self._at(place)) for place, text in scene.letters]
        return Drawing(page.right, page.bottom, shapes, self._at(self._board.cell((1, 1))), self._zoom, letters)

    def _ground(self) -> Iterator[Graphic]:
        board, scene, frame = self._board, self._scene, self._frame
        yield from (figures.region_fill(frame, *each) for each in self._regions)
        yield from (Box(self._at(clue), 1, WALL) for clue in filter(self._shows, sorted(board.blocked)))
        for fact in sorted(fact for fact in scene.colours if self._shows(abs(fact))):
            room = Rect.round(at := self._at(abs(fact)), 0.4)
            tint = signs.side(at, fact > 0, 1 if frame.cells.holds(room[:2]) and frame.cells.holds(room[2:]) else 0.4)
            yield from _as(scene.roles[fact], [tint])
        yield from (signs.failure_ground(self._at(place), self._ring(place)) for place in self._failures())
        for role, fact in self._facts:
            if role == Role.EVIDENCE and kind_of(board, fact) == "line":
                yield from _as(Role.NEW if fact in scene.listed else role, [signs.halo(*frame.ends(fact))])

    def _headless(self, trail: Trail) -> set[Place]:
        """Where a route's end is plain already, and where an arrowhead would look like a filled corner mark."""
        scene = self._scene
        if trail.kind == "route":
            return {*map(abs, scene.colours), *dict(scene.letters), *self._board.clues}
        return {point for point, _, _ in corner_kinds(scene) if not scene.is_pearl(point)}

    def _cited(self) -> Iterator[Graphic]:
        side = 0.54 if self._board.genre.lattice is ALONG_SIDES else 0.8  # leaving room for corner marks
        clues = set(self._scene.clues).difference(self._scene.failure)  # the ring is enough
        return (signs.cited(self._at(clue), side) for clue in sorted(clues) if self._shows(clue))

    def _dots(self) -> Iterator[Graphic]:
        if self._board.genre.lattice is ALONG_SIDES:
            (rows, cols), (left, top, _, _) = self._frame.window.size, self._frame.cells
            yield from (Disc((left + x, top + y), 0.055, INK) for y in range(rows + 1) for x in range(cols + 1))

    def _grid(self) -> Iterator[Graphic]:
        if self._board.genre.lattice is not ALONG_SIDES:
            window, (left, top, right, bottom), puzzle = self._frame.window, self._frame.cells, self._board.puzzle
            rulings = [
                (window.top + y in (1, puzzle.rows + 1), ((left, top + y), (right, top + y)))
                for y in range(window.size[0] + 1)
            ] + [
                (window.left + x in (1, puzzle.cols + 1), ((left + x, top), (left + x, bottom)))
                for x in range(window.size[1] + 1)
            ]
            for border, ends in sorted(rulings):  # the border last, or the pale lines would nick it
                yield Stroke(ends, *((INK, 0.04) if border else (GRID, 0.02)))

    def _beyond(self) -> Iterator[Graphic]:
        """Where a window cuts a board of dots: the lines that go on, and the sides that are the real border."""
        board, frame, whole = self._board, self._frame, Window.whole(self._board)
        if board.genre.lattice is not ALONG_SIDES or frame.window == whole:
            return
        left, top, right, bottom = frame.cells.grown(_STUB)
        corners = (right, top), (left, top), (left, bottom), (right, bottom), (right, top)
        for ends, side, border in zip(pairwise(corners), frame.window, whole, strict=True):
            if side == border:
                yield Stroke(ends, GRID, 0.03)
        for fact, role in sorted(self._scene.roles.items()):
            if kind_of(board, fact) == "line" and not self._shows(fact) and any(map(self._shows, board.ends(fact))):
                a, b = (frame.cells.grown(_STUB).clamped(self._at(end)) for end in board.ends(fact))
                yield from _as(role, [signs.line(a, b, role)])

    def _numbering(self) -> Iterator[Graphic]:
        if self._numbered:
            window, size = self._frame.window, 0.36 / self._zoom**0.5
            rows, cols = window.size
            yield from (Label((_GUTTER + x + 0.5, 0.2), str(window.left + x), size, FAINT) for x in range(cols))
            yield from (Label((0.24, _GUTTER + y + 0.5), str(window.top + y), size, FAINT) for y in range(rows))

    def _failures(self) -> list[Place]:
        return [place for place in dict.fromkeys(self._scene.failure) if self._shows(place)]

    def _ring(self, place: Place) -> float:
        """Short of the crosses round the place, which are half a cell away."""
        board = self._board
        if place in board.blocked or (board.is_point(place) and place in self._scene.roles):
            return 0.5
        return 0.38 if self._scene.is_pearl(place) else 0.31 if place in board.clues else signs.FAILURE_RADIUS

    def _marks(self, *kinds: str) -> Iterator[Graphic]:
        following, listed = set(self._scene.following), set(self._scene.listed)
        for role, fact in self._facts:
            if kind_of(self._board, fact) not in kinds:
                continue
            if role > Role.SUPPOSED and fact in self._supposed:  # being cited does not settle it
                yield from self._mark(Role.SUPPOSED, fact)
                if role == Role.EVIDENCE:
                    continue
            shapes = self._mark(role, fact)
            if role == Role.KNOWN and fact in following:
                shapes = map(signs.recent, shapes)
            yield from _as(Role.NEW if fact in listed else role, shapes)

    def _mark(self, role: Role, fact: Fact) -> Iterator[Graphic]:
        kind = kind_of(self._board, fact)
        if kind == "line":
            yield signs.line(*self._frame.ends(fact), role)
        elif kind == "shaded":
            yield from signs.shading(self._at(fact), role)
        elif kind in ("cross", "clear") and self._is_drawn(fact):
            yield from (signs.cross if kind == "cross" else signs.dot)(self._at(-fact), role)

    def _is_drawn(self, fact: Fact) -> bool:
        """For a cross or a dot. An old one that goes without saying would only crowd the picture."""
        board, roles = self._board, self._scene.roles
        if board.is_point(-fact):
            lines = {edge for edge in board.around(-fact) if edge in roles}
            return not (lines if fact in self._supposed else lines - self._supposed)
        ends = board.ends(-fact)
        # Only what is settled can make a settled cross go without saying.
        settled = {each for end in ends for each in (end, *board.around(end)) if each in roles} - self._supposed
        is_plain = any(end in settled or len(settled.intersection(board.around(end))) == 2 for end in ends)
        return roles[fact] > Role.KNOWN or not is_plain

    def _clues(self) -> Iterator[Graphic]:
        for clue, token in self._board.clues.items():
            if self._shows(clue):
                yield from signs.clue_sign(self._at(clue), self._board.genre.sign(token))

    def _clue_room(self) -> Iterator[Obstacle]:
        """A badge for one clue had better not lie against another."""
        for clue in filter(self._shows, self._board.clues):
            is_large = clue in self._board.blocked or self._scene.is_pearl(clue)
            yield Obstacle(Rect.round(self._at(clue), 0.5), 12 if is_large else 3, is_broad=True)
            if is_large:
                yield solid(Rect.round(self._at(clue), 0.28 if self._scene.is_pearl(clue) else 0.33))

    def _place_room(self) -> Iterator[Obstacle]:
        """A label that has moved aside would seem to name an edge or a point that it stood on."""
        for edge in filter(self._shows, self._board.edge_ends):
            yield Obstacle(Rect.round(self._at(edge), 0.08), 0.5, is_broad=True)
        for point in filter(self._shows, sorted(self._board.free)):
            yield Obstacle(Rect.round(self._at(point), 0.15), 1.5, is_broad=True)

    def _failure_room(self) -> Iterator[Obstacle]:
        return (Obstacle(Rect.round(self._at(place), 0.9 * self._ring(place)), 12) for place in self._failures())

    def _notes(self) -> Iterator[Graphic]:
        board, scene = self._board, self._scene
        for role, fact in self._facts:
            if fact // board.size == Plane.ONE_SHADED:
                path = oval(*self._frame.ends(fact % board.size), 0.36)
                yield from _as(role, [Stroke(path, COLOURS[role], 0.05, dashed=fact in self._supposed)])
        for (point, d, e), (kind, notes) in corner_kinds(scene).items():
            if self._shows(point):
                (x, y), (far_x, far_y) = self._at(point), self._at(point + d + e)
                role, quadrant = max(scene.roles[note] for note in notes), (2 * (far_x - x), 2 * (far_y - y))
                look = Role.SUPPOSED if role == Role.EVIDENCE and self._supposed.intersection(notes) else role
                yield from _as(role, signs.corner((x, y), quadrant, kind, look, 1.7 if scene.is_pearl(point) else 1))

    def _rims(self) -> dict[Place, float]:
        """How far the sign on each place reaches. A shaded cell has none, as it shows round a label."""
        board, scene, rims = self._board, self._scene, dict[Place, float]()
        for fact in scene.roles:
            if kind_of(board, fact) == "line":
                rims |= dict.fromkeys((fact, *board.ends(fact)), 0.05)
        for role, fact in self._facts:
            if kind_of(board, fact) in ("cross", "clear") and self._is_drawn(fact):
                rims[-fact] = 0.09 if role == Role.KNOWN else signs.CROSS_RADIUS
        rims |= {clue: 0.3 if clue in board.blocked or scene.is_pearl(clue) else 0.2 for clue in board.clues}
        for place in self._failures():
            rims.setdefault(place, signs.FAILURE_RADIUS)
        if board.genre.lattice is ALONG_SIDES:  # without its dot, a label there would seem to be on an edge
            return {end: 0.05 for ends in board.edge_ends.values() for end in ends} | rims
        return rims


def _as(role: Role, shapes: Iterable[Graphic]) -> list[Graphic]:
    shapes = list(shapes)
    return [Conclusion(shapes)] if role == Role.NEW and shapes else shapes
