"""A document as one HTML file. Without scripts, and in print, all of it shows; with them, one picture at a time."""

import json
import re
from collections.abc import Sequence
from html import escape
from importlib.resources import files

from ..draw.signs import legend
from ..draw.svg import to_svg
from ..draw.vector import draw
from ..story.pointing import LETTER
from .document import Document, DocumentBlock, Illustration, Legend, Para, Section, picture_key

_PLACE = re.compile(rf"{LETTER.pattern}|\br\d+c\d+\b|row \d+, column \d+")
_ZOOM, _ROOMY_COLUMNS = 1.4, 12
_PHONE_COLUMNS = 20
"""A wider picture scrolls on a phone, where it would be too small to read whole."""


def to_html(documents: Sequence[Document]) -> str:
    style, script = (
        files(__name__.rpartition(".")[0]).joinpath(f"page.{kind}").read_text("utf-8") for kind in ("css", "js")
    )
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(documents[0].title)}</title>\n<style>\n{style}</style>\n</head>\n<body>\n"
        f"{''.join(map(_article, documents))}<script>\n{script}</script>\n</body>\n</html>\n"
    )


def _article(document: Document) -> str:
    byline = f'<p class="byline">By {escape(document.byline)}</p>\n' if document.byline else ""
    return (
        f"<article>\n<h1>{escape(document.title)}</h1>\n{byline}{''.join(map(_section, document.sections))}</article>\n"
    )


def _section(section: Section) -> str:
    """Each picture stands beside the words before it if there is room, and otherwise below them."""
    rows, words = "", ""
    for block in section.blocks:
        if isinstance(block, Illustration):
            rows, words = rows + _row(words, _block(block)), ""
        else:
            words += _block(block)
    return f"<section>\n<h2>{escape(section.heading)}</h2>\n{rows}{_row(words) if words else ''}</section>\n"


def _row(words: str, figure: str = "") -> str:
    return f'<div class="row">\n<div class="words">\n{words}</div>\n{figure}</div>\n'


def _pointing(text: str) -> str:
    """Each name of a place can light it in the picture."""
    return _PLACE.sub(r'<span class="place" tabindex="0">\g<0></span>', escape(text))


def _block(block: DocumentBlock) -> str:
    match block:
        case Para(text, lead, label, depth, conclusion):
            number = f'<span class="label">{escape(label)}</span> ' if label else ""
            bold = f"<strong>{escape(lead)}</strong> " if lead else ""
            hidden = f' <span class="conclusion">{_pointing(conclusion)}</span>' if conclusion else ""
            return f'<p style="--depth:{depth}">{number}{bold}{_pointing(text)}{hidden}</p>\n'
        case Illustration(scene, window, caption):
            drawing = draw(scene, window, zoom=_ZOOM if window.size[1] <= _ROOMY_COLUMNS else 1)
            content = f"<div>{to_svg(drawing, block.description)}</div><figcaption>{escape(caption)}</figcaption>"
            places = escape(json.dumps({"origin": drawing.origin, "letters": drawing.letters}))
            wide = ' class="wide"' if window.size[1] > _PHONE_COLUMNS else ""
            return f'<figure{wide} data-places="{places}" style="--columns:{window.size[1]}">{content}</figure>\n'
        case Legend(genre, supposes):
            key = escape(picture_key(block))
            return f'<p>{key}</p>\n<div class="legend">{to_svg(legend(genre, supposes), "Legend")}</div>\n'
