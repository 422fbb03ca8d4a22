"""One page of a sheet: where its pictures, labels and headings go."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth  # pyright: ignore[reportUnknownVariableType]
from reportlab.pdfgen.canvas import Canvas

from ..draw.fonts import BOLD, FONT
from ..draw.graphics import Drawing
from ..draw.pdf import paint
from .paper import PAPERS, drawable

MARGIN = 14 * mm
_UNDER_HEADER, _GAP, _LARGEST_CELL = 6 * mm, 8 * mm, 22 * mm
_CELLS_APART = 1.6
"""Any closer, and two fields of dots side by side read as one."""
_TITLE_SIZE, _AUTHOR_SIZE, _LEADING = 16, 10, 1.25
_TEXT_SIZE, _TEXT_LINE, _FOOTER_SIZE, _FOOTER_LINE = 9.5, 12, 8.5, 11
_UPRIGHT_BONUS = 1.15
"""A sideways page must be clearly better."""


class SheetPicture(NamedTuple):
    """One picture on a page, over its label."""

    drawing: Drawing
    label: str
    text: str = ""
    goal: str = ""
    """For the foot of the page."""


class SheetHeader(NamedTuple):
    """What a run of pages shares."""

    paper: str
    title: str
    author: str
    upright: bool = False
    """Whether no page may turn sideways, as in a book."""


class SheetPage(NamedTuple):
    """Items in a grid of equal slots, filled row by row."""

    items: Sequence[SheetPicture]
    header: SheetHeader
    width: float
    height: float
    columns: int
    rows: int

    @classmethod
    def best(cls, items: Sequence[SheetPicture], slots: int, header: SheetHeader) -> "SheetPage":
        """The grid, and the way round of the paper, that give the largest cells."""
        grids = [(columns, ceil(slots / columns)) for columns in range(1, slots + 1)]
        sizes = [PAPERS[header.paper]] if header.upright else [PAPERS[header.paper], PAPERS[header.paper][::-1]]
        pages = (cls(items, header, size[0], size[1], *grid) for size, grid in product(sizes, grids))
        return max(pages, key=lambda page: page.least_cell * (_UPRIGHT_BONUS if page.height > page.width else 1))

    @property
    def least_cell(self) -> float:
        return min(map(self._cell, self.items))

    def draw(self, canvas: Canvas, numbered: bool = False) -> None:
        canvas.setPageSize((self.width, self.height))
        top = self.height - MARGIN
        for line, font, size in self._header:
            canvas.setFont(font, size)
            canvas.drawString(MARGIN, top - size, line)
            top -= size * _LEADING
        width, height = self._slot
        for index, item in enumerate(self.items):
            row, column = divmod(index, self.columns)
            middle = MARGIN + column * (width + _GAP) + width / 2
            self._draw_item(canvas, item, middle, top - _UNDER_HEADER - row * (height + _GAP))
        canvas.setFont(FONT, _FOOTER_SIZE)
        for index, line in enumerate(reversed(self._footer)):
            canvas.drawString(MARGIN, MARGIN + 2 + _FOOTER_LINE * index, line)
        if numbered:
            canvas.drawCentredString(self.width / 2, MARGIN / 2, str(canvas.getPageNumber()))
        canvas.showPage()

    def _draw_item(self, canvas: Canvas, item: SheetPicture, middle: float, top: float) -> None:
        cell = self._cell(item)
        paint(canvas, item.drawing, middle - item.drawing.width * cell / 2, top, cell)
        for index, (line, font) in enumerate(self._caption(item), 1):
            canvas.setFont(font, _TEXT_SIZE)
            canvas.drawCentredString(middle, top - item.drawing.height * cell - index * _TEXT_LINE, line)

    @property
    def _inner_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def _header(self) -> list[tuple[str, str, int]]:
        """Each line, with its font and size."""
        parts = (self.header.title, BOLD, _TITLE_SIZE), (self.header.author, FONT, _AUTHOR_SIZE)
        width = self._inner_width
        return [(line, font, size) for text, font, size in parts for line in lines_of(text, font, size, width)]

    @property
    def _footer(self) -> list[str]:
        goals = dict.fromkeys(item.goal for item in self.items)
        return [line for goal in goals for line in lines_of(goal, FONT, _FOOTER_SIZE, self._inner_width)]

    @property
    def _slot(self) -> tuple[float, float]:
        header = sum(size * _LEADING for _, _, size in self._header) + _UNDER_HEADER
        height = self.height - 2 * MARGIN - header - _FOOTER_LINE * len(self._footer)
        return (self._inner_width + _GAP) / self.columns - _GAP, (height + _GAP / 2) / self.rows - _GAP

    def _caption(self, item: SheetPicture) -> list[tuple[str, str]]:
        """Each line, and its font."""
        parts = (item.label, BOLD if item.text else FONT), (item.text, FONT)
        return [(line, font) for text, font in parts for line in lines_of(text, font, _TEXT_SIZE, self._slot[0])]

    def _cell(self, item: SheetPicture) -> float:
        width, height = self._slot
        room = height - _TEXT_LINE * len(self._caption(item))
        if self.columns > 1:
            width = min(width, (width + _GAP) * item.drawing.width / (item.drawing.width + _CELLS_APART))
        return min(_LARGEST_CELL, width / item.drawing.width, room / item.drawing.height)


def lines_of(text: str, font: str, size: float, width: float) -> list[str]:
    """Unlike ReportLab's own wrapping, this breaks a word that is wider than a line."""
    lines: list[str] = []
    for word in drawable(text).split():
        if lines and stringWidth(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if stringWidth(lines[-1] + letter, font, size) > width:
                lines.append("")
            lines[-1] += letter
    return lines
