"""Puzzle sheets to print: the puzzles, then any hints, then any solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from .book import draw_title_page, rules_pages
from .document import one_line
from .paper import font_warnings
from .printable import LONGEST_HEADING, Printable, shortened
from .sheet_page import SheetHeader, SheetPage, SheetPicture

SMALLEST_CELL, _SMALLEST_TO_READ = 6 * mm, 4 * mm
_KEYS_PER_PAGE, _SOLUTIONS_IN_A_BOOK, _SMALLEST_SOLUTION = 4, 12, 2.6 * mm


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
    """With a title page, the rules, and compact solutions."""
    sort: bool = False
    """By score, easiest first."""


def to_sheets(puzzles: Sequence[Printable], sheet: Sheet) -> tuple[bytes, list[str]]:
    """The PDF, and any warnings. The same input gives the same bytes."""
    buffer, name, author = BytesIO(), shortened(sheet.title) or "Loop puzzles", shortened(sheet.author)
    canvas = Canvas(buffer, invariant=True)
    canvas.setTitle(name)
    canvas.setAuthor(author)
    canvas.setViewerPreference("PrintScaling", "None")
    warnings = font_warnings([name, author, *(puzzle.puzzle.label for puzzle in puzzles)])
    if any(len(one_line(text)) > LONGEST_HEADING for text in (sheet.title, sheet.author)):
        warnings.append(f"a title or author is cut after {LONGEST_HEADING} characters")
    if sheet.sort:
        puzzles = sorted(puzzles, key=lambda puzzle: (puzzle.score is None, puzzle.score or 0))
    header = SheetHeader(sheet.paper, name, "" if sheet.book else author, upright=sheet.book)
    if sheet.book:  # the rules have their own page
        puzzles = [puzzle._replace(puzzle=puzzle.puzzle._replace(goal="")) for puzzle in puzzles]
    pages = list(_pages(_numbered([puzzle.puzzle for puzzle in puzzles]), sheet.per_page, header, SMALLEST_CELL))
    warnings += _room_warnings(pages, sheet.per_page)
    if sheet.hints:
        hints = _numbered([puzzle.hint for puzzle in puzzles])
        pages += _pages(hints, _KEYS_PER_PAGE, header._replace(title=f"{name}: hints"), _SMALLEST_TO_READ)
    if sheet.solutions or sheet.book:
        pages += _solution_pages(puzzles, header._replace(title=f"{name}: solutions"), sheet.book)
    if sheet.book:
        draw_title_page(canvas, SheetHeader(sheet.paper, name, author), puzzles)
        pages = [*rules_pages(header, dict.fromkeys(puzzle.genre for puzzle in puzzles)), *pages]
    for page in pages:
        page.draw(canvas, numbered=len(pages) > 1)
    canvas.save()
    return buffer.getvalue(), warnings


def _solution_pages(puzzles: Sequence[Printable], header: SheetHeader, compact: bool) -> Iterator[SheetPage]:
    if not compact:
        return _pages(_numbered([puzzle.solution for puzzle in puzzles]), _KEYS_PER_PAGE, header, _SMALLEST_TO_READ)
    items = [each.solution._replace(label=str(number)) for number, each in enumerate(puzzles, 1) if each.solution]
    return _pages(items, _SOLUTIONS_IN_A_BOOK, header, _SMALLEST_SOLUTION)


def _room_warnings(pages: Sequence[SheetPage], per_page: int) -> Iterator[str]:
    if any(len(page.items) < per_page for page in pages[:-1]):
        yield f"some pages hold fewer than {per_page} puzzles, to leave room to write in"
    number = 1
    for page in pages:
        if page.least_cell < SMALLEST_CELL:
            yield f"puzzle {number}: its cells are only {page.least_cell / mm:.1f} mm, even alone on a page"
        number += len(page.items)


def _numbered(items: Sequence[SheetPicture | None]) -> list[SheetPicture]:
    """A missing item keeps its number, so that hints and solutions match their puzzles."""
    return [item._replace(label=f"{number}. {item.label}") for number, item in enumerate(items, 1) if item]


def _pages(items: Sequence[SheetPicture], per_page: int, header: SheetHeader, smallest: float) -> Iterator[SheetPage]:
    """A page takes fewer items where its cells would be under `smallest`."""
    while items:
        for slots in range(per_page, 0, -1):
            page = SheetPage.best(items[:slots], slots, header)
            if page.least_cell >= smallest or slots == 1:
                yield page
                items = items[slots:]
                break
