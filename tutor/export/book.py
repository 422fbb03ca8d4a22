"""Puzzles as a book: front matter, each genre's rules, a chapter for each level, and the solutions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ...puzzles.genres import GENRES
from ...rules.wording.words import listing
from ..draw.fonts import FONT
from ..draw.signs import GRID
from .book_front import Contents, TextBlock, draw_contents, draw_copyright, draw_title
from .book_rules import draw_rules
from .lettering import TextStyle
from .paper import PAPERS
from .printable import Printable
from .sheet_page import (
    BOOK_FOOT,
    BOOK_SIDE,
    BOOK_TOP,
    SMALLEST_CELL,
    SMALLEST_TO_READ,
    SheetHeader,
    SheetPage,
    numbered,
    pages_for,
)

_TOWARDS_THE_EDGE = 3 * mm
"""Makes the inner margin 20 mm and the outer 14 mm."""
_HEAD_ABOVE, _RULE_ABOVE = 6.5 * mm, 4.5 * mm
_HINTS_PER_PAGE, _SOLUTIONS_PER_PAGE, _SMALLEST_SOLUTION = 4, 12, 2.6 * mm
_FRONT_PAGES = 3


class _Chapter(NamedTuple):
    name: str
    about: str
    pages: Sequence[SheetPage | Callable[[Canvas, TextBlock], None]]


class Book:
    def __init__(
        self, puzzles: Sequence[Printable], header: SheetHeader, per_page: int, hints: bool, by_level: bool
    ) -> None:
        self._puzzles, self._header = puzzles, header
        genres = [genre for genre in GENRES.values() if any(each.genre == genre.id for each in puzzles)]
        rules = [_Chapter(f"How to solve {genre.name}", "", [partial(draw_rules, genre)]) for genre in genres]
        levels = list(self._levels(per_page, by_level))
        self.puzzle_pages = [page for chapter in levels for page in chapter.pages if isinstance(page, SheetPage)]
        self._chapters = [chapter for chapter in (*rules, *levels, *self._keys(hints)) if chapter.pages]

    def draw(self, canvas: Canvas, notice: str) -> None:
        header, contents, number = self._header, list[Contents](), _FRONT_PAGES + 1
        for chapter in self._chapters:
            contents.append(Contents(chapter.name, chapter.about, number))
            number += len(chapter.pages)
        canvas.setPageSize(PAPERS[header.paper])
        for draw_page in (
            partial(draw_title, header, self._puzzles),
            partial(draw_copyright, header, self._puzzles, notice),
            partial(draw_contents, contents, self._puzzles),
        ):
            draw_page(canvas, self._block(canvas))
            canvas.showPage()
        for chapter in self._chapters:
            canvas.bookmarkPage(key := str(canvas.getPageNumber()))
            canvas.addOutlineEntry(chapter.name, key)
            for page in chapter.pages:
                block = self._block(canvas)
                if isinstance(page, SheetPage):
                    page.draw(canvas, block.left - BOOK_SIDE)
                else:
                    page(canvas, block)
                self._draw_running_head(canvas, block, chapter.name)
                canvas.showPage()

    def _levels(self, per_page: int, by_level: bool) -> Iterator[_Chapter]:
        def name(each: Printable) -> str:
            return "Puzzles" if not by_level else f"Level {each.rank.level}" if each.rank else "Not graded"

        first = 1
        for title, group in groupby(self._puzzles, name):
            puzzles = list(group)
            last = first + len(puzzles) - 1
            span = f"Puzzles {first} to {last}" if last > first else f"Puzzle {first}"
            bands = [str(band) for band in sorted({each.rank.band for each in puzzles if each.rank})]
            items = numbered([each.puzzle._replace(goal="") for each in puzzles], first)  # the rules have their pages
            pages = pages_for(items, per_page, self._header._replace(title=title, author=""), SMALLEST_CELL)
            yield _Chapter(title, f"{span}: {listing(bands)}" if bands else span, list(pages))
            first = last + 1

    def _keys(self, with_hints: bool) -> Iterator[_Chapter]:
        puzzles = self._puzzles
        hints = [each.hint._replace(label=str(n)) for n, each in enumerate(puzzles, 1) if each.hint and with_hints]
        solutions = [each.solution._replace(label=str(n)) for n, each in enumerate(puzzles, 1) if each.solution]
        for name, items, per_page, smallest in (
            ("Hints", hints, _HINTS_PER_PAGE, SMALLEST_TO_READ),
            ("Solutions", solutions, _SOLUTIONS_PER_PAGE, _SMALLEST_SOLUTION),
        ):
            header = self._header._replace(title=name, author="")
            yield _Chapter(name, "", list(pages_for(items, per_page, header, smallest)))

    def _block(self, canvas: Canvas) -> TextBlock:
        """An odd page lies on the right, and so is bound at its left."""
        width, height = PAPERS[self._header.paper]
        left = BOOK_SIDE + (_TOWARDS_THE_EDGE if canvas.getPageNumber() % 2 else -_TOWARDS_THE_EDGE)
        return TextBlock(left, height - BOOK_TOP, width - 2 * BOOK_SIDE, BOOK_FOOT)

    def _draw_running_head(self, canvas: Canvas, block: TextBlock, chapter: str) -> None:
        """The book's title on the left page and the chapter on the right, each with its number at the outer edge."""
        number, style = canvas.getPageNumber(), TextStyle(8.5, (FONT, self._header.font))
        outer, baseline = number % 2, block.top + _HEAD_ABOVE
        head, *rest = style.lines(chapter if outer else self._header.title, 0.8 * block.width)
        style.draw(canvas, f"{head}…" if rest else head, block.left + block.width / 2, baseline, align=0.5)
        style.draw(canvas, str(number), block.left + outer * block.width, baseline, align=outer)
        canvas.setStrokeColor(GRID)
        canvas.setLineWidth(0.4)
        canvas.line(block.left, block.top + _RULE_ABOVE, block.left + block.width, block.top + _RULE_ABOVE)
