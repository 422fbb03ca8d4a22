"""A document as a vector PDF, in columns of cards like a magazine."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ..draw.fonts import FONT
from ..draw.signs import FAINT, GRID
from .columns import Placing, paged
from .document import Document
from .paper import PAPERS
from .pdf_cards import SetCard, fitting, set_section
from .pdf_pictures import Measure
from .pdf_words import ACCENT, BODY, TITLE, in_own_font

_MARGIN, _FOOT, _BETWEEN_COLUMNS, _NARROWEST_COLUMN = 12 * mm, 14 * mm, 7 * mm, 75 * mm


def to_pdf(documents: Sequence[Document], paper: str = "a4", font: str = "") -> bytes:
    """The same input gives the same bytes."""
    buffer, measure = BytesIO(), measure_of(paper)
    canvas = Canvas(buffer, PAPERS[paper], invariant=True, initialFontName=FONT)
    canvas.setTitle(documents[0].title)
    canvas.setAuthor(documents[0].byline)
    for document in documents:
        _bookmark(canvas, document.title, 0, PAPERS[paper][1])
        for page in pages_of(document, measure, font):
            for placing in page:
                _draw(canvas, placing, measure)
            canvas.setFont(FONT, 8)
            canvas.setFillColor(FAINT)
            canvas.drawCentredString(PAPERS[paper][0] / 2, 8 * mm, str(canvas.getPageNumber()))
            canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def measure_of(paper: str) -> Measure:
    """A small page has one column."""
    width, height = PAPERS[paper][0] - 2 * _MARGIN, PAPERS[paper][1] - _MARGIN - _FOOT
    column = (width - _BETWEEN_COLUMNS) / 2
    return Measure(column if column >= _NARROWEST_COLUMN else width, width, height)


def pages_of(document: Document, measure: Measure, font: str = "") -> Iterator[list[Placing[SetCard]]]:
    byline = [in_own_font(f"By {document.byline}", BODY, font)] if document.byline else []
    run = list(
        fitting(SetCard(measure, [in_own_font(document.title, TITLE, font), *byline], carries_on=True, spans=True))
    )
    for section in document.sections:
        if section.new_page:
            yield from paged(run, measure.height)
            run = []
        run += set_section(section, measure)
    yield from paged(run, measure.height)


def _draw(canvas: Canvas, placing: Placing[SetCard], measure: Measure) -> None:
    """A rule marks the start of each step, and a heavier one each section."""
    card, column, below_top, growth = placing
    left = _MARGIN + (measure.width - measure.column if column else 0)
    top, width = _FOOT + measure.height - below_top, measure.width if column is None else measure.column
    if card.heading:
        _bookmark(canvas, card.heading, 1, top)
    if not card.carries_on or (column is None and below_top and card.plate):
        canvas.setStrokeColor(ACCENT if card.heading else GRID)
        canvas.setLineWidth(1.2 if card.heading else 0.4)
        canvas.line(left, top, left + width, top)
    card.draw(canvas, left, top, column is None, growth)


def _bookmark(canvas: Canvas, title: str, level: int, top: float) -> None:
    key = f"{canvas.getPageNumber()} {level} {top} {title}"
    canvas.bookmarkPage(key, "FitH", top=top)
    canvas.addOutlineEntry(title, key, level)
