"""A link as a QR code."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from .graphics import Drawing, Patch, Point, moved

MODULE_MM = 0.4
"""The side of one of its squares on paper."""
QUIET = 4
"""The squares of blank paper that it needs all round."""
_LONGEST, _COLUMN_MM = 2900, 89


def qr_drawing(link: str, module: float = 1) -> Drawing | None:
    """Without its blank surround. None if the link is too long for a code."""
    from reportlab.graphics.barcode import qrencoder  # slow to import

    if len(link.encode()) > _LONGEST:
        return None
    encoder: Any = qrencoder
    code = encoder.QRCode(None, encoder.QRErrorCorrectLevel.L)
    code.addData(link)
    code.make()
    runs: list[tuple[Point, ...]] = []
    for y, row in enumerate(code.modules):
        x = 0
        for is_dark, run in groupby(map(bool, row)):
            start, x = x, x + len(list(run))
            if is_dark:
                corners = (start, y), (x, y), (x, y + 1), (start, y + 1)
                runs.append(tuple((a * module, b * module) for a, b in corners))
    side = len(code.modules) * module
    return Drawing(side, side, [Patch(tuple(runs), "#000000")])


def with_code(drawing: Drawing, link: str, cell_mm: float) -> Drawing:
    """With the code beside it if that fits a column of a page, and else underneath."""
    if not (code := qr_drawing(link, module := MODULE_MM / cell_mm)):
        return drawing
    quiet = QUIET * module
    if (drawing.width + code.width + quiet) * cell_mm <= _COLUMN_MM:
        left, top = drawing.width, max(quiet, drawing.height - code.height - 2 * quiet)
    else:
        left, top = max(quiet, (drawing.width - code.width) / 2), drawing.height
    width, height = max(drawing.width, left + code.width + quiet), max(drawing.height, top + code.height + quiet)
    shapes = [*drawing.shapes, *(moved(shape, left, top) for shape in code.shapes)]
    return replace(drawing, width=width, height=height, shapes=shapes)
