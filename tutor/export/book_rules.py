"""A book's page for one genre: its rules with an example, and a few tips from the first lessons."""

from collections.abc import Iterator

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ...puzzles.genres.genre import Genre
from ...rules.core.rule import Band, Rule
from ..draw.graphics import Drawing
from ..draw.pdf import paint
from ..draw.scene import Scene
from ..draw.signs import GRID
from ..draw.vector import draw
from ..learn.course import Course
from .book_front import BODY, HEADING, SMALL, STRONG, SUBHEADING, TextBlock
from .miniatures import miniature_scenes

_TIPS, _WIDEST_TIP = 4, 6
_GAP, _LARGEST_TIP_CELL = 4 * mm, 9 * mm
_EXAMPLE_SHARE, _TIP_SHARE = 0.17, 0.28
"""Of the page's height, and of its width."""


def draw_rules(genre: Genre, canvas: Canvas, block: TextBlock) -> None:
    left, width = block.left, block.width
    top = HEADING.paragraph(canvas, f"How to solve {genre.name}", left, block.top, width) - _GAP / 2
    top = BODY.paragraph(canvas, genre.goal, left, top, width) - _GAP
    side = _EXAMPLE_SHARE * (block.top - block.bottom)
    for way, label, scene in zip((-1, 1), ("A puzzle", "Its solution"), miniature_scenes(genre.id), strict=False):
        drawing, middle = draw(scene, numbered=False), left + width / 2 + way * (side / 2 + 2 * _GAP)
        paint(canvas, drawing, middle - side / 2, top, side / drawing.height)
        SMALL.draw(canvas, label, middle, top - side - SMALL.size, align=0.5)
    tips = list(_tips(genre))
    del tips[_TIPS // 2 : -_TIPS // 2]  # the very first lessons, and the patterns that say most
    if tips:
        top = SUBHEADING.paragraph(canvas, "Tips to start", left, top - side - SMALL.leading - _GAP, width)
        dot = ", and a dot a cell that is on the loop" if "clear" in genre.mark_kinds else ""
        top = SMALL.paragraph(canvas, f"A cross marks where the loop cannot go{dot}.", left, top, width) - _GAP / 2
        row = (top - block.bottom) / len(tips)
        for index, (rule, drawing) in enumerate(tips):
            _draw_tip(canvas, rule, drawing, TextBlock(left, top - index * row, width, top - (index + 1) * row))


def _tips(genre: Genre) -> Iterator[tuple[Rule, Drawing]]:
    """Techniques that start from bare clues, so that every mark in the picture is a conclusion."""
    for rule in Course(genre.id).lessons:
        if rule.band == Band.EASY and (example := rule.example) and example.genre == genre.id and not example.known:
            if example.board.puzzle.cols <= _WIDEST_TIP:
                yield rule, draw(Scene(example.board, example.found), numbered=False)


def _draw_tip(canvas: Canvas, rule: Rule, drawing: Drawing, block: TextBlock) -> None:
    room, middle = _TIP_SHARE * block.width, (block.top + block.bottom) / 2
    cell = min(_LARGEST_TIP_CELL, room / drawing.width, (block.top - block.bottom - _GAP) / drawing.height)
    paint(canvas, drawing, block.left + (room - cell * drawing.width) / 2, middle + cell * drawing.height / 2, cell)
    canvas.setStrokeColor(GRID)
    canvas.setLineWidth(0.4)
    canvas.line(block.left, block.top, block.left + block.width, block.top)
    left, width = block.left + room + _GAP, block.width - room - _GAP
    height = STRONG.leading + SMALL.leading * len(SMALL.lines(rule.summary, width))
    top = STRONG.paragraph(canvas, rule.name, left, middle + height / 2, width)
    SMALL.paragraph(canvas, rule.summary, left, top, width)
