"""The signs of a vector picture.

Each role has its own weight or outline as well as its own colour, so that pictures stay clear in black and white.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Literal

from ...puzzles.facts import Plane
from ...puzzles.genres.looks import ArrowSign, ClueSign, PearlSign
from ...puzzles.marks import COMPASS
from .geometry import Rect, quarter_arc, towards, triangle
from .graphics import Box, Conclusion, Disc, Graphic, Label, Patch, Point, Stroke
from .scene import Role, Scene

INK, PAPER, GRID, FAINT, WALL, FAILURE = "#111111", "#ffffff", "#b0b0b0", "#666666", "#e6e6e6", "#c00000"
COLOURS = {Role.KNOWN: INK, Role.SUPPOSED: "#7030a0", Role.EVIDENCE: "#1450a0", Role.NEW: "#e86a00"}
HALO, INSIDE, OUTSIDE, AREA, TRAIL, LETTER = "#bcd8f5", "#fbe391", "#c6cad3", "#ddf4e1", "#0c7a3a", "#ffec80"
ON_LETTER = "#101010"
GHOST, FAILURE_GROUND, BAND, SHAFT = "#eee3f6", "#ffe0dc", "#c4ebcd", "#7fcf97"
LINE_WIDTHS = {Role.KNOWN: 0.07, Role.SUPPOSED: 0.12, Role.EVIDENCE: 0.08, Role.NEW: 0.17}
LETTER_SIDE, NUMBER_RADIUS, CROSS_RADIUS = 0.34, 0.17, 0.15
FAILURE_RADIUS, FAILURE_WIDTH = 0.27, 0.07

CornerKind = Literal["one", "at least one", "at most one", "even", "two", "none"]
_LEAST, _EVEN, _MOST = Plane.AT_LEAST_ONE, Plane.BOTH_OR_NEITHER, Plane.AT_MOST_ONE
_CORNER_KINDS: dict[tuple[int, ...], CornerKind] = {
    (_LEAST,): "at least one",
    (_MOST,): "at most one",
    (_EVEN,): "even",
    (_LEAST, _EVEN): "two",
    (_EVEN, _MOST): "none",
}


def line(a: Point, b: Point, role: Role) -> Stroke:
    return Stroke((a, b), COLOURS[role], LINE_WIDTHS[role], dashed=role == Role.SUPPOSED)


def halo(a: Point, b: Point) -> Stroke:
    """Under a line that is evidence."""
    return Stroke((a, b), HALO, 0.3)


def cross(at: Point, role: Role) -> Iterator[Graphic]:
    (x, y), arm = at, {Role.KNOWN: 0.07, Role.SUPPOSED: 0.085}.get(role, 0.11)
    if role == Role.EVIDENCE:
        yield Disc(at, CROSS_RADIUS, HALO)
    if role == Role.SUPPOSED:
        yield Disc(at, CROSS_RADIUS, GHOST, COLOURS[role], 0.012)
    colour, width = FAINT if role == Role.KNOWN else COLOURS[role], {Role.KNOWN: 0.03, Role.NEW: 0.075}.get(role, 0.05)
    yield from (Stroke(((x - arm, y - slope), (x + arm, y + slope)), colour, width) for slope in (arm, -arm))


def shading(at: Point, role: Role) -> Iterator[Graphic]:
    """Known: solid. New: framed. Evidence: on a halo. Supposed: hatched."""
    if role == Role.SUPPOSED:
        (x, y), within = at, Rect.round(at, 0.32)
        yield Box(at, 0.68, GHOST, COLOURS[role], 0.04)
        for shift in (0.19 * n for n in range(-3, 4)):
            runs = within.clipped(((x + shift - 1, y + 1), (x + shift + 1, y - 1)))
            yield from (Stroke(run, COLOURS[role], 0.045) for run in runs)
        return
    if role != Role.KNOWN:
        yield Box(at, 0.94, HALO) if role == Role.EVIDENCE else Box(at, 0.84, PAPER, COLOURS[role], 0.1)
    yield Box(at, 0.86 if role == Role.KNOWN else 0.62, INK)


def dot(at: Point, role: Role) -> Iterator[Graphic]:
    """A cell that is known to be on the loop. Like a cross, it is ringed if only supposed."""
    if role == Role.EVIDENCE:
        yield Disc(at, 0.24, HALO)
    if role == Role.SUPPOSED:
        yield Disc(at, 0.17, GHOST, COLOURS[role], 0.025)
    yield Disc(at, 0.13 if role > Role.SUPPOSED else 0.07, COLOURS[role], COLOURS[role], 0.04)


def recent(shape: Graphic) -> Graphic:
    """Part of a known mark, in the colour of the new."""
    colour = COLOURS[Role.NEW]
    if isinstance(shape, Stroke):
        return shape._replace(colour=colour)
    if isinstance(shape, Disc):
        return shape._replace(fill=colour, outline=colour)
    return shape._replace(outline=colour, width=0.08) if isinstance(shape, Box) else shape


def corner_kind(planes: Iterable[int]) -> CornerKind:
    """Notes that rule out every count are drawn as exactly one."""
    return _CORNER_KINDS.get(tuple(sorted(planes)), "one")


def corner(at: Point, quadrant: Point, kind: CornerKind, role: Role, scale: float = 1) -> Iterator[Graphic]:
    """An arc is one line, a filled one at least one, a dotted one at most one, and a double one two or none."""
    colour, outer, inner = COLOURS[role], 0.3 * scale, 0.19 * scale
    width = (0.04 if role == Role.KNOWN else 0.055) * scale**0.5
    is_double = kind in ("even", "two", "none")
    radius = inner if is_double else outer
    if kind in ("at least one", "two"):
        start = at[0] + 0.05 * quadrant[0], at[1] + 0.05 * quadrant[1]
        yield Patch(((start, *quarter_arc(start, quadrant, radius - 0.04)),), colour)
    elif kind in ("at most one", "none"):
        spots = quarter_arc(at, quadrant, radius, 1 if is_double else 2, 0.28 if is_double else 0.2)
        yield from (Disc(spot, 0.042 * scale**0.8, colour) for spot in spots)
    else:
        yield Stroke(quarter_arc(at, quadrant, radius, trim=0.08), colour, width)
    if is_double:
        yield Stroke(quarter_arc(at, quadrant, outer, trim=0.05), colour, width)


def side(at: Point, is_inside: bool, size: float) -> Box:
    return Box(at, size, INSIDE if is_inside else OUTSIDE)


def side_note(at: Point, is_inside: bool, role: Role) -> Label:
    colour = {Role.KNOWN: FAINT, Role.SUPPOSED: COLOURS[Role.SUPPOSED]}.get(role, INK)
    return Label(at, "in" if is_inside else "out", 0.25, colour, bold=role > Role.KNOWN)


def cited(at: Point, size: float) -> Box:
    return Box(at, size, HALO, COLOURS[Role.EVIDENCE], 0.025)


def failure_ground(at: Point, radius: float) -> Disc:
    return Disc(at, radius, FAILURE_GROUND)


def failure(at: Point, radius: float) -> Iterator[Graphic]:
    """Its white edge sets it off from a shaded cell."""
    yield Disc(at, radius, None, PAPER, FAILURE_WIDTH + 0.03)
    yield Disc(at, radius, None, FAILURE, FAILURE_WIDTH)


def number_colour(scene: Scene) -> str:
    return COLOURS[Role.SUPPOSED if scene.numbers_moves else Role.EVIDENCE]


def number_reach(text: str, size: float) -> Point:
    """Half its width and half its height."""
    return (NUMBER_RADIUS + 0.06 * (len(text) - 1)) * size, NUMBER_RADIUS * size


def number(
    at: Point, size: float, text: str, colour: str = COLOURS[Role.SUPPOSED], edged: bool = False
) -> Iterator[Graphic]:
    """A white edge sets it off from a shaded cell."""
    (x, y), (half_width, radius) = at, number_reach(text, size)
    if edged:
        yield Disc(at, half_width + 0.05, PAPER)
    if longer := half_width - radius:
        yield Stroke(((x - longer, y), (x + longer, y)), colour, 2 * radius)
    else:
        yield Disc(at, radius, colour)
    yield Label(at, text, (0.3 if longer else 0.33) * size, PAPER, bold=True)


def letter(at: Point, size: float, text: str) -> Iterator[Graphic]:
    yield Box(at, (LETTER_SIDE - 0.015) * size, LETTER, INK, 0.015 * size)
    yield Label(at, text, 0.33 * size, ON_LETTER, bold=True)


def side_letter_reach(is_inside: bool, size: float) -> Point:
    """Half its width and half its height."""
    return (0.32 if is_inside else 0.39) * size, LETTER_SIDE / 2 * size


def side_letter(at: Point, size: float, text: str, is_inside: bool, concludes: bool = False) -> Iterator[Graphic]:
    """Round and white, so that it is not taken for the letter of an edge."""
    (x, y), (half_width, radius) = at, side_letter_reach(is_inside, size)
    ends = (x - half_width + radius, y), (x + half_width - radius, y)
    yield from (Stroke(ends, INK, 2 * radius), Stroke(ends, PAPER, 2 * radius - 0.035 * size))
    yield Label((x - half_width + 0.17 * size, y), text, 0.3 * size, INK, bold=True)
    word = Label((x + 0.14 * size, y), "in" if is_inside else "out", 0.25 * size)
    yield Conclusion([word]) if concludes else word


def note(at: Point, size: float, text: str) -> Iterator[Graphic]:
    """On a plate, as it may lie across other things."""
    reach = 0.24 * size * (len(text) - 1)
    yield Stroke(((at[0] - reach, at[1]), (at[0] + reach, at[1])), TRAIL, 1.05 * size)
    yield Label(at, text, size, PAPER, bold=True)


def dotted(points: Sequence[Point]) -> Iterator[Disc]:
    for (x, y), (end_x, end_y) in pairwise(points):
        count = max(1, round(dist((x, y), (end_x, end_y)) / 0.17))
        for at in range(count + 1):
            spot = round(x + (end_x - x) * at / count, 3), round(y + (end_y - y) * at / count, 3)
            yield Disc(spot, 0.045, TRAIL)


def band(points: tuple[Point, ...], is_arrow: bool = False) -> Stroke:
    """Pale enough to read a clue through."""
    return Stroke(points, SHAFT, 0.13) if is_arrow else Stroke(points, BAND, 0.24)


def arrowhead(start: Point, tip: Point) -> Patch:
    return Patch((triangle(towards(tip, start, 0.22), tip, 0.13),), TRAIL)


def crossing(at: Point) -> Box:
    return Box(at, 0.22, TRAIL, PAPER, 0.02)


def area_border(points: tuple[Point, ...]) -> Stroke:
    return Stroke(points, TRAIL, 0.03)


def clue_sign(at: Point, sign: ClueSign) -> Iterator[Graphic]:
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
