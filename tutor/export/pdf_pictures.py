"""How large a picture is on a PDF page."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from ..draw.graphics import Drawing
from ..draw.legend import key_drawing
from ..draw.pdf import paint
from ..draw.vector import side_by_side
from .columns import MOST_GROWTH
from .document import Illustration, Legend, evenly

LEAST_CELL = 6 * mm
"""Large enough to write in. Only a picture that would not fit the page goes under it."""
_NUMBERED_CELL, _CLOSE_CELL, _CLOSE_SIDE = 7 * mm, 8 * mm, 50 * mm
_LABEL_CELL = 7.5 * mm
"""The cell for which labels have their usual size."""
_GROWTH, _KEY_CELL = 0.25, 4.6 * mm
_ROOM_FOR_WORDS = 30 * mm


class Measure(NamedTuple):
    """The room on a page, in points."""

    column: float
    width: float
    height: float


class ScaledPicture(Flowable):
    def __init__(self, drawing: Drawing, cell: float) -> None:
        super().__init__()
        self._drawing, self._cell = drawing, cell
        self.size = drawing.width * cell, drawing.height * cell

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return self.size

    def draw(self) -> None:
        paint(self.canv, self._drawing, 0, self.size[1], self._cell)


class KeyPicture(ScaledPicture):
    """Its rows break to suit the width."""

    def __init__(self, legend: Legend) -> None:
        super().__init__(Drawing(0, 0), _KEY_CELL)
        self._entries, self.spaceAfter = legend.entries, 4

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self._drawing = key_drawing(self._entries, aW / _KEY_CELL)
        self.size = aW, self._drawing.height * _KEY_CELL
        return self.size


class Plate:
    """An illustration, ready to be set at any width."""

    def __init__(self, shown: Illustration, measure: Measure) -> None:
        window, self._tallest = shown.closer or shown.window, measure.height - _ROOM_FOR_WORDS
        side = max(window.size) + 1
        least = _NUMBERED_CELL if any(scene.numbers and scene.supposed for scene in shown.scenes) else LEAST_CELL
        wanted = least if shown.others else max(least, min(_CLOSE_CELL, _CLOSE_SIDE / side))
        self._options: Sequence[Drawing] = shown.drawings(window, wanted / _LABEL_CELL)
        abreast = min(2, len(self._options))
        in_column = measure.column / (abreast * self._options[0].width)
        self.is_wide = in_column < LEAST_CELL
        self._cell = wanted if self.is_wide else min(wanted, in_column)

    def at(self, width: float, growth: int) -> ScaledPicture:
        first, count = self._options[0], len(self._options)
        abreast = evenly(count, int(width / (first.width * LEAST_CELL)))
        most = min(width / (abreast * first.width), self._tallest / (ceil(count / abreast) * first.height))
        cell = min(most, self._cell * (1 + _GROWTH * growth / MOST_GROWTH))
        return ScaledPicture(side_by_side(self._options, abreast), cell)
