"""A drawing as a PNG."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from math import dist

from PIL import Image, ImageDraw, ImageFont

from .graphics import DASH, GAP, Box, Disc, Drawing, Label, Patch, Point, Stroke
from .signs import PAPER

_CELL, _LONGEST_SIDE = 64, 4000
"""In pixels. A large board gets smaller cells."""
_FINER = 2
"""Pillow does not smooth its edges, so it draws larger and is scaled down."""


def to_png(drawing: Drawing) -> bytes:
    cell = min(_CELL, int(_LONGEST_SIDE / max(drawing.width, drawing.height)))
    size = round(drawing.width * cell), round(drawing.height * cell)
    image = Image.new("RGB", (size[0] * _FINER, size[1] * _FINER), PAPER)
    pen = _RasterPen(ImageDraw.Draw(image), cell * _FINER)
    for shape in drawing.plain_shapes:
        match shape:
            case Stroke():
                pen.stroke(shape)
            case Disc():
                pen.disc(shape)
            case Box():
                pen.box(shape)
            case Patch():
                pen.patch(shape)
            case Label():
                pen.label(shape)
            case _:
                pass
    buffer = BytesIO()
    image.reduce(_FINER).save(buffer, "PNG")
    return buffer.getvalue()


class _RasterPen:
    def __init__(self, draw: ImageDraw.ImageDraw, cell: int) -> None:
        self._draw, self._cell = draw, cell

    def stroke(self, stroke: Stroke) -> None:
        for a, b in pairwise(stroke.points):
            for start, end in _dashes(a, b) if stroke.dashed else [(a, b)]:
                self._draw.line([*self._at(start), *self._at(end)], stroke.colour, self._thickness(stroke.width))
        if not stroke.dashed:
            for point in stroke.points:
                self.disc(Disc(point, stroke.width / 2, stroke.colour))

    def disc(self, disc: Disc) -> None:
        (x, y), reach = disc.centre, disc.radius + (disc.width / 2 if disc.outline else 0)
        bounds = *self._at((x - reach, y - reach)), *self._at((x + reach, y + reach))
        self._draw.ellipse(bounds, disc.fill, disc.outline, self._thickness(disc.width))

    def box(self, box: Box) -> None:
        (x, y), half = box.centre, box.side / 2
        corners = (x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)
        if box.fill:
            self._draw.rectangle((*self._at(corners[0]), *self._at(corners[2])), box.fill)
        if box.outline:
            self.stroke(Stroke((*corners, corners[0]), box.outline, box.width, box.dashed))

    def patch(self, patch: Patch) -> None:
        """Pillow takes one ring, so each is joined to the first by a path there and back."""
        start = patch.rings[0][0]
        points = [point for ring in patch.rings for point in (*ring, ring[0], start)]
        self._draw.polygon(list(map(self._at, points)), patch.fill)

    def label(self, label: Label) -> None:
        (x, y), font = label.centre, _font(label.bold, max(1, round(label.size * self._cell)))
        self._draw.text(self._at((x, y + 0.33 * label.size)), label.text, label.colour, font, anchor="ms")

    def _at(self, point: Point) -> Point:
        return point[0] * self._cell, point[1] * self._cell

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self._cell))


def _dashes(a: Point, b: Point) -> list[tuple[Point, Point]]:
    length = dist(a, b)

    def along(distance: float) -> Point:
        share = min(1, distance / length)
        return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share

    starts = (index * (DASH + GAP) for index in range(int(length / (DASH + GAP)) + 1))
    return [(along(start), along(start + DASH)) for start in starts if start < length]


@cache
def _font(bold: bool, size: int) -> ImageFont.FreeTypeFont:
    file = files("font_source_sans_pro") / "files" / f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(BytesIO(file.read_bytes()), size)
