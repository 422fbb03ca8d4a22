"""A document as one HTML file. Without scripts, and in print, all of it shows; with them, one picture at a time."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from html import escape
from importlib.resources import files

from ..draw.legend import key_entries
from ..draw.qr import MODULE_MM, qr_drawing
from ..draw.svg import to_svg
from ..draw.vector import close_up_zoom
from ..story.letters import LETTER
from .cards import Card, cards
from .document import ADDRESS, Document, Illustration, Legend, Para, Section

_PLACE = re.compile(rf"{LETTER.pattern}|\br\d+c\d+\b|row \d+, column \d+")
_ZOOM, _OPTION_ZOOM, _ROOMY_COLUMNS = 1.3, 1.15, 12
_HALF_PHONE_COLUMNS = 6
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
    rows = "".join(_row(card, "row") for card in cards(section.blocks))
    return f"<section>\n<h2>{escape(section.heading)}</h2>\n{rows}</section>\n"


def _row(card: Card, kind: str) -> str:
    """The picture stands beside its words if there is room. A `kind` of "row" is a page to step to."""
    letters = {text for scene in card.picture.scenes for _, text in scene.letters} if card.picture else set[str]()
    reasons = "\n".join(block.text for block in card.words if isinstance(block, Para) and block.tone != "aside")
    words = "".join(
        _legend(block) if isinstance(block, Legend) else _para(block, letters) for block in (*card.words, *card.asides)
    )
    links = "".join(_row(link, "link") for link in cards(card.links))
    why = f"<details>\n<summary>Why?</summary>\n{links}</details>\n" if links else ""
    figure = _figure(card.picture, letters.difference(LETTER.findall(reasons)), kind == "link") if card.picture else ""
    return f'<div class="{kind}">\n<div class="words">\n{words}</div>\n{figure}{why}</div>\n'


def _para(para: Para, letters: Collection[str]) -> str:
    kind = "label option" if para.is_option else "label move" if para.label.startswith("(") else "label"
    number = f'<span class="{kind}">{escape(para.label)}</span> ' if para.label else ""
    bold = f"<strong>{escape(para.lead)}</strong> " if para.lead else ""
    text = _pointing(para.text, () if para.tone == "aside" else letters)
    if ADDRESS.fullmatch(para.text):
        text = f'<a href="{escape(para.text)}">{escape(para.text)}</a>'
    hidden = f' <span class="conclusion">{_pointing(para.conclusion, letters)}</span>' if para.conclusion else ""
    tone = "" if para.tone == "plain" else f' class="{para.tone}"'
    anchor = f' id="{escape(para.anchor)}"' if para.anchor else ""
    links = "".join(f' <a href="{escape(target)}">{escape(words)}</a>' for words, target in para.links)
    return f'<p{anchor}{tone} style="--depth:{para.depth}">{number}{bold}{text}{hidden}{links}</p>\n'


def _pointing(text: str, letters: Collection[str]) -> str:
    """Each name of a place can light it in the picture, which has `letters`."""

    def marked(name: re.Match[str]) -> str:
        is_place = len(name[0]) > 1 or name[0] in letters
        return f'<span class="place" tabindex="0">{name[0]}</span>' if is_place else name[0]

    return _PLACE.sub(marked, escape(text))


def _figure(shown: Illustration, telling: Collection[str], closely: bool) -> str:
    """`telling` are the letters that are hidden with the conclusion."""
    first, *others = (replace(scene, telling=telling) for scene in shown.scenes)
    code, shown = _code(shown.link), shown._replace(scene=first, others=others, link="")
    window = shown.closer if shown.closer and (closely or others or shown.is_busy) else shown.window
    zoom = max(_ZOOM, close_up_zoom(window)) if window.size[1] <= _ROOMY_COLUMNS else 1
    columns = window.size[1]
    boards = "".join(
        f'<div data-places="{escape(json.dumps({"origin": drawing.origin, "letters": drawing.letters}))}">'
        f"{to_svg(drawing, f'{tag} {shown.description}'.strip())}</div>"
        for tag, drawing in zip(
            shown.tags,
            shown.drawings(window, min(zoom, _OPTION_ZOOM) if others else zoom),
            strict=True,
        )
    )
    options = "options broad" if len(others) == 1 and columns > max(_HALF_PHONE_COLUMNS, window.size[0]) else "options"
    kind = ' class="wide"' if columns > _PHONE_COLUMNS else f' class="{options}"' if others else ""
    caption = f"<figcaption>{escape(shown.caption)}</figcaption>"
    return f'<figure{kind} style="--columns:{columns}"><div class="boards">{boards}</div>{caption}{code}</figure>\n'


def _code(link: str) -> str:
    """For print only. On a screen the link can be followed, and the board needs the room."""
    if not (code := link and qr_drawing(link)):
        return ""
    return f'<div class="code" style="width:{code.width * MODULE_MM:.1f}mm">{to_svg(code, "QR code")}</div>'


def _legend(legend: Legend) -> str:
    entries = key_entries(legend.genre, legend.signs | legend.folded_signs)
    items = (f"<li>{to_svg(sample, 'Sample')}{escape(meaning)}</li>\n" for sample, meaning in entries)
    return f'<ul class="legend">\n{"".join(items)}</ul>\n'
