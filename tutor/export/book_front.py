"""A book's title page, copyright page and contents."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ...puzzles.genres import GENRES
from ...rules.core.rule import Band
from ...rules.wording.words import capitalised, listing
from ..draw.fonts import BOLD, FONT
from ..draw.pdf import paint
from ..draw.signs import GRID
from ..draw.vector import draw
from ..story.plurals import plural
from .lettering import TextStyle
from .miniatures import miniature_scenes
from .printable import Printable
from .sheet_page import SheetHeader

HEADING, SUBHEADING = TextStyle(16, (BOLD,)), TextStyle(12, (BOLD,))
BODY, STRONG, SMALL = TextStyle(10.5, (FONT,)), TextStyle(10.5, (BOLD,)), TextStyle(9.5, (FONT,))
_LONG_TITLE, _LONGEST_NOTICE = 60, 2000
_TALLEST_ROW = 13 * mm
_LEVELS = (
    "Each puzzle has a level from 1 to 10, which says how much work it is, whatever its kind and size. "
    "The word beside the level says how hard its hardest step is."
)
_BANDS = {
    Band.EASY: "counting and the first patterns are enough.",
    Band.MEDIUM: "you need further patterns, or to see what one move would do.",
    Band.HARD: "you need pencil notes, a counting argument, or to look a few moves ahead.",
    Band.EXPERT: "you need to follow a longer line of play until it fails.",
    Band.EXTREME: "you may need trial and error.",
}
_CODES = "Each puzzle's code opens it on your phone, where you can ask for a hint."


class TextBlock(NamedTuple):
    """The part of a page that lies within its margins."""

    left: float
    top: float
    width: float
    bottom: float


class Contents(NamedTuple):
    name: str
    about: str
    page: int


def draw_title(header: SheetHeader, puzzles: Sequence[Printable], canvas: Canvas, block: TextBlock) -> None:
    counts = Counter(each.genre for each in puzzles)
    kinds = listing([f"{counts[genre.id]} {genre.name}" for genre in GENRES.values() if genre.id in counts])
    size = block.width / (22 if len(header.title) > _LONG_TITLE else 10)
    top = block.top - (block.top - block.bottom) / 10
    for text, style in (
        (header.title, TextStyle(size, (header.font, BOLD))),
        (f"{kinds} {plural(len(puzzles), 'puzzle')}", TextStyle(12, (FONT,))),
    ):
        top = style.paragraph(canvas, text, block.left, top, block.width, align=0.5) - 10
    author = TextStyle(16, (header.font, FONT))
    foot = block.bottom + 15 * mm + author.leading * len(author.lines(header.author, block.width))
    author.paragraph(canvas, header.author, block.left, foot, block.width, align=0.5)
    for scene in miniature_scenes(puzzles[0].genre)[1:]:
        drawing = draw(scene, numbered=False)
        cell = min(0.7 * block.width / drawing.width, 0.8 * (top - foot) / drawing.height)
        left = block.left + (block.width - cell * drawing.width) / 2
        paint(canvas, drawing, left, (top + foot + cell * drawing.height) / 2, cell)


def draw_copyright(
    header: SheetHeader, puzzles: Sequence[Printable], notice: str, canvas: Canvas, block: TextBlock
) -> None:
    """At the foot of the page, by custom."""
    style = TextStyle(9, (FONT, header.font))
    claim = f"Copyright © {header.author}".removesuffix(".") + ". All rights reserved." if header.author else ""
    proof = "Every puzzle has been checked by computer, and has exactly one solution."
    texts = [
        header.title,
        *(notice[:_LONGEST_NOTICE].splitlines() or [claim]),
        proof if all(each.solution for each in puzzles) else "",
        "Graded and typeset with looptutor.",
    ]
    heights = [len(style.lines(text, block.width)) * style.leading + style.size for text in texts if text.strip()]
    top = min(block.top, block.bottom + sum(heights))
    for text in filter(str.strip, texts):
        top = style.paragraph(canvas, text, block.left, top, block.width) - style.size


def draw_contents(entries: Sequence[Contents], puzzles: Sequence[Printable], canvas: Canvas, block: TextBlock) -> None:
    """Under them is a word on the levels."""
    left, right, width = block.left, block.left + block.width, block.width
    bands = sorted({each.rank.band for each in puzzles if each.rank})
    notes = [_LEVELS, *(f"{capitalised(str(band))}: {_BANDS[band]}" for band in bands)] if bands else []
    notes += [_CODES] if puzzles[0].puzzle.code else []
    notes_height = sum(len(BODY.lines(note, width)) * BODY.leading + 5 for note in notes) + 4 * SUBHEADING.leading
    top = HEADING.paragraph(canvas, "Contents", left, block.top, width) - 3 * mm
    row = min(_TALLEST_ROW, (top - block.bottom - notes_height) / len(entries))
    canvas.setStrokeColor(GRID)
    canvas.setLineWidth(0.4)
    for entry in entries:
        baseline, top = top - row / 2 - BODY.size / 3, top - row
        STRONG.draw(canvas, entry.name, left, baseline)
        SMALL.draw(canvas, entry.about, left + 24 * mm, baseline)
        BODY.draw(canvas, str(entry.page), right, baseline, align=1)
        canvas.line(left, top, right, top)
    if notes:
        top = SUBHEADING.paragraph(canvas, "About the puzzles", left, top - 2 * SUBHEADING.leading, width) - 5
    for note in notes:
        top = BODY.paragraph(canvas, note, left, top, width) - 5
