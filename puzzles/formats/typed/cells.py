"""Cutting the lines of a text grid into cells."""

import re
import unicodedata
from collections.abc import Sequence

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE
from ..text import Line
from .alphabets import BLANK_SIGNS, Cell, long_clues

Size = tuple[int, int]
Row = tuple[Line, list[Cell]]

MAX_ROW = 20 * MAX_SIDE
"""In characters."""
_SPACED_CELL = re.compile(r"\S+")
_SEPARATED_CELL = re.compile(r"(?:^|(?<=[,;\t]))[^,;\t]*")
_COMMENT = re.compile(r" +(?:#|//) .*")
_WORD = re.compile(r"[^\W\d_]{3,}")
_QUOTED_ROW = re.compile(r'"([^",;\t]*)"')
_WHOLE_NUMBER = re.compile(r"(-?[0-9])(?:\.0+|(?:\.0+)?[Ee]\+00)")


def plain(line: Line) -> str:
    """The line without a comment, and with full-width signs and unusual blanks in their ordinary form."""
    if len(line.text) > MAX_ROW:
        raise PuzzleError(f"line {line.number} is too long for a row of at most {MAX_SIDE} cells")
    return _COMMENT.sub("", unicodedata.normalize("NFKC", line.text).replace("、", ","))


def split(line: Line) -> list[Cell]:
    return cut(Line(line.number, plain(line)))


def cut(line: Line) -> list[Cell]:
    """Of a line that is in its ordinary form already."""
    text = line.text
    if whole := _QUOTED_ROW.fullmatch(text):  # a spreadsheet that holds each row in one cell
        text = f" {whole[1]}"
    words = text.split()
    if "," in text or ";" in text or ("\t" in text and not re.search(r"\S +\S", text)):
        pattern = _SEPARATED_CELL
    else:
        pattern = _SPACED_CELL if len(words) > 1 else re.compile(rf"{long_clues()}|\S", re.IGNORECASE)
    return [Cell(_value(match[0]), line.number, match.start() + 1) for match in pattern.finditer(text)]


def has_words(text: str) -> bool:
    """Whether there is a word that is not just a run of cells."""
    return any(len(set(word.lower()) - set("wbxｗｂｘー")) > 1 for word in _WORD.findall(text))


def is_empty(line: Line) -> bool:
    """Whether this is a spreadsheet's empty row."""
    return not line.text.strip(' \t,;"')


def table_of(lines: Sequence[Line], size: Size | None) -> list[Row]:
    """The rows, without the empty fields that are surely a spreadsheet's margin and not cells."""
    table = [(line, split(line)) for line in lines]
    if size and len(table) == size[0] and all(len(cells) == size[1] for _, cells in table):
        return table
    if (filled := _without_margins(table)) is not None:
        return filled
    if size:
        rows, cols = size
        table = table[:rows] + [(line, cells) for line, cells in table[rows:] if not is_empty(line)]
        return [(line, cells if any(cell.text for cell in cells[cols:]) else cells[:cols]) for line, cells in table]
    return table


def _without_margins(table: Sequence[Row]) -> list[Row] | None:
    """Where signs stand for the empty cells and fill a rectangle, an empty field cannot be a cell."""
    filled = [(line, kept) for line, cells in table if (kept := [cell for cell in cells if cell.text])]
    shapes = {tuple(index for index, cell in enumerate(cells) if cell.text) for _, cells in table} - {()}
    if len(shapes) != 1 or not any(cell.text in BLANK_SIGNS for _, cells in filled for cell in cells):
        return None
    (shape,) = shapes
    return filled if shape[-1] - shape[0] == len(shape) - 1 else None


def _value(field: str) -> str:
    """A spreadsheet may quote a field, guard a dash with an apostrophe, or write 3 as 3.0."""
    text = field.strip(" \"'")
    return match[1] if (match := _WHOLE_NUMBER.fullmatch(text)) else text
