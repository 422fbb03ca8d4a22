"""Words beside their picture on a PDF page. The picture shrinks a little sooner than leave a page part empty."""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from ..draw.graphics import Drawing
from ..draw.pdf import paint

_CELL, _GAP, _NARROWEST_WORDS, _TALLEST = 7 * mm, 4 * mm, 60 * mm, 190 * mm
_SPARE = 15 * mm
_SCALES = (1, 0.93, 0.86, 0.8)


class ScaledPicture(Flowable):
    width: float
    height: float

    def __init__(self, drawing: Drawing, width: float) -> None:
        super().__init__()
        self._drawing, self._full_cell = (
            drawing,
            min(_CELL * drawing.zoom, width / drawing.width, _TALLEST / drawing.height),
        )
        self.scale(1)

    def scale(self, share: float) -> None:
        self._cell = share * self._full_cell
        self.width, self.height = self._drawing.width * self._cell, self._drawing.height * self._cell

    def draw(self) -> None:
        paint(self.canv, self._drawing, 0, self.height, self._cell)


class PictureRow(Flowable):
    """A picture too wide to have words beside it comes after them."""

    width: float
    height: float

    def __init__(
        self, opening: Sequence[Flowable], words: Sequence[Flowable], picture: ScaledPicture, caption: Flowable | None
    ) -> None:
        super().__init__()
        self._opening, self._words, self._picture = opening, words, picture
        self._under = [caption] if caption else []
        self._placed: list[tuple[Flowable, float, float]] = []
        """Each part, with its left side and how far its foot lies below the top."""
        self._beside = False

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        for share in _SCALES:
            self._picture.scale(share)
            self._lay_out(aW)
            if self.height <= aH:
                break
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        """Words that are longer than their picture, or above it, may run on over a page."""
        self._picture.scale(1)
        self._lay_out(aW)
        caption, parts = next(iter(self._under), None), list[Flowable]()
        if not self._beside and self._words and self.height > _TALLEST / 2:
            parts = [*self._opening, *self._words, PictureRow((), (), self._picture, caption)]
        elif len(self._words) > 1 and self.height > _TALLEST:
            parts = [PictureRow(self._opening, self._words[:1], self._picture, caption), *self._words[1:]]
        # ReportLab fails unless the first part fits, and a heading needs some words under it.
        return parts if parts and parts[0].wrap(aW, aH - _SPARE)[1] <= aH - _SPARE else []

    def draw(self) -> None:
        for part, left, foot in self._placed:
            part.drawOn(self.canv, left, self.height - foot)

    def _lay_out(self, width: float) -> None:
        self._placed, self.width, wide = [], width, self._picture.width
        room = width - wide - _GAP
        self._beside = room >= _NARROWEST_WORDS
        top = self._stack(self._opening, 0, 0, width)
        words = self._stack(self._words, 0, top, room if self._beside else width)
        left, top = (room + _GAP, top) if self._beside else (0, words)
        self.height = max(words, self._stack([self._picture, *self._under], left, top, wide)) + _GAP / 2

    def _stack(self, parts: Sequence[Flowable], left: float, top: float, width: float) -> float:
        for part in parts:
            top += part.getSpaceBefore() + part.wrap(width, _TALLEST)[1]
            self._placed.append((part, left, top))
            top += part.getSpaceAfter()
        return top
