"""The signs of a vector picture.

Each role has its own weight or outline as well as its own colour, so that pictures stay clear in black and white.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist

from ...puzzles.genres.genre import Genre
from ...puzzles.genres.looks import ArrowSign, ClueSign, PearlSign
from ...puzzles.marks import COMPASS
from .graphics import Box, Disc, Drawing, Graphic, Label, Point, Stroke
from .scene import Role, legend_roles

INK, PAPER, GRID, FAINT, WALL, FAILURE = "#111111", "#ffffff", "#b0b0b0", "#666666", "#e6e6e6", "#c00000"
COLOURS = {Role.KNOWN: INK, Role.SUPPOSED: "#7030a0", Role.EVIDENCE: "#1450a0", Role.NEW: "#e86a00"}
HALO, INSIDE, OUTSIDE, AREA, TRAIL, LETTER = "#bcd8f5", "#ffe9a0", "#dfe5ee", "#d0f0d6", "#0c7a3a", "#ffe14d"
LINE_WIDTHS = {Role.KNOWN: 0.07, Role.SUPPOSED: 0.1, Role.EVIDENCE: 0.08, Role.NEW: 0.17}


def line(a: Point, b: Point, role: Role) -> Stroke:
    return Stroke((a, b), COLOURS[role], LINE_WIDTHS[role], dashed=role == Role.SUPPOSED)


def cross(at: Point, role: Role) -> Iterator[Graphic]:
    (x, y), arm = at, 0.07 if role in (Role.KNOWN, Role.SUPPOSED) else 0.11
    if role == Role.EVIDENCE:
        yield Disc(at, 0.17, HALO)
    if role == Role.SUPPOSED:
        yield Disc(at, 0.14, PAPER, COLOURS[role], 0.025)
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
    yield Disc(at, 0.47, None, FAILURE, 0.07)


def number(at: Point, text: str, size: float) -> Iterator[Graphic]:
    yield Disc(at, 0.21 * size, COLOURS[Role.SUPPOSED], PAPER, 0.02)
    yield Label(at, text, (0.36 if len(text) < 2 else 0.28) * size, PAPER, bold=True)


def letter(at: Point, text: str, size: float) -> Iterator[Graphic]:
    yield Box(at, 0.38 * size, LETTER, INK, 0.02 * size)
    yield Label(at, text, 0.36 * size, INK, bold=True)


def dotted(points: Sequence[Point]) -> Iterator[Disc]:
    for (x, y), (end_x, end_y) in pairwise(points):
        count = max(1, round(dist((x, y), (end_x, end_y)) / 0.17))
        for at in range(count + 1):
            yield Disc((x + (end_x - x) * at / count, y + (end_y - y) * at / count), 0.045, TRAIL)


def crossing(at: Point) -> Box:
    return Box(at, 0.24, TRAIL, PAPER, 0.02)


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


def with_key(drawing: Drawing, roles: Mapping[Role, str], area: str, boxed: str) -> Drawing:
    """With a sample of each named sign underneath."""
    names = [name for name in (*roles.values(), area, boxed) if name]
    if not names:
        return drawing
    shapes, top, pitch = list(drawing.shapes), drawing.height, 1.8
    spots = {name: (1.3 + index * pitch, top + 0.4) for index, name in enumerate(names)}
    shapes += (Label((x, y + 0.65), name, 0.32) for name, (x, y) in spots.items())
    for role, name in roles.items():
        x, y = spots[name]
        shapes.append(line((x - 0.4, y), (x + 0.4, y), role))
    if area:
        shapes.append(Box(spots[area], 0.6, AREA, TRAIL, 0.015, dashed=True))
    if boxed:
        shapes.append(cited(spots[boxed])._replace(side=0.6))
    return replace(drawing, width=max(drawing.width, 0.6 + len(names) * pitch), height=top + 1.4, shapes=shapes)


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
