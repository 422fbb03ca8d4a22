"""A document as a vector PDF."""

from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, KeepTogether, PageBreak, Paragraph, SimpleDocTemplate, Table

from ..draw.pdf import BOLD, FONT, paint
from ..draw.vector import FAINT, Drawing, draw, legend
from .document import Document, DocumentBlock, Figure, Legend, Para, Section, picture_key
from .paper import PAPERS, drawable

_MARGIN, _CELL, _GAP = 18 * mm, 7 * mm, 5 * mm
_NARROWEST_WORDS = 65 * mm
_SPACE = 4
_BODY = ParagraphStyle("body", fontName=FONT, fontSize=10, leading=13, spaceAfter=_SPACE, bulletFontName=FONT)
_TITLE = ParagraphStyle("title", _BODY, fontName=BOLD, fontSize=18, leading=22)
_HEADING = ParagraphStyle("heading", _BODY, fontName=BOLD, fontSize=12, leading=15, spaceBefore=10)
_CAPTION = ParagraphStyle("caption", _BODY, fontSize=8.5, leading=11, textColor=HexColor(FAINT))


class _DrawingFlowable(Flowable):
    def __init__(self, drawing: Drawing, width: float, height: float) -> None:
        super().__init__()
        self.spaceBefore = self.spaceAfter = 4
        self._drawing, self._cell = drawing, min(_CELL, width / drawing.width, height / drawing.height)
        self.width, self.height = drawing.width * self._cell, drawing.height * self._cell

    def draw(self) -> None:
        paint(self.canv, self._drawing, 0, self._drawing.height * self._cell, self._cell)


def to_pdf(documents: Sequence[Document], paper: str = "a4") -> bytes:
    """The same input gives the same bytes."""
    (page_width, page_height), buffer = PAPERS[paper], BytesIO()
    width, height = page_width - 2 * _MARGIN - 12, page_height - 2 * _MARGIN - 12  # the frame has its own padding
    story: list[Flowable] = []
    for document in documents:
        if story:
            story.append(PageBreak())
        story.append(_paragraph(document.title, _TITLE))
        if document.byline:
            story.append(_paragraph(f"By {document.byline}", _BODY))
        story += (flowable for section in document.sections for flowable in _section(section, width, height))

    def number_page(canvas: Canvas, _: Any) -> None:
        canvas.setFont(FONT, 8)
        canvas.drawCentredString(page_width / 2, _MARGIN / 2, str(canvas.getPageNumber()))

    margins: Any = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN)
    first = documents[0]
    template = SimpleDocTemplate(
        buffer, pagesize=PAPERS[paper], invariant=1, title=first.title, author=first.byline, **margins
    )
    template.build(story, onFirstPage=number_page, onLaterPages=number_page)
    return buffer.getvalue()


def _paragraph(text: str, style: ParagraphStyle, lead: str = "", label: str = "") -> Paragraph:
    bold = f"<b>{escape(drawable(lead))}</b> " if lead else ""
    return Paragraph(bold + escape(drawable(text)), style, bulletText=label or None)


def _flowables(block: DocumentBlock, width: float, height: float) -> list[Flowable]:
    match block:
        case Para(text, lead, label, depth):
            style = ParagraphStyle("step", _BODY, leftIndent=8 * mm * depth, bulletIndent=8 * mm * max(0, depth - 1))
            return [_paragraph(text, style, lead, label)]
        case Figure(scene, window, caption):
            return [_DrawingFlowable(draw(scene, window), width, height - 30 * mm), _paragraph(caption, _CAPTION)]
        case Legend(genre, supposes):
            return [
                _paragraph(picture_key(block), _BODY),
                _DrawingFlowable(legend(genre, supposes), width, height),
            ]


def _section(section: Section, width: float, height: float) -> Iterator[Flowable]:
    opening: list[Flowable] = [_paragraph(section.heading, _HEADING)]
    waiting: list[DocumentBlock] = []
    for block in section.blocks:
        if isinstance(block, Figure):
            yield from _row(opening, waiting, _flowables(block, width, height), width, height)
            opening, waiting = [], []
        else:
            waiting.append(block)
    yield from [*opening, *_words(waiting, width, height)]


def _words(blocks: Sequence[DocumentBlock], width: float, height: float) -> list[Flowable]:
    return [flowable for block in blocks for flowable in _flowables(block, width, height)]


def _tallness(flowables: Sequence[Flowable], width: float, height: float) -> float:
    return sum(flowable.wrap(width, height)[1] + _SPACE for flowable in flowables)


def _row(
    opening: list[Flowable], blocks: Sequence[DocumentBlock], picture: list[Flowable], width: float, height: float
) -> Iterator[Flowable]:
    """The words start beside the picture and run on under it. A picture too wide for that comes after them."""
    wide = picture[0].wrap(width, height)[0]
    room, tall = width - wide - _GAP, _tallness(picture, wide, height)
    count, beside = 0, list[Flowable]()
    while room >= _NARROWEST_WORDS and count < len(blocks) and _tallness(beside, room, height) < tall - _GAP:
        beside += _flowables(blocks[count], room, height)
        count += 1
    if room >= _NARROWEST_WORDS and _tallness(beside, room, height) < 0.9 * height:
        flush: Any = [("VALIGN", (0, 0), (-1, -1), "TOP")]
        flush += ((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP"))
        table = Table([[beside, "", picture]], (room, _GAP, wide), style=flush, spaceAfter=2)
        below = _words(blocks[count:], width, height)
        # A stage stays on its picture's page, unless that could leave half a page blank.
        if tall + _tallness(below, width, height) < height / 2:
            yield KeepTogether([*opening, table, *below])
        else:
            yield from (KeepTogether([*opening, table]), *below)
    elif len(words := _words(blocks, width, height)) < 12:
        yield KeepTogether([*opening, *words, *picture])
    else:
        yield from (KeepTogether([*opening, words[0]]), *words[1:], KeepTogether(picture))
