"""A document as a vector PDF."""

from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate

from ..draw.fonts import BOLD, FONT
from ..draw.legend import key_drawing
from ..draw.signs import FAINT
from .document import Document, Illustration, Legend, Links, Para, Section
from .paper import PAPERS, drawable
from .pdf_rows import PictureRow, ScaledPicture

_MARGIN, _INDENT = 16 * mm, 10 * mm
_BODY = ParagraphStyle("body", fontName=FONT, fontSize=10.5, leading=13, spaceAfter=4, bulletFontName=FONT)
_TITLE = ParagraphStyle("title", _BODY, fontName=BOLD, fontSize=18, leading=22)
_HEADING = ParagraphStyle("heading", _BODY, fontName=BOLD, fontSize=12, leading=15, spaceBefore=10)
_CAPTION = ParagraphStyle("caption", _BODY, fontSize=8.5, leading=11, textColor=HexColor(FAINT))


def to_pdf(documents: Sequence[Document], paper: str = "a4") -> bytes:
    """The same input gives the same bytes."""
    page_width, buffer = PAPERS[paper][0], BytesIO()
    width = page_width - 2 * _MARGIN - 12  # the frame has its own padding
    story: list[Flowable] = []
    for document in documents:
        if story:
            story.append(PageBreak())
        story.append(_paragraph(document.title, _TITLE))
        if document.byline:
            story.append(_paragraph(f"By {document.byline}", _BODY))
        story += (flowable for section in document.sections for flowable in _section(section, width))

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


def _flowables(block: Para | Legend, width: float) -> list[Flowable]:
    if isinstance(block, Legend):
        return [ScaledPicture(key_drawing(block.entries), width)]
    style = ParagraphStyle(
        "step", _BODY, leftIndent=_INDENT * block.depth, bulletIndent=_INDENT * max(0, block.depth - 1)
    )
    return [_paragraph(block.whole, style, block.lead, block.label)]


def _section(section: Section, width: float) -> Iterator[Flowable]:
    if section.new_page:
        yield PageBreak()
    opening: list[Flowable] = [_paragraph(section.heading, _HEADING)]
    words: list[Flowable] = []
    for block in section.blocks:
        if isinstance(block, Illustration):
            picture = ScaledPicture(block.drawing, width)
            yield PictureRow(opening, words, picture, _paragraph(block.caption, _CAPTION) if block.caption else None)
            opening, words = [], []
        elif not isinstance(block, Links):
            words += _flowables(block, width)
    yield from [*opening, *words]
