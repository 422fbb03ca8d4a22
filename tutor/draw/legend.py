"""The key to vector pictures: a sample of each sign that they use, with its meaning."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...puzzles.facts import is_mark, kind_of
from ...puzzles.genres.genre import Genre
from . import signs
from .geometry import oval
from .graphics import Disc, Drawing, Graphic, Label, Patch, Point, Stroke, moved
from .scene import Role, Scene
from .vector import corner_kinds

_HEIGHT, _MIDDLE = 1.0, 0.5
_PITCH, _TEXT_SIZE, _LETTER_WIDTH = 1.9, 0.6, 0.34
"""A letter has room for a viewer whose font is broad."""
_CORNERS: dict[signs.CornerKind, str] = {
    "one": "exactly one line at this corner",
    "at least one": "at least one line",
    "at most one": "at most one line",
    "even": "two lines or none",
    "two": "two lines",
    "none": "no line at this corner",
}


class KeyEntry(NamedTuple):
    sample: Drawing
    meaning: str


def signs_in(scenes: Iterable[Scene]) -> frozenset[str]:
    """The names of the signs that need a key."""
    found: set[str] = set()
    for scene in scenes:
        board, kinds = scene.board, {kind_of(scene.board, fact) for fact in scene.notes}
        used = {
            "new": any(is_mark(board, fact) for fact in scene.new),
            "recent": scene.following,
            "evidence": scene.evidence or scene.clues,
            "supposed": scene.supposed,
            "move": scene.numbers_moves,
            "step": scene.numbers and not scene.numbers_moves,
            "failure": scene.failure,
            "letter": scene.letters,
            "crossing": any(trail.crossings for trail in scene.trails),
            "region": scene.regions,
            "capacity": any(region.capacity is not None for region in scene.regions),
            "sides": scene.colours,
            "one-shaded": "one-shaded" in kinds,
        }
        found.update(name for name, is_used in used.items() if is_used)
        found.update(trail.kind if trail.kind in ("route", "diagonal") else "fence" for trail in scene.trails)
        found.update(kind for kind, _ in corner_kinds(scene).values())
    return frozenset(found)


def key_entries(genre: Genre, used: Collection[str]) -> list[KeyEntry]:
    """`used` is from `signs_in`. The settled marks are always there."""
    shades, middle = "shaded" in genre.mark_kinds, (0.5, _MIDDLE)
    entries = [
        _entry("line", 0.9, [signs.line((0.1, _MIDDLE), (0.8, _MIDDLE), Role.KNOWN)]),
        _entry("no line", 0.4, signs.cross((0.2, _MIDDLE), Role.KNOWN)),
    ]
    if shades:
        entries.append(_entry("shaded", 1, signs.shading(middle, Role.KNOWN)))
        entries.append(_entry("on the loop", 0.4, signs.dot((0.2, _MIDDLE), Role.KNOWN)))
    return entries + [entry for name, entry in _optional_entries(shades) if name in used]


def _optional_entries(shades: bool) -> Iterator[tuple[str, KeyEntry]]:
    middle, small, ends = (0.5, _MIDDLE), (0.3, _MIDDLE), ((0.1, _MIDDLE), (1.1, _MIDDLE))
    fence = signs.band(ends), *signs.dotted(ends)
    arrow = signs.band(((0.15, 0.85), (0.7, 0.3)), is_arrow=True), signs.arrowhead((0.1, 0.9), (0.9, 0.1))
    width = 3 if shades else 1.5
    yield "new", _entry("new in this step", width, _marks(Role.NEW, shades))
    yield "recent", _entry("recent", width, map(signs.recent, _marks(Role.KNOWN, shades)))
    evidence = [signs.halo((0.15, _MIDDLE), (0.85, _MIDDLE)), *_marks(Role.EVIDENCE, False)]
    yield "evidence", _entry("evidence", 2.3, [*evidence, signs.cited((1.9, _MIDDLE), 0.6)])
    yield "supposed", _entry("only supposed", width, _marks(Role.SUPPOSED, shades))
    yield "move", _entry("where each move follows", 0.6, signs.number(small, 1.7, "1"))
    yield "step", _entry("where that step is", 0.6, signs.number(small, 1.7, "7", signs.COLOURS[Role.EVIDENCE]))
    yield "failure", _entry("it fails here", 1, [signs.failure_ground(middle, 0.4), *signs.failure(middle, 0.4)])
    yield "letter", _entry("a place that the words name", 0.6, signs.letter(small, 1.6, "A"))
    yield "fence", _entry("fence", 1.2, fence)
    yield "route", _entry("route", 1.2, fence)
    yield "crossing", _entry("the loop crosses here", 1.2, [*fence, signs.crossing((0.6, _MIDDLE))])
    yield "diagonal", _entry("passed along a diagonal", 1, arrow)
    yield "region", _entry("marked area", 1, _area(middle))
    yield "capacity", _entry("the most shaded cells that fit", 1.1, signs.note((0.55, _MIDDLE), 0.42, "max 2"))
    sides = (
        shape
        for at, is_inside in ((middle, True), ((1.4, _MIDDLE), False))
        for shape in (signs.side(at, is_inside, 0.85), Label(at, "in" if is_inside else "out", 0.42))
    )
    yield "sides", _entry("inside, outside the loop", 1.9, sides)
    for kind, meaning in _CORNERS.items():
        dot = 0.12, 0.17
        edges = Stroke(((0.9, dot[1]), dot, (dot[0], 0.95)), signs.GRID, 0.03)
        arcs = signs.corner(dot, (1, 1), kind, Role.KNOWN, scale=2)
        yield kind, _entry(meaning, 0.9, [edges, *arcs, Disc(dot, 0.08, signs.INK)])
    pair = Stroke(oval((0.4, _MIDDLE), (1.1, _MIDDLE), 0.3), signs.INK, 0.05)
    yield "one-shaded", _entry("domino: exactly one is shaded", 1.5, [pair])


def _entry(meaning: str, width: float, shapes: Iterable[Graphic]) -> KeyEntry:
    return KeyEntry(Drawing(width, _HEIGHT, list(shapes)), meaning)


def _marks(role: Role, shades: bool) -> Iterator[Graphic]:
    yield signs.line((0.15, _MIDDLE), (0.85, _MIDDLE), role)
    yield from signs.cross((1.27, _MIDDLE), role)
    if shades:
        yield from (*signs.dot((1.72, _MIDDLE), role), *signs.shading((2.5, _MIDDLE), role))


def _area(at: Point) -> list[Graphic]:
    x, y = at
    ring = (x - 0.35, y - 0.35), (x + 0.35, y - 0.35), (x + 0.35, y + 0.35), (x - 0.35, y + 0.35)
    return [Patch((ring,), signs.AREA), signs.area_border((*ring, ring[0]))]


def key_drawing(entries: Sequence[KeyEntry], most_width: float = 20, letter_width: float = _LETTER_WIDTH) -> Drawing:
    """Rows of samples, each above its meaning."""
    shapes: list[Graphic] = []
    left = top = width = 0.0
    for sample, meaning in entries:
        room = max(sample.width, letter_width * len(meaning)) + 0.6
        if left and left + room > most_width:
            left, top = 0, top + _PITCH
        shapes += (moved(shape, left + (room - sample.width) / 2, top + 0.1) for shape in sample.shapes)
        shapes.append(Label((left + room / 2, top + _HEIGHT + 0.45), meaning, _TEXT_SIZE))
        left += room
        width = max(width, left)
    return Drawing(width, top + _PITCH, shapes)


def with_key(drawing: Drawing, roles: Mapping[Role, str], area: str, boxed: str) -> Drawing:
    """With a sample of each named sign underneath."""
    middle = 0.5, _MIDDLE
    entries = [_entry(name, 1, [signs.line((0.1, _MIDDLE), (0.9, _MIDDLE), role)]) for role, name in roles.items()]
    box = signs.cited(middle, 0.6)
    entries += (_entry(name, 1, shapes) for name, shapes in ((area, _area(middle)), (boxed, [box])) if name)
    if not entries:
        return drawing
    key = key_drawing(entries, max(drawing.width, 12))
    shapes = [*drawing.shapes, *(moved(shape, 0.4, drawing.height) for shape in key.shapes)]
    width, height = max(drawing.width, key.width + 0.4), drawing.height + key.height + 0.2
    return replace(drawing, width=width, height=height, shapes=shapes)
