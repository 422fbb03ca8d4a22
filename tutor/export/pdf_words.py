"""The type of a PDF document."""

import re
from collections.abc import Sequence
from html import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from ..draw.fonts import BOLD, FONT
from ..draw.scene import Role, Scene
from ..draw.signs import COLOURS, INK, number_colour
from ..story.letters import letters_in
from .document import ADDRESS, Para
from .paper import drawable, font_runs

ACCENT = COLOURS[Role.EVIDENCE]
_MOVE_INDENT = 7 * mm
_NUMBERS = re.compile(r"\((\d+)(?:, \d+)*\)")
BODY = ParagraphStyle("body", fontName=FONT, fontSize=9.5, leading=11.6, bulletFontSize=9.5, spaceAfter=2.5)
TITLE = ParagraphStyle("title", BODY, fontName=BOLD, fontSize=20, leading=24)
HEADING = ParagraphStyle("heading", BODY, fontName=BOLD, fontSize=11.5, leading=14, textColor=HexColor(ACCENT))
SMALL = ParagraphStyle("small", BODY, fontSize=8.5, leading=10.2, textColor=HexColor("#444444"))
CAPTION = ParagraphStyle("caption", SMALL, alignment=1)
_CUE = ParagraphStyle(
    "cue",
    BODY,
    backColor=HexColor("#e6effa"),
    borderPadding=(1, 3, 3, 3),
    leftIndent=3,
    rightIndent=3,
    spaceBefore=2,
    spaceAfter=5,
)
_TONES = {"plain": BODY, "cue": _CUE, "aside": SMALL}


def plain(text: str, style: ParagraphStyle) -> Paragraph:
    return Paragraph(_escaped(text), style)


def in_own_font(text: str, style: ParagraphStyle, font: str) -> Paragraph:
    """As far as the user's `font` draws it."""
    if not font:
        return plain(text, style)
    runs = font_runs(text, font, style.fontName)
    return Paragraph("".join(f'<font name="{name}">{escape(run)}</font>' for run, name in runs), style)


def typeset(para: Para, scenes: Sequence[Scene]) -> Paragraph:
    """The letters and the move numbers that `scenes` show stand out, as they do there."""
    words = _pointing(para.whole, scenes)
    if ADDRESS.fullmatch(para.whole):
        words = f'<a href="{escape(para.whole)}" color="{ACCENT}">{words}</a>'
    if para.lead:
        words = f"<b>{_escaped(para.lead)}</b> {words}"
    style = _TONES[para.tone]
    if para.depth > 1 or para.label.startswith("("):
        indent = _MOVE_INDENT * max(1, para.depth - 1)
        hanging = ParagraphStyle(
            "move",
            style,
            leftIndent=indent,
            bulletIndent=indent - _MOVE_INDENT,
            bulletFontName=BOLD,
            bulletColor=HexColor(_label_colour(para, scenes)),
            spaceAfter=1.5,
        )
        return Paragraph(words, hanging, bulletText=drawable(para.label) or None)
    return Paragraph(f"{_strong(para.label, ACCENT)} {words}" if para.label else words, style)


def _label_colour(para: Para, scenes: Sequence[Scene]) -> str:
    """As in the picture."""
    return INK if para.is_option else number_colour(scenes[0]) if scenes else COLOURS[Role.SUPPOSED]


def _pointing(text: str, scenes: Sequence[Scene]) -> str:
    numbers = {str(count): number_colour(scene) for scene in scenes for _, count in scene.numbers}
    colours = dict.fromkeys(letters_in(text, scenes), "black")
    colours |= {found.span(): numbers[found[1]] for found in _NUMBERS.finditer(text) if found[1] in numbers}
    marked, done = "", 0
    for (start, end), colour in sorted(colours.items()):
        marked, done = marked + _escaped(text[done:start]) + _strong(text[start:end], colour), end
    return marked + _escaped(text[done:])


def _strong(text: str, colour: str) -> str:
    return f'<font color="{colour}"><b>{_escaped(text)}</b></font>'


def _escaped(text: str) -> str:
    return escape(drawable(text))
