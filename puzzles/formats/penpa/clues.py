"""The clues in a drawing's question layer, as each genre draws them. Anything else there may be a variant's rule."""

import re
from collections.abc import Callable, Iterator
from typing import cast

from ...errors import PuzzleError
from ...genres.spelling import PenpaCode
from ...marks import Spot
from ..text import quoted
from .canvas import View, cells_at
from .drawing import PenpaDrawing, fields_of

ARROW_NUMBERS = "nwes"
"""The headings, by the digit that ends a number such as `2_1`."""
_ARROW_FLAGS = "eswnwnes"
_ARROW_SHAPE = "arrow_fouredge_B"
_PEARL_SHAPES = ("circle_L", "circle_M")
_PEARLS = {"1": "w", "8": "w", "2": "b"}
_GREYS = (3, 8)
_GREY_SQUARES = ([3, "square_LL"], [5, "square_LL"], [3, "square_L"], [5, "square_L"])
_DIGIT_STYLES = ("1", "5", "6", "8", "10")
"""The usual size, then the others."""
_BOLD = 2
_NAMES = {
    "surface": "a shaded cell",
    "line": "a line",
    "lineE": "an edge",
    "freeline": "a line",
    "freelineE": "an edge",
    "deletelineE": "an erased edge",
    "numberS": "a small number",
    "wall": "a wall",
    "cage": "a cage",
    "killercages": "a cage",
    "thermo": "a thermometer",
    "nobulbthermo": "a thermometer",
    "arrows": "a long arrow",
    "direction": "a long arrow",
}


class PenpaQuestion:
    """A genre takes from the layer what it explains. The rest stays in `left`."""

    def __init__(self, drawing: PenpaDrawing) -> None:
        self.view: View = drawing.view
        self.left = {(tool, key): item for tool, items in drawing.question.items() for key, item in items.items()}
        self.clues: dict[Spot, str] = {}

    def in_cells(self, tool: str) -> Iterator[tuple[str, Spot, object]]:
        for (its_tool, key), item in list(self.left.items()):
            if its_tool == tool and (cell := self.view.cell(key)):
                yield key, cell, item

    def take(self, tool: str, key: str, cell: Spot, clue: str) -> None:
        del self.left[tool, key]
        self.clues[cell] = clue

    def drop(self, is_idle: Callable[[str, str, object], bool]) -> None:
        self.left = {place: item for place, item in self.left.items() if not is_idle(*place, item)}

    def refusal(self, explainers: str) -> PuzzleError:
        (tool, key), item = next(iter(self.left.items()))
        value, shape, _ = fields_of(item)
        named = {"number": f"the text {quoted(str(value))}", "symbol": f"the shape {quoted(f'{shape} {value}')}"}
        what = (_NAMES | named).get(tool, f"a {quoted(tool)}")
        where = f" {self.view.where(key)}" if key else ""
        return PuzzleError(f"the Penpa+ drawing has {what}{where}, which is no part of standard {explainers}")


def read_question(drawing: PenpaDrawing, code: PenpaCode) -> PenpaQuestion:
    question = PenpaQuestion(drawing)
    {"numbers": _numbers, "pearls": _pearls, "arrows": _arrows}[code.clues_as](question)
    question.drop(_is_invisible)
    return question


def _is_invisible(tool: str, _key: str, item: object) -> bool:
    value = fields_of(item)[0]
    if tool == "symbol":
        return value == 0 or (isinstance(value, list) and not any(cast(list[object], value)))
    return tool == "number" and not str(value).strip()


def _numbers(question: PenpaQuestion) -> None:
    for key, cell, item in question.in_cells("number"):
        text, _, style = fields_of(item)
        if style in (*_DIGIT_STYLES, "2") and re.fullmatch("[0-4?]", str(text)):
            question.take("number", key, cell, str(text))


def _pearls(question: PenpaQuestion) -> None:
    for key, cell, item in question.in_cells("symbol"):
        value, shape, _ = fields_of(item)
        if shape in _PEARL_SHAPES and str(value) in _PEARLS:
            question.take("symbol", key, cell, _PEARLS[str(value)])
    _drop_outlines(question, set())


def _arrows(question: PenpaQuestion) -> None:
    for key, cell, colour in question.in_cells("surface"):
        if colour in _GREYS:
            question.take("surface", key, cell, "?")
    for key, cell, item in question.in_cells("symbol"):
        if fields_of(item)[:2] in _GREY_SQUARES:
            question.take("symbol", key, cell, "?")
    for key, cell, item in question.in_cells("number"):
        value, _, style = fields_of(item)
        text, arrow = str(value), _arrow_beside(question.left.get(("symbol", key)))
        if style in _DIGIT_STYLES and arrow and re.fullmatch(r"[0-9]{1,4}|\?", text):
            del question.left["symbol", key]
            text, style = f"{text}_{ARROW_NUMBERS.index(arrow)}", "2"
        if style == "2" and (match := re.fullmatch("([0-9]{1,4})_([0-3])", text)):
            question.take("number", key, cell, f"{int(match[1])}{question.view.heading(ARROW_NUMBERS[int(match[2])])}")
        elif text == "?" or (style == "2" and re.fullmatch(r"\??(_[0-3])?", text)):
            question.take("number", key, cell, "?")
    _drop_outlines(question, set(question.clues))


def _arrow_beside(symbol: object) -> str | None:
    flags, shape, _ = fields_of(symbol)
    if shape != _ARROW_SHAPE or not isinstance(flags, list):
        return None
    headings = {heading for heading, flag in zip(_ARROW_FLAGS, cast(list[object], flags), strict=False) if flag}
    return headings.pop() if len(headings) == 1 else None


def _drop_outlines(question: PenpaQuestion, boxed: set[Spot]) -> None:
    """A bold edge round the board, or round a cell that the loop cannot enter, is decoration."""
    view = question.view

    def is_outline(tool: str, key: str, style: object) -> bool:
        middle = view.middle(key) if tool == "lineE" and style == _BOLD else None
        sides = cells_at(middle) if middle else []
        return any((r, c) in boxed or not (0 < r <= view.rows and 0 < c <= view.cols) for r, c in sides)

    question.drop(is_outline)
