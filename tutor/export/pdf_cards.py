"""Words and their picture, set as one piece of a PDF page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from .cards import Card, cards
from .document import Legend, Para, Section
from .pdf_pictures import KeyPicture, Measure, Plate
from .pdf_words import CAPTION, HEADING, plain, typeset

_GAP, _ABOVE, _BELOW, _NARROWEST_WORDS = 2 * mm, 1.6 * mm, 1 * mm, 34 * mm
_NARROWEST_RUN = 42 * mm
"""Of words that are too many to end beside their picture."""
_ENDLESS = 1e6
_LONG_PROSE = 700
"""In characters."""


class _Part(NamedTuple):
    flowable: Flowable
    left: float
    width: float
    foot: float


@dataclass
class SetCard:
    measure: Measure
    opening: Sequence[Flowable] = ()
    """A heading or a cue, across the whole card."""
    words: Sequence[Flowable] = ()
    plate: Plate | None = None
    under: Sequence[Flowable] = ()
    """Below the picture."""
    heading: str = ""
    """Of the section that it opens."""
    carries_on: bool = False
    """Whether it belongs to the same step as the card before."""
    spans: bool = False
    _heights: dict[tuple[bool, int], float] = field(default_factory=dict[tuple[bool, int], float], init=False)

    @property
    def is_wide(self) -> bool:
        measure = self.measure
        return self.spans or measure.column == measure.width or bool(self.plate and self.plate.is_wide)

    def height(self, spans: bool, growth: int) -> float:
        if (spans, growth) not in self._heights:
            self._heights[spans, growth] = _foot(self._parts(spans, growth), 0) + _BELOW
        return self._heights[spans, growth]

    def draw(self, canvas: Canvas, left: float, top: float, spans: bool, growth: int) -> None:
        for part in self._parts(spans, growth):
            part.flowable.wrap(part.width, _ENDLESS)  # it was last wrapped for whichever layout was tried last
            part.flowable.drawOn(canvas, left + part.left, top - part.foot)

    def _parts(self, spans: bool, growth: int) -> list[_Part]:
        """The words go beside the picture if that is shorter than above it."""
        width = self.measure.width if spans else self.measure.column
        opening = _stacked(self.opening, 0, _ABOVE, width)
        top = _foot(opening, _ABOVE)
        words = _stacked(self.words, 0, top, width)
        if not self.plate:
            return [*opening, *words]
        picture = self.plate.at(width, growth)
        wide = picture.size[0]
        above = [*words, *_stacked([picture], (width - wide) / 2, _foot(words, top) + _BELOW, wide)]
        ways = [[*above, *_stacked(self.under, 0, _foot(above, top), width)]]
        if self.words and (room := width - wide - _GAP) >= _NARROWEST_WORDS:
            side = _stacked([picture, *self.under], room + _GAP, top, wide)
            narrow = _stacked(self.words, 0, top, room)
            count = 1 + sum(part.foot < _foot(side, top) for part in narrow)  # the rest have room to run under it
            beside = [*narrow[:count], *side]
            if room >= _NARROWEST_RUN or count >= len(narrow):
                ways.append([*beside, *_stacked(self.words[count:], 0, _foot(beside, top), width)])
        return [*opening, *min(ways, key=lambda parts: _foot(parts, top))]


def _stacked(flowables: Sequence[Flowable], left: float, top: float, width: float) -> list[_Part]:
    parts: list[_Part] = []
    for each in flowables:
        foot = _foot(parts[-1:], top) + each.getSpaceBefore() + each.wrap(width, _ENDLESS)[1]
        parts.append(_Part(each, left, width, foot))
    return parts


def _foot(parts: Sequence[_Part], top: float) -> float:
    return max((part.foot + part.flowable.getSpaceAfter() for part in parts), default=top)


def set_section(section: Section, measure: Measure) -> Iterator[SetCard]:
    """Each card fits a page."""
    heading = section.heading
    for card in [part for whole in cards(section.blocks) for part in _parted(whole)] or [Card()]:
        yield from fitting(_set(card, heading, measure))
        heading = ""


def _opens(block: Para | Legend) -> bool:
    """Whether it starts a step, or a topic of the prose."""
    if isinstance(block, Legend) or block.tone == "aside":
        return False
    is_step = block.depth == 1 and block.label[:1].isdigit()
    return block.tone == "cue" or is_step or (block.depth == 0 and bool(block.lead))


def _parted(card: Card) -> Iterator[Card]:
    """Long prose may go in another column than the picture. A step stays with it, as its number may stand there."""
    held: list[Para | Legend] = []
    for block in card.words:
        if _opens(block) and sum(len(each.whole) for each in held if isinstance(each, Para)) > _LONG_PROSE:
            yield Card(held)
            held = []
        held.append(block)
    yield replace(card, words=held)


def _set(card: Card, heading: str, measure: Measure) -> SetCard:
    shown = card.picture
    blocks, scenes = [*card.words, *card.asides], shown.scenes if shown else []
    words = [KeyPicture(block) if isinstance(block, Legend) else typeset(block, scenes) for block in blocks]
    across = [isinstance(block, Legend) or block.tone == "cue" for block in card.words]
    cut = max((index + 1 for index, is_across in enumerate(across) if is_across), default=0)
    return SetCard(
        measure,
        [*([plain(heading, HEADING)] if heading else []), *words[:cut]],
        words[cut:],
        shown and Plate(shown, measure),
        [plain(shown.caption, CAPTION)] if shown and shown.caption else [],
        heading,
        carries_on=not (heading or any(map(_opens, card.words))),
    )


def fitting(card: SetCard) -> Iterator[SetCard]:
    """A card that is taller than a page is parted from its words, which then break where they can."""
    measure = card.measure
    if card.height(card.is_wide, 0) <= measure.height:
        yield card
        return
    width = measure.width if card.is_wide else measure.column
    parts = [part for each in (*card.opening, *card.words) for part in _broken(each, width, measure.height / 4)]
    kept = 2 if card.heading else 1
    rest = SetCard(measure, carries_on=True, spans=card.is_wide)
    yield replace(card, opening=parts[:kept], words=(), plate=None, under=(), spans=card.is_wide)
    yield from (replace(rest, words=[part]) for part in parts[kept:])
    if card.plate:
        yield replace(rest, plate=card.plate, under=card.under)


def _broken(flowable: Flowable, width: float, most: float) -> Iterator[Flowable]:
    while flowable.wrap(width, most)[1] > most and len(halves := flowable.split(width, most)) == 2:
        yield halves[0]
        flowable = halves[1]
    yield flowable
