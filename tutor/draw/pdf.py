"""A drawing on a PDF page."""

from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from .fonts import BOLD, FONT
from .graphics import DASH, GAP, Box, Disc, Drawing, Label, Patch, Point, Stroke

_CELL = 10 * mm


def paint(canvas: Canvas, drawing: Drawing, left: float, top: float, cell: float) -> None:
    """`cell` is the side of a cell in points."""
    canvas.saveState()
    canvas.translate(left, top)
    canvas.scale(cell, cell)
    canvas.setLineJoin(1)

    def ink(fill: str | None, outline: str | None, width: float, dashed: bool = False) -> dict[str, int]:
        if fill:
            canvas.setFillColor(fill)
        if outline:
            canvas.setStrokeColor(outline)
            canvas.setLineWidth(width)
            canvas.setLineCap(0 if dashed else 1)
            canvas.setDash([DASH, GAP] if dashed else [])
        return {"stroke": bool(outline), "fill": bool(fill)}

    for shape in drawing.plain_shapes:
        match shape:
            case Stroke(points, colour, width, dashed):
                canvas.drawPath(_path(canvas, points), **ink(None, colour, width, dashed))
            case Patch(rings, fill):
                canvas.drawPath(_path(canvas, *rings), **ink(fill, None, 0))
            case Disc((x, y), radius, fill, outline, width):
                canvas.circle(x, -y, radius, **ink(fill, outline, width))
            case Box((x, y), side, fill, outline, width, dashed):
                canvas.rect(x - side / 2, -y - side / 2, side, side, **ink(fill, outline, width, dashed))
            case Label((x, y), text, size, colour, bold):
                canvas.saveState()  # some viewers space letters badly at sizes below one point
                canvas.scale(1 / cell, 1 / cell)
                canvas.setFillColor(colour)
                canvas.setFont(BOLD if bold else FONT, size * cell)
                canvas.drawCentredString(x * cell, -(y + 0.33 * size) * cell, text)
                canvas.restoreState()
            case _:
                pass
    canvas.restoreState()


def _path(canvas: Canvas, *runs: tuple[Point, ...]) -> PDFPathObject:
    path = canvas.beginPath()
    for (x, y), *rest in runs:
        path.moveTo(x, -y)
        for x, y in rest:
            path.lineTo(x, -y)
    return path


def picture_pdf(drawing: Drawing, title: str) -> bytes:
    """One page, just the size of the drawing."""
    buffer = BytesIO()
    canvas = Canvas(buffer, (drawing.width * _CELL, drawing.height * _CELL), invariant=True, initialFontName=FONT)
    canvas.setTitle(title)
    paint(canvas, drawing, 0, drawing.height * _CELL, _CELL)
    canvas.save()
    return buffer.getvalue()
