"""A drawing as SVG."""

import re
from html import escape

from .graphics import DASH, GAP, Box, Conclusion, Disc, Drawing, Graphic, Label, Patch, Point, Stroke
from .signs import PAPER

UNIT = 100
"""Of the picture's own coordinates, to a cell."""
_PIXELS = 36


def to_svg(drawing: Drawing, description: str) -> str:
    width, height = _n(drawing.width), _n(drawing.height)
    pixels = _PIXELS * drawing.zoom
    size = f'width="{round(drawing.width * pixels)}" height="{round(drawing.height * pixels)}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {size} role="img" '
        f'aria-label="{escape(description)}" font-family="Helvetica,Arial,sans-serif" text-anchor="middle" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>{elements(drawing)}</svg>'
    )


def elements(drawing: Drawing) -> str:
    return "".join(map(_element, drawing.shapes))


def is_our_svg(text: str) -> bool:
    """A drawing program rewrites the opening, so a picture that someone has edited is theirs."""
    return bool(re.match(r'<svg xmlns="[^"]*" viewBox="[^"]*" width="\d+" height="\d+" role="img" aria-label=', text))


def _n(cells: float) -> str:
    return f"{round(cells * UNIT, 1):g}"


def _path(points: tuple[Point, ...]) -> str:
    return "M" + " ".join(f"{_n(x)} {_n(y)}" for x, y in points)


def _paint(fill: str | None, outline: str | None, width: float, dashed: bool = False) -> str:
    attributes = f' fill="{fill}"' if fill else ""
    if outline:
        attributes += f' stroke="{outline}" stroke-width="{_n(width)}"'
        if dashed:
            attributes += f' stroke-dasharray="{_n(DASH)} {_n(GAP)}" stroke-linecap="butt"'
    return attributes


def _element(shape: Graphic) -> str:
    match shape:
        case Conclusion(shapes):
            return f'<g class="conclusion">{"".join(map(_element, shapes))}</g>'
        case Stroke(points, colour, width, dashed):
            return f'<path d="{_path(points)}"{_paint(None, colour, width, dashed)}/>'
        case Patch(rings, fill):
            return f'<path d="{"Z".join(map(_path, rings))}Z" fill="{fill}" fill-rule="evenodd"/>'
        case Disc((x, y), radius, fill, outline, width):
            return f'<circle cx="{_n(x)}" cy="{_n(y)}" r="{_n(radius)}"{_paint(fill, outline, width)}/>'
        case Box((x, y), side, fill, outline, width, dashed):
            place = f'x="{_n(x - side / 2)}" y="{_n(y - side / 2)}" width="{_n(side)}" height="{_n(side)}"'
            return f"<rect {place}{_paint(fill, outline, width, dashed)}/>"
        case Label((x, y), text, size, colour, bold):
            style = f'font-size="{_n(size)}" fill="{colour}"'
            if bold:
                style += ' font-weight="bold"'
            return f'<text x="{_n(x)}" y="{_n(y + 0.36 * size)}" {style}>{escape(text)}</text>'
