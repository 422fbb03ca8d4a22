"""The pages that make sheets a book: its title page, and each genre's rules."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from reportlab.pdfgen.canvas import Canvas

from ...puzzles.board import Board
from ...puzzles.genres import GENRES
from ...rules.wording.words import listing
from ...solver.proof.verdict import verdict_of
from ..draw.fonts import BOLD, FONT
from ..draw.pdf import paint
from ..draw.scene import Scene, answer_scene
from ..draw.vector import draw
from ..learn.samples import MINIATURES
from ..story.plurals import plural
from .paper import PAPERS
from .printable import Printable
from .sheet_page import MARGIN, SheetHeader, SheetPage, SheetPicture, lines_of

_LONG_TITLE = 60


def draw_title_page(canvas: Canvas, header: SheetHeader, puzzles: Sequence[Printable]) -> None:
    width, height = PAPERS[header.paper]
    canvas.setPageSize((width, height))
    counts = Counter(GENRES[puzzle.genre].name for puzzle in puzzles)
    contents = f"{listing([f'{count} {name}' for name, count in counts.items()])} {plural(len(puzzles), 'puzzle')}"
    top, title_size = 0.8 * height, width / (28 if len(header.title) > _LONG_TITLE else 15)
    for text, font, size in ((header.title, BOLD, title_size), (header.author, FONT, 15), (contents, FONT, 11)):
        canvas.setFont(font, size)
        for line in lines_of(text, font, size, width - 2 * MARGIN):
            canvas.drawCentredString(width / 2, top, line)
            top -= 1.25 * size
        top -= 8 if text else 0
    for board in _miniatures([puzzles[0].genre]):
        drawing = draw(answer_scene(board, verdict_of(board).answers[0]), numbered=False)
        cell = min(width / 2 / drawing.width, (top - 4 * MARGIN) / drawing.height)
        paint(canvas, drawing, (width - cell * drawing.width) / 2, (top + cell * drawing.height) / 2 + MARGIN, cell)
    canvas.showPage()


def rules_pages(header: SheetHeader, genres: Iterable[str]) -> Iterator[SheetPage]:
    for board in _miniatures(genres):
        scenes = {"A puzzle": Scene(board), "Its solution": answer_scene(board, verdict_of(board).answers[0])}
        items = [SheetPicture(draw(scene, numbered=False), label) for label, scene in scenes.items()]
        goal = f"{board.genre.goal} Each puzzle has one solution, and you never have to guess."
        rules = header._replace(title=f"The rules of {board.genre.name}", author=goal)
        yield SheetPage(items, rules, *PAPERS[header.paper], columns=2, rows=1)


def _miniatures(genres: Iterable[str]) -> list[Board]:
    return [Board(puzzle) for genre in genres for puzzle in MINIATURES if puzzle.genre == genre]
