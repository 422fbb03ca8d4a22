"""How large a picture is on a PDF page."""

from collections.abc import Sequence
from math import ceil, prod, sqrt
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from ..draw.graphics import Drawing
from ..draw.legend import key_drawing
from ..draw.pdf import paint
from ..draw.scene import Scene
from ..draw.vector import side_by_side
from .columns import MOST_GROWTH
from .document import Illustration, Legend, evenly

LEAST_CELL = 6 * mm
"""Large enough to write in. Only a picture that would not fit the page goes under it."""
_PLAIN, _LETTERED = (LEAST_CELL, 6.5 * mm, 30 * mm), (LEAST_CELL, 8.5 * mm, 42 * mm)
_BUSY, _OPTIONS = (8 * mm, 10 * mm, 48 * mm), (7.5 * mm, 8 * mm, 36 * mm)
"""The least cell, the greatest, and between those the side of the board that is aimed at."""
_LETTERED_OPTIONS = 8 * mm, 9 * mm, 36 * mm
_CROWDED, _MANY_LABELS = (9.5 * mm, 11 * mm, 56 * mm), 5
_MOVES_CELL = 8.3 * mm
"""For a what-if in several pictures, so that the eye can carry a place from one to the next."""
_ABREAST_CELL, _LETTERED_ABREAST_CELL = 7 * mm, 8 * mm
_LARGEST_CELL = 11 * mm
_LABEL_CELL = 7.7 * mm
"""The cell for which labels have their usual size."""
_GROWTH, _KEY_CELL = 0.35, 4.6 * mm
_KEY_LETTER = 0.265
"""The mean width of a letter of the embedded font, in the key's cells."""
_ROOM_FOR_WORDS = 30 * mm
_TALLEST_STACK = 0.65
"""Of options one above another in a column, as a share of the page."""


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
        self._drawing = key_drawing(self._entries, aW / _KEY_CELL, _KEY_LETTER)
        self.size = aW, self._drawing.height * _KEY_CELL
        return self.size


def _has_lettered_options(shown: Illustration) -> bool:
    return bool(shown.others) and any(scene.letters for scene in shown.scenes)


def _is_one_of_a_series(scene: Scene) -> bool:
    """A what-if that has just one picture shows both its first move and its failure there."""
    return scene.numbers_moves and not (scene.failure and any(count == 1 for _, count in scene.numbers))


def _sizes(shown: Illustration) -> tuple[float, float, float]:
    if shown.cell_mm:
        return shown.cell_mm * mm, shown.cell_mm * mm, 0
    if shown.others:
        return _LETTERED_OPTIONS if _has_lettered_options(shown) else _OPTIONS
    if _is_one_of_a_series(shown.scene):
        return _MOVES_CELL, _MOVES_CELL, 0
    if shown.is_busy:
        return _CROWDED if len(shown.scene.letters) + len(shown.scene.numbers) >= _MANY_LABELS else _BUSY
    return _LETTERED if shown.scene.letters else _PLAIN


class Plate:
    """An illustration, ready to be set at any width."""

    def __init__(self, shown: Illustration, measure: Measure) -> None:
        window, self._tallest = shown.closer or shown.window, measure.height - _ROOM_FOR_WORDS
        least, most, side = _sizes(shown)
        wanted = max(least, min(most, side / sqrt(prod(window.size))))
        self._options: Sequence[Drawing] = shown.drawings(window, wanted / _LABEL_CELL)
        in_column = measure.column / self._options[0].width
        is_lettered, is_fixed = _has_lettered_options(shown), least == most
        self._abreast_cell = _LETTERED_ABREAST_CELL if is_lettered else _ABREAST_CELL
        self._growth = 0 if is_fixed else _GROWTH
        too_wide = in_column < (
            wanted if is_fixed else self._abreast_cell if is_lettered or shown.is_busy else LEAST_CELL
        )
        self._cell = wanted if too_wide else min(wanted, in_column)
        self.is_wide = too_wide or (
            bool(shown.others) and self.at(measure.column, 0).size[1] > _TALLEST_STACK * measure.height
        )

    def at(self, width: float, growth: int) -> ScaledPicture:
        first, count = self._options[0], len(self._options)
        abreast = evenly(count, int(width / (first.width * self._abreast_cell)))
        if ceil(count / abreast) * first.height * LEAST_CELL > self._tallest:
            abreast = evenly(count, int(width / (first.width * LEAST_CELL)))
        most = min(width / (abreast * first.width), self._tallest / (ceil(count / abreast) * first.height))
        cell = min(most, _LARGEST_CELL, self._cell * (1 + self._growth * growth / MOST_GROWTH))
        return ScaledPicture(side_by_side(self._options, abreast), cell)
