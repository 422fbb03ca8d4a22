"""Drawing a board in a `Look`, with OpenCV. The tests draw their pictures with this too."""

from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

import cv2
import numpy as np
from looks import WHITE, Colour, Look, any_colour, mixed
from PIL import Image, ImageDraw, ImageFont

Cell = tuple[int, int]
"""From 0."""
Side = tuple[int, int, str]
"""A cell, and "right" or "below". The top and left sides belong to cells in row or column -1."""
Point = tuple[float, float]
_SHIFT = 4
_WAYS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


@dataclass
class Contents:
    genre: str
    rows: int
    cols: int
    clues: dict[Cell, str] = field(default_factory=dict)
    lines: set[Side] = field(default_factory=set)
    crosses: set[Side] = field(default_factory=set)
    shaded: set[Cell] = field(default_factory=set)
    dots: set[Cell] = field(default_factory=set)

    @property
    def sides(self) -> list[Side]:
        """Those that a line can lie along, or cross."""
        outer = int(self.genre == "slitherlink")
        rights = [(r, c, "right") for r in range(self.rows) for c in range(-outer, self.cols - 1 + outer)]
        return rights + [(r, c, "below") for r in range(-outer, self.rows - 1 + outer) for c in range(self.cols)]


@cache
def glyph(font: str, text: str) -> np.ndarray:
    """A mask that is just as high as the text."""
    image = Image.new("L", (64 * len(text) + 40, 120))
    ImageDraw.Draw(image).text((20, 10), text, 255, ImageFont.truetype(font, 64))
    return np.asarray(image.crop(image.getbbox()))


class Painter:
    """The board's top left corner is `border` cells from that of the image."""

    def __init__(self, contents: Contents, look: Look, rng: Random, cell: int, border: float) -> None:
        self.contents, self.look, self.rng, self.cell, self.border = contents, look, rng, cell, border
        height, width = (round((count + 2 * border) * cell) for count in (contents.rows, contents.cols))
        self.image = np.empty((height, width, 3), np.uint8)

    def paint(self, backdrop: np.ndarray | None = None) -> np.ndarray:
        look, contents = self.look, self.contents
        self._box((-99, -99), (199, 199), look.surround)
        if backdrop is not None:
            self.image = cv2.resize(backdrop, self.image.shape[1::-1])
        self._box((-look.margin, -look.margin), (contents.cols + look.margin, contents.rows + look.margin), look.paper)
        self._grounds()
        self._grid()
        if not look.lines_on_top:
            self._marks()
        for cell, token in contents.clues.items():
            self._clue(cell, token)
        if look.lines_on_top:
            self._marks()
        self._dots()
        self._surroundings()
        return self.image

    def _at(self, point: Point) -> tuple[int, int]:
        x, y = ((self.border + value) * self.cell - 0.5 for value in point)
        return round(x * 2**_SHIFT), round(y * 2**_SHIFT)

    def _polygon(self, points: list[Point], colour: Colour) -> None:
        cv2.fillConvexPoly(self.image, np.array([self._at(p) for p in points], np.int32), colour, cv2.LINE_AA, _SHIFT)

    def _box(self, a: Point, b: Point, colour: Colour) -> None:
        (left, top), (right, bottom) = ([max(0, round((self.border + v) * self.cell)) for v in p] for p in (a, b))
        area = self.image[top : max(bottom, top + 1), left : max(right, left + 1)]
        if area.size:
            cv2.rectangle(area, (0, 0), area.shape[1::-1], colour, -1)

    def _stroke(self, a: Point, b: Point, width: float, colour: Colour) -> None:
        if a[0] == b[0] or a[1] == b[1]:
            (left, right), (top, bottom), half = sorted((a[0], b[0])), sorted((a[1], b[1])), width / 2
            self._box((left - half, top - half), (right + half, bottom + half), colour)
        else:
            cv2.line(
                self.image, self._at(a), self._at(b), colour, max(1, round(width * self.cell)), cv2.LINE_AA, _SHIFT
            )

    def _disc(self, at: Point, radius: float, colour: Colour) -> None:
        cv2.circle(self.image, self._at(at), round(radius * self.cell * 2**_SHIFT), colour, -1, cv2.LINE_AA, _SHIFT)

    def _text(self, at: Point, text: str, height: float, colour: Colour, widest: float = 0.85) -> None:
        mask = glyph(self.look.font, text)
        high = max(3, round(height * self.cell))
        wide = max(1, min(round(mask.shape[1] * high / mask.shape[0]), round(widest * self.cell)))
        left, top = (round((self.border + v) * self.cell - size / 2) for v, size in zip(at, (wide, high), strict=True))
        area = self.image[max(top, 0) : top + high, max(left, 0) : left + wide]
        if area.shape[:2] == (high, wide):
            alpha = cv2.resize(mask, (wide, high), interpolation=cv2.INTER_AREA)[..., None] / np.float32(255)
            area[:] = area + (np.array(colour, np.float32) - area) * alpha

    def _ends(self, side: Side, along: bool) -> tuple[Point, Point]:
        r, c, which = side
        if along:
            return ((c + 1, r) if which == "right" else (c, r + 1)), (c + 1, r + 1)
        return (c + 0.5, r + 0.5), ((c + 1.5, r + 0.5) if which == "right" else (c + 0.5, r + 1.5))

    def _grounds(self) -> None:
        look, contents, rng = self.look, self.contents, self.rng
        for r in range(contents.rows):
            for c in range(contents.cols):
                inset, colour = look.tiles, rng.choice([*look.tints, None])
                if (r, c) in contents.shaded:
                    inset, colour = max(look.tiles, look.shade_inset), look.shade
                elif contents.genre == "yajilin":
                    colour = look.clue_ground if (r, c) in contents.clues else None
                if look.tiles:
                    self._tile(r, c, inset, colour or look.tile_colour or look.paper)
                elif colour:
                    self._box((c + inset, r + inset), (c + 1 - inset, r + 1 - inset), colour)
        if rng.random() < 0.1:  # a cursor
            r, c, inset = rng.randrange(contents.rows), rng.randrange(contents.cols), rng.uniform(0.05, 0.15)
            if (r, c) not in contents.shaded:
                self._box((c + inset, r + inset), (c + 1 - inset, r + 1 - inset), any_colour(rng, 170))

    def _tile(self, r: int, c: int, inset: float, colour: Colour) -> None:
        look = self.look
        if not look.tile_colour:
            self._box((c, r), (c + 1, r + 1), mixed(look.paper, look.grid_colour, 0.5))
        for edge, fill in ((inset, look.grid_colour), (inset + look.tile_rim, colour))[not look.tile_rim :]:
            bend = edge + look.tile_corner
            self._box((c + edge, r + bend), (c + 1 - edge, r + 1 - bend), fill)
            self._box((c + bend, r + edge), (c + 1 - bend, r + 1 - edge), fill)
            for x, y in product((bend, 1 - bend), repeat=2) if look.tile_corner else ():
                self._disc((c + x, r + y), look.tile_corner - 0.6 / self.cell, fill)

    def _grid(self) -> None:
        look, contents = self.look, self.contents
        every_side = Contents("masyu" if look.on_points else "slitherlink", contents.rows, contents.cols).sides * bool(
            look.grid
        )
        for side in every_side:
            (x, y), (end_x, end_y) = self._ends(side, along=not look.on_points)
            colour, pieces = look.grid_colour, look.dashes or 1
            if look.erases is not None and side in contents.crosses:
                colour = mixed(look.paper, look.ink, look.erases * 0.4)
            for piece in range(pieces if look.erases != 0 or side not in contents.crosses else 0):
                first, last = (piece + look.dash[0]) / pieces, (piece + sum(look.dash)) / pieces
                a, b = ((x + (end_x - x) * t, y + (end_y - y) * t) for t in ((first, last) if look.dashes else (0, 1)))
                self._stroke(a, b, look.grid, colour)
        corners = (0, 0), (contents.cols, 0), (contents.cols, contents.rows), (0, contents.rows)
        for index in range(4 if look.frame else 0):
            self._stroke(corners[index - 1], corners[index], look.frame, look.ink)
        for r, c in product(range(contents.rows), range(contents.cols)) if look.on_points and look.dot else ():
            self._disc(
                (c + 0.5, r + 0.5), min(look.dot, 0.12), look.dot_colour if look.dot < 0.08 else look.grid_colour
            )
        for r, c in contents.clues if look.clue_box and contents.genre == "yajilin" else ():
            box = (c, r), (c + 1, r), (c + 1, r + 1), (c, r + 1)
            for index in range(4):
                self._stroke(box[index - 1], box[index], look.clue_box, look.ink)

    def _dots(self) -> None:
        look, size = self.look, self.look.dot
        for y in range(self.contents.rows + 1 if size and not look.on_points else 0):
            for x in range(self.contents.cols + 1):
                if look.square_dots:
                    self._box((x - size, y - size), (x + size, y + size), look.dot_colour)
                else:
                    self._disc((x, y), size, look.dot_colour)

    def _marks(self) -> None:
        look, contents, rng = self.look, self.contents, self.rng
        for side in sorted(contents.lines):
            (x, y), (end_x, end_y) = self._ends(side, along=contents.genre == "slitherlink")
            a, b = ((x + (end_x - x) * t, y + (end_y - y) * t) for t in (look.line_gap, 1 - look.line_gap))
            if look.wobble:
                a, b = ((p[0] + rng.gauss(0, look.wobble / 2), p[1] + rng.gauss(0, look.wobble / 2)) for p in (a, b))
            colour = any_colour(rng, 0, 200) if look.many_colours and look.grid < 0.04 else look.line_colour
            self._stroke(a, b, min(look.line, 0.08) if look.wobble else look.line, colour)
            if look.line_core and not look.wobble:
                self._stroke(a, b, look.line / 2, look.line_core)
        for side in sorted(contents.crosses) if look.erases is None else []:
            (x, y), (end_x, end_y), arm = *self._ends(side, along=True), look.cross
            x, y = (x + end_x) / 2, (y + end_y) / 2
            for slope in (arm, -arm):
                self._stroke((x - arm, y - slope), (x + arm, y + slope), look.cross_width, look.cross_colour)
        for r, c in sorted(contents.dots):
            self._disc((c + 0.5, r + 0.5), look.clear_size, look.clear_colour)

    def _clue(self, cell: Cell, token: str) -> None:
        look, rng, (r, c) = self.look, self.rng, cell
        at = c + 0.5, r + 0.5
        if token in ("w", "b"):
            self._pearl(at, token)
            return
        is_on_dark = self.contents.genre == "yajilin" and look.clue_ground and sum(look.clue_ground) < 331
        colour = WHITE if is_on_dark else look.text
        if look.fades_clues and not is_on_dark and rng.random() < 0.4:
            colour = rng.choice([mixed(colour, look.paper, rng.uniform(0.4, 0.68))] * 4 + [(220, 0, 0)])
        at = at[0] + rng.uniform(-0.025, 0.025), at[1] + rng.uniform(-0.04, 0.04)
        if token[-1] in _WAYS:
            self._arrow_clue(at, token[:-1], token[-1], colour)
        else:
            self._text(at, token, look.text_size, colour)

    def _pearl(self, at: Point, token: str) -> None:
        look = self.look
        fill, radius = look.pearl_white if token == "w" else look.pearl_fill, look.pearl - look.pearl_rim
        if look.pearl_rim:
            self._disc(at, look.pearl, look.ink if token == "w" or look.ink == WHITE else fill)
        for step in range(5 if look.shine else 1):  # a highlight, up and to the left
            shift, shadow = radius * 0.09 * step, 0.25 * (1 - step / 4) * look.shine
            colour = mixed(fill, (0, 0, 0), shadow) if token == "w" else mixed(fill, WHITE, 0.03 * step**2)
            self._disc((at[0] - shift, at[1] - shift), radius * (1 - 0.2 * step), colour)

    def _arrow_clue(self, at: Point, count: str, heading: str, colour: Colour) -> None:
        look, (x, y), (right, down) = self.look, at, _WAYS[heading]
        length, width, head, spread = look.arrow
        gap = 0.23 + 0.1 * (length - 0.42) / 0.4 + 0.02
        if look.leading_arrows:
            self._text((x - 0.08 * right, y - 0.08 * down), count, min(look.text_size, 0.46), colour, 0.45)
            x, y, length, head, spread = x + 0.32 * right, y + 0.32 * down, 0.14 + 0.1 * length, 0.16, spread + 0.04
        elif down or look.inline_arrows:
            side = -1 if look.arrow_before[0] else 1
            shift = 0.2 if right else 0.08 + spread / 2
            self._text(
                (x - side * shift, y),
                count,
                look.text_size * (0.85 if count[1:] else 1),
                colour,
                0.4 if right else 0.55,
            )
            x, length = x + side * (0.22 if right else gap), 0.36 if right else length
        else:
            side = -1 if look.arrow_before[1] else 1
            self._text((x, y - side * (0.06 + spread / 2)), count, min(look.text_size, 0.56), colour)
            y += side * gap
        tip = x + right * length / 2, y + down * length / 2
        neck = tip[0] - right * head, tip[1] - down * head
        barbs = [(neck[0] + sign * down * spread, neck[1] + sign * right * spread) for sign in (1, -1)]
        self._stroke(
            (2 * x - tip[0], 2 * y - tip[1]), tip if look.open_head else neck, min(width, spread * 0.6), colour
        )
        if look.open_head:
            for barb in barbs:
                self._stroke(barb, tip, min(width, 0.04), colour)
        else:
            self._polygon([tip, *barbs], colour)

    def _surroundings(self) -> None:
        look, rng, rows, cols = self.look, self.rng, self.contents.rows, self.contents.cols
        if look.labels:
            away, size = rng.uniform(0.35, 0.7), rng.uniform(0.2, 0.45)
            for c in range(cols):
                self._text((c + 0.5, -away), str(c + 1), size, look.text)
            for r in range(rows):
                self._text((-away, r + 0.5), str(r + 1), size, look.text)
        elif rng.random() < 0.3:
            words = rng.choice(("Puzzle 12", "Slitherlink 10x10", "No. 3 Easy", "Undo  Redo", "0:31"))
            y = rng.choice((-rng.uniform(0.5, 0.9), rows + rng.uniform(0.5, 0.9)))
            self._text((rng.uniform(1, cols - 1), y), words, rng.uniform(0.25, 0.5), look.ink, widest=3)
        if rng.random() < 0.2:
            away = look.margin + rng.choice((0, 0.1))
            corners = (-away, -away), (cols + away, -away), (cols + away, rows + away), (-away, rows + away)
            for index in range(4):
                self._stroke(corners[index - 1], corners[index], 0.01 + look.cross_width / 2, look.ink)
