"""Puzzle sheets to print: the puzzles, then any hints, then any solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ...puzzles.genres import GENRES
from ..draw.fonts import FONT
from ..draw.graphics import Label
from ..draw.qr import qr_drawing
from .book import Book
from .document import one_line
from .paper import font_warnings
from .printable import LONGEST_HEADING, Printable, shortened
from .sheet_page import (
    FOOTER,
    MARGIN,
    SMALLEST_CELL,
    SMALLEST_TO_READ,
    SheetHeader,
    SheetPage,
    SheetPicture,
    numbered,
    pages_for,
)

_KEYS_PER_PAGE = 4


@dataclass(frozen=True)
class Sheet:
    """How to lay puzzles out."""

    per_page: int = 2
    paper: str = "a4"
    title: str = ""
    author: str = ""
    solutions: bool = False
    hints: bool = False
    book: bool = False
    """With front matter, the rules, chapters and compact solutions."""
    sort: bool = False
    """By level, easiest first."""
    font: str = ""
    """The name that `load_font` gave to the user's own."""
    site: str = ""
    """The address at which each puzzle's QR code opens it."""
    grey_blocks: bool = False
    """Whether a cell that only blocks the loop goes without its `?`."""
    notice: str = ""
    """For a book's copyright page."""


def to_sheets(puzzles: Sequence[Printable], sheet: Sheet) -> tuple[bytes, list[str]]:
    """The PDF, and any warnings. The same input gives the same bytes."""
    buffer, name, author = BytesIO(), shortened(sheet.title) or "Loop puzzles", shortened(sheet.author)
    canvas = Canvas(buffer, invariant=True, initialFontName=FONT)
    canvas.setTitle(name)
    canvas.setAuthor(author)
    canvas.setViewerPreference("PrintScaling", "None")
    warnings = font_warnings([name, author, sheet.notice, *(puzzle.puzzle.label for puzzle in puzzles)], sheet.font)
    if any(len(one_line(text)) > LONGEST_HEADING for text in (sheet.title, sheet.author)):
        warnings.append(f"a title or author is cut after {LONGEST_HEADING} characters")
    if sheet.sort:
        puzzles = sorted(puzzles, key=lambda puzzle: (puzzle.rank is None, puzzle.rank or ()))
    if sheet.grey_blocks:
        puzzles = list(map(_with_grey_blocks, puzzles))
    if sheet.site:
        puzzles = [_with_code(puzzle, sheet.site) for puzzle in puzzles]
        uncoded = (number for number, each in enumerate(puzzles, 1) if not each.puzzle.code)
        warnings += (f"puzzle {number}: its link is too long for a QR code" for number in uncoded)
    header = SheetHeader(sheet.paper, name, author, sheet.book, sheet.font)
    if sheet.book:
        book = Book(puzzles, header, sheet.per_page, sheet.hints, by_level=sheet.sort)
        book.draw(canvas, sheet.notice)
        pages = book.puzzle_pages
    else:
        pages = _draw_sheets(canvas, puzzles, header, sheet)
        if any(len(page.items) < sheet.per_page for page in pages[:-1]):
            warnings.append(f"some pages hold fewer than {sheet.per_page} puzzles, to leave room to write in")
    canvas.save()
    return buffer.getvalue(), [*warnings, *_small_cells(pages)]


def _draw_sheets(canvas: Canvas, puzzles: Sequence[Printable], header: SheetHeader, sheet: Sheet) -> list[SheetPage]:
    """Returns the pages that hold the puzzles."""
    pages = list(pages_for(numbered([each.puzzle for each in puzzles]), sheet.per_page, header, SMALLEST_CELL))
    hints = [each.hint for each in puzzles if sheet.hints]
    solutions = [each.solution for each in puzzles if sheet.solutions]
    keys: list[SheetPage] = []
    for name, items in (("hints", hints), ("solutions", solutions)):
        titled = header._replace(title=f"{header.title}: {name}")
        keys += pages_for(numbered(items), _KEYS_PER_PAGE, titled, SMALLEST_TO_READ)
    for number, page in enumerate([*pages, *keys], 1):
        page.draw(canvas)
        if pages[1:] or keys:
            FOOTER.draw(canvas, str(number), page.width / 2, MARGIN / 2, align=0.5)
        canvas.showPage()
    return pages


def _with_code(each: Printable, site: str) -> Printable:
    return each._replace(puzzle=each.puzzle._replace(code=qr_drawing(f"{site}#{each.address}")))


def _with_grey_blocks(each: Printable) -> Printable:
    def plain(picture: SheetPicture) -> SheetPicture:
        shapes = [shape for shape in picture.drawing.shapes if not (isinstance(shape, Label) and shape.text == "?")]
        return picture._replace(drawing=replace(picture.drawing, shapes=shapes))

    if not GENRES[each.genre].blocks("?"):
        return each
    hint, solution = (plain(picture) if picture else None for picture in (each.hint, each.solution))
    return each._replace(puzzle=plain(each.puzzle), hint=hint, solution=solution)


def _small_cells(pages: Sequence[SheetPage]) -> Iterator[str]:
    number = 1
    for page in pages:
        if page.least_cell < SMALLEST_CELL:
            yield f"puzzle {number}: its cells are only {page.least_cell / mm:.1f} mm, even alone on a page"
        number += len(page.items)
