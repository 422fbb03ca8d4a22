"""One page of a sheet or a book: where its pictures, labels and headings go."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ..draw.fonts import BOLD, FONT
from ..draw.graphics import Drawing
from ..draw.pdf import paint
from ..draw.qr import MODULE_MM, QUIET
from .lettering import TextStyle
from .paper import PAPERS

MARGIN = 14 * mm
BOOK_SIDE, BOOK_TOP, BOOK_FOOT = 17 * mm, 21 * mm, 17 * mm
"""The side is the mean of the inner margin and the outer."""
SMALLEST_CELL, SMALLEST_TO_READ = 6 * mm, 4 * mm
FOOTER = TextStyle(8.5, (FONT,))
_UNDER_HEADER, _GAP, _LARGEST_CELL = 6 * mm, 8 * mm, 22 * mm
_MODULE, _TEXT_LINE = MODULE_MM * mm, 12
_CELLS_APART = 1.6
"""Any closer, and two fields of dots side by side read as one."""
_UPRIGHT_BONUS = 1.15
"""A sideways page must be clearly better."""


class SheetPicture(NamedTuple):
    """One picture on a page, over its label."""

    drawing: Drawing
    label: str
    text: str = ""
    goal: str = ""
    """For the foot of the page."""
    code: Drawing | None = None
    """A QR code, to go beside it or under it."""


class SheetHeader(NamedTuple):
    """What a run of pages shares."""

    paper: str
    title: str
    author: str
    in_book: bool = False
    """Then no page turns sideways, the margins are a book's, and the pictures spread over the page."""
    font: str = ""
    """The user's own, if any."""


class _Fit(NamedTuple):
    cell: float
    beside: float = 0
    under: float = 0
    """The room that a QR code takes, in one of the two places."""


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
        sizes = [PAPERS[header.paper]] if header.in_book else [PAPERS[header.paper], PAPERS[header.paper][::-1]]
        pages = (cls(items, header, size[0], size[1], *grid) for size, grid in product(sizes, grids))
        return max(pages, key=lambda page: page.least_cell * (_UPRIGHT_BONUS if page.height > page.width else 1))

    @property
    def least_cell(self) -> float:
        return min(self._fit(item).cell for item in self.items)

    def draw(self, canvas: Canvas, shift: float = 0) -> None:
        """`shift` moves it all to the right, away from a binding."""
        canvas.setPageSize((self.width, self.height))
        side, above, _ = self._margins
        left, top, in_book = side + shift, self.height - above, self.header.in_book
        for text, style in self._headings:
            top = style.paragraph(canvas, text, left, top, self._inner_width)
        top, (width, height) = self.height - above - self._heading_height, self._slot
        for index, item in enumerate(self.items):
            row, column = divmod(index, self.columns)
            missing = max(0, (row + 1) * self.columns - len(self.items)) if in_book else 0
            middle = left + (column + missing / 2) * (width + _GAP) + width / 2
            self._draw_item(canvas, item, middle, top - row * (height + _GAP))
        for index, line in enumerate(reversed(self._footer)):
            FOOTER.draw(canvas, line, left, MARGIN + 2 + FOOTER.leading * index)

    def _draw_item(self, canvas: Canvas, item: SheetPicture, middle: float, top: float) -> None:
        (cell, beside, under), caption = self._fit(item), self._caption(item)
        wide, tall = item.drawing.width * cell, item.drawing.height * cell
        if self.header.in_book and not item.text:
            top -= (self._slot[1] - tall - under - _TEXT_LINE * len(caption)) / 2
        widest = max(self._fit(each).beside for each in self.items)  # so that the boards of a page line up
        centre = middle - (min(widest, self._slot[0] - wide) / 2 if beside else 0)
        paint(canvas, item.drawing, centre - wide / 2, top, cell)
        for index, (line, style) in enumerate(caption, 1):
            x = max(centre, middle - (self._slot[0] - style.width(line)) / 2)
            style.draw(canvas, line, x, top - tall - index * _TEXT_LINE, align=0.5)
        if code := item.code:
            side = code.width * _MODULE
            if beside:
                paint(canvas, code, centre + wide / 2 + beside - side, top - tall + side + 0.15 * cell, _MODULE)
            else:
                paint(canvas, code, middle - side / 2, top - tall - len(caption) * _TEXT_LINE - under + side, _MODULE)

    @property
    def _margins(self) -> tuple[float, float, float]:
        """At the sides, the top and the foot."""
        return (BOOK_SIDE, BOOK_TOP, BOOK_FOOT) if self.header.in_book else (MARGIN, MARGIN, MARGIN)

    @property
    def _inner_width(self) -> float:
        return self.width - 2 * self._margins[0]

    @property
    def _headings(self) -> list[tuple[str, TextStyle]]:
        header = self.header
        own = "" if header.in_book else header.font  # a book's headings are not the user's words
        return [(header.title, TextStyle(16, (own, BOLD))), (header.author, TextStyle(10, (own, FONT)))]

    @property
    def _heading_height(self) -> float:
        height = sum(len(style.lines(text, self._inner_width)) * style.leading for text, style in self._headings)
        return height and height + _UNDER_HEADER / (2 if self.header.in_book else 1)

    @property
    def _footer(self) -> list[str]:
        goals = dict.fromkeys(item.goal for item in self.items)
        return [line for goal in goals for line in FOOTER.lines(goal, self._inner_width)]

    @property
    def _slot(self) -> tuple[float, float]:
        _, above, below = self._margins
        height = self.height - above - below - self._heading_height - FOOTER.leading * len(self._footer)
        last_gap = _GAP if self.header.in_book else _GAP / 2
        return (self._inner_width + _GAP) / self.columns - _GAP, (height + last_gap) / self.rows - _GAP

    def _caption(self, item: SheetPicture) -> list[tuple[str, TextStyle]]:
        parts = (item.label, BOLD if item.text else FONT), (item.text, FONT)
        styled, width = ((text, TextStyle(9.5, (font, self.header.font))) for text, font in parts), self._slot[0]
        return [(line, style) for text, style in styled for line in style.lines(text, width)]

    def _fit(self, item: SheetPicture) -> _Fit:
        (width, height), drawing = self._slot, item.drawing
        height -= _TEXT_LINE * len(self._caption(item))
        most = _LARGEST_CELL
        if self.columns > 1:
            most = min(most, (width + _GAP) / (drawing.width + _CELLS_APART))
        code = (item.code.width + 2 * QUIET) * _MODULE if item.code else 0
        fits = (
            _Fit(min(most, (width - beside) / drawing.width, (height - under) / drawing.height), beside, under)
            for beside, under in ((code, 0), (0, code))
        )
        return max(fits, key=lambda fit: fit.cell)


def pages_for(
    items: Sequence[SheetPicture], per_page: int, header: SheetHeader, smallest: float
) -> Iterator[SheetPage]:
    """A page takes fewer items where its cells would be under `smallest`.

    A book's pages share the items evenly and leave no slot empty, and only the first has the heading.
    """
    while items:
        most = len(items) // ceil(len(items) / per_page) if header.in_book else per_page
        for slots in range(most, 0, -1):
            page = SheetPage.best(items[:slots], slots, header)
            if page.least_cell >= smallest or slots == 1:
                yield page
                items = items[slots:]
                break
        if header.in_book:
            header = header._replace(title="", author="")


def numbered(items: Sequence[SheetPicture | None], first: int = 1) -> list[SheetPicture]:
    """A missing item keeps its number, so that hints and solutions match their puzzles."""
    return [item._replace(label=f"{number}. {item.label}") for number, item in enumerate(items, first) if item]
