"""The text inside a Penpa+ link: a header, then lines of JSON."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, product
from typing import NamedTuple, TypeVar, cast
from urllib.parse import unquote

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE
from ..text import quoted
from .canvas import PenpaCanvas, View

Layer = Mapping[str, Mapping[str, object]]
"""For each of Penpa's tools, what it drew, by place."""

_MARGINS, _QUESTION, _ANSWER, _CELLS, _TAGS = 1, 3, 4, 5, 17
_TITLE, _AUTHOR, _RULES = 15, 16, 18
_SHAPE = re.compile(r"square,([0-9]{1,3}),([0-9]{1,3}),[^,]*,(-?[0-9]{1,4}),(-?1),(-?1)(?:,|$)")
_ESCAPES = {"%2C": ",", "%2D": " ", "%2E": "&", "%2F": "="}
_T = TypeVar("_T")


class Header(NamedTuple):
    title: str
    author: str
    rules: str


class PenpaDrawing(NamedTuple):
    view: View
    question: Layer
    answer: Layer
    tags: list[str]


def read_header(text: str) -> Header:
    fields = dict(enumerate(text.partition("\n")[0].split(",")))
    title, author, rules = (_words(fields.get(index, "")) for index in (_TITLE, _AUTHOR, _RULES))
    return Header(title.removeprefix("Title:").strip(), author.removeprefix("Author:").strip(), rules)


def read_drawing(text: str) -> PenpaDrawing:
    lines = text.split("\n", _TAGS + 1)
    if not (shape := _SHAPE.match(lines[0])):
        raise PuzzleError(_why_not_squares(lines[0].partition(",")[0]))
    canvas, rotation = PenpaCanvas(int(shape[2]), int(shape[1])), int(shape[3])
    if max(canvas.rows, canvas.cols) > 2 * MAX_SIDE:
        raise PuzzleError(f"the Penpa+ board is too large: each side must be 1 to {MAX_SIDE}")
    if rotation % 90:
        raise PuzzleError(f"the Penpa+ board is turned by {rotation} degrees; turn it upright in Penpa+")
    if len(lines) <= _QUESTION:
        raise _damaged(_QUESTION)
    view = View(canvas, _cell_ids(lines, canvas), rotation // 90, (int(shape[5]), int(shape[4])))
    return PenpaDrawing(view, _layer(lines, _QUESTION), _layer(lines, _ANSWER), _list(lines, _TAGS, str))


def fields_of(item: object) -> list[object]:
    """Of a number or a symbol, which is a list of three."""
    return [*cast(list[object], item), None, None, None][:3] if isinstance(item, list) else [None] * 3


def _why_not_squares(grid_type: str) -> str:
    if grid_type[:1].isdigit():
        return "this link is from the first version of Penpa; open it in Penpa+ and share it again"
    if grid_type == "square":
        return str(_damaged(0))
    return f"this Penpa+ grid is of the type {quoted(grid_type)}; only 'square' is supported"


def _words(field: str) -> str:
    """On one line, and safe to print."""
    text = unquote(re.sub("|".join(_ESCAPES), lambda match: _ESCAPES[match[0]], field))
    text = re.sub(r"</?[a-zA-Z][^<>]{0,200}>", " ", text)
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())


def _cell_ids(lines: Sequence[str], canvas: PenpaCanvas) -> list[int]:
    if steps := _list(lines, _CELLS, int):
        return list(accumulate(steps))
    top, bottom, left, right = (max(margin, 0) for margin in [*_list(lines, _MARGINS, int), 0, 0, 0, 0][:4])
    cells = product(range(top + 1, canvas.rows - bottom + 1), range(left + 1, canvas.cols - right + 1))
    return list(map(canvas.cell_id, cells))


def _json(lines: Sequence[str], index: int) -> object:
    """Old links stop early."""
    try:
        return json.loads(lines[index]) if index < len(lines) and lines[index].strip() else None
    except (ValueError, RecursionError) as error:
        raise _damaged(index) from error


def _list(lines: Sequence[str], index: int, kind: type[_T]) -> list[_T]:
    items = _json(lines, index) or list[object]()
    if not isinstance(items, list) or not all(isinstance(item, kind) for item in cast(list[object], items)):
        raise _damaged(index)
    return cast(list[_T], items)


def _layer(lines: Sequence[str], index: int) -> Layer:
    """Without the history of edits, and without what was rubbed out."""
    tools = _json(lines, index) or dict[str, object]()
    if not isinstance(tools, dict):
        raise _damaged(index)
    drawn = {tool: _items(items) for tool, items in cast(dict[str, object], tools).items()}
    return {tool: items for tool, items in drawn.items() if items and not tool.startswith("command_")}


def _items(items: object) -> dict[str, object]:
    if isinstance(items, dict):
        return {key: item for key, item in cast(dict[str, object], items).items() if item}
    return {"": items} if isinstance(items, list) and any(cast(list[object], items)) else {}


def _damaged(index: int) -> PuzzleError:
    return PuzzleError(f"line {index + 1} of the text inside the Penpa+ link is damaged")
