"""What one line of a typed file looks like: a row, a size, words or a rule."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from ...puzzle import MAX_SIDE
from ..text import Line
from .alphabets import FILLER_WORDS, is_cell
from .cells import MAX_ROW, cut, has_words

_LONGEST_BOARD = 6 * MAX_SIDE * MAX_SIDE
"""In characters, on one line."""
_CELL_WORDS = re.compile(
    rf"(?<![a-z])(?:{'|'.join(FILLER_WORDS)}|white|black|up|down|left|right|(?:row|col)_?[0-9]+)(?![a-z])", re.I
)
_TRAILING_COMMENT = re.compile(r"(?<=\S) +(?:#|//|%|--) ?(?=.*[^\W\d_]{3}).*")
_SIZE = re.compile(r'\s*"?([1-9][0-9]{0,2})"?(?:(?: *[x×*] *| *[,;\t] *| +)"?([1-9][0-9]{0,2})"?)?[\s,;"]*', re.I)
_LABEL = re.compile(
    r"\s*(?://|%|```|(?i:n[or]\.? ?[0-9]+|[a-z] ?[0-9]{1,2})[\s,;]*$|[^\W\d]+ ?[=:]|\(?[0-9]+[:)]\s*$|[{<][^-.0-9])"
)
_FOREIGN_WORD = re.compile(r"[^\W\d_\x00-\x7fー〇]{2}")
_RULE = re.compile(r"(?=.*[-=─━═]{2})(?=.*[+|=─━═])[-=+|:\s─-╿]+")
_SIDES = "|│┃║"
_LARGEST_CLUE, _LEAST_GOOD = 4, 3


class Kind(Enum):
    OTHER = auto()
    ROW = auto()
    DOUBTFUL = auto()
    """A row only if it fits those round it."""
    RULE = auto()
    """Part of a frame."""


def tidied(line: Line) -> Line:
    """Without a final comment, and with full-width signs in their ordinary form."""
    text = unicodedata.normalize("NFKC", line.text[: _LONGEST_BOARD + 1]).replace("、", ",").rstrip("\\")
    return Line(line.number, _TRAILING_COMMENT.sub("", text) if len(text) < 20 * MAX_SIDE else text)


def size_numbers(text: str) -> list[int]:
    """The one or two numbers of a line that could be a size."""
    match = _SIZE.fullmatch(text) if len(text) < 20 * MAX_SIDE else None
    numbers = [int(number) for number in match.groups() if number] if match else []
    return numbers if all(number <= MAX_SIDE + 1 for number in numbers) else []


def kinds_of(lines: Sequence[Line]) -> list[Kind]:
    """A mistyped row can look like words. Beside rows of its width it stays a row, so that it gets the blame."""
    kinds = [kind_of(line.text) for line in lines]
    for index, line in enumerate(lines):
        rows = [lines[at] for at in (index - 1, index + 1) if 0 <= at < len(lines) and kinds[at] is Kind.ROW]
        if rows and kinds[index] is Kind.OTHER and not size_numbers(line.text) and not _LABEL.match(line.text):
            cells = [cell.text for cell in cut(line)]
            share = sum(text == "-1" or is_cell(text) for text in cells) / max(len(cells), 3)
            if all(len(cut(row)) == len(cells) for row in rows) and share > 1 / (1 + len(rows)):
                kinds[index] = Kind.ROW
    return [Kind.ROW if _is_mistyped(lines, kinds, index) else kind for index, kind in enumerate(kinds)]


def _is_mistyped(lines: Sequence[Line], kinds: Sequence[Kind], index: int) -> bool:
    """Whether it is a row but for one cell, and as wide as the next row, which may lie beyond a rule or a blank."""
    if kinds[index] is not Kind.OTHER or not lines[index].text.strip() or len(lines[index].text) > MAX_ROW:
        return False
    rows = [row for step in (-1, 1) if (row := _next_row(lines, kinds, index, step))]
    cells = _fields(lines[index]) if rows else []
    if not (rows := [row for row in rows if len(_fields(row)) == len(cells)]):
        return False
    known = {"-1", *FILLER_WORDS, *_fields(rows[0])}
    are_good = [text in known or text.isdigit() or is_cell(text) for text in cells if text]
    is_inside = rows[0].number < lines[index].number and (_is_framed(lines[index]) or (are_good or [False])[0])
    return are_good.count(False) == 1 and (is_inside or sum(are_good) >= _LEAST_GOOD)


def _is_framed(line: Line) -> bool:
    return line.text.strip().startswith(tuple(_SIDES))


def _fields(line: Line) -> list[str]:
    """Between bars, however long."""
    fields = re.split(f"[{_SIDES}]", line.text.strip())[1:-1] if _is_framed(line) else []
    return [text.strip().lower() for text in (fields if len(fields) > 1 else (c.text for c in cut(unframed(line))))]


def _next_row(lines: Sequence[Line], kinds: Sequence[Kind], index: int, step: int) -> Line | None:
    for at in (index + step, index + 2 * step):
        if not 0 <= at < len(lines) or (kinds[at] not in (Kind.ROW, Kind.RULE) and lines[at].text.strip()):
            break
        if kinds[at] is Kind.ROW:
            return lines[at]
    return None


def kind_of(text: str) -> Kind:
    if not text.strip():
        return Kind.DOUBTFUL if len(text) > 2 or "\t" in text else Kind.OTHER
    if len(text) > _LONGEST_BOARD or _is_label(text):
        return Kind.OTHER
    if _RULE.fullmatch(text) and not re.search(r"\| +-+ +\| +\|", text):
        return Kind.OTHER if set(text.strip()) == {"="} else Kind.RULE
    if numbers := size_numbers(text):
        is_padded = text != " ".join(text.split()) and not re.search("[5-9]", text)
        could_be_clues = max(numbers) <= _LARGEST_CLUE or is_padded or (len(numbers) == 1 and len(text.strip()) > 2)
        return Kind.DOUBTFUL if could_be_clues or re.search(r"[,;\t]\s*$", text) else Kind.OTHER
    return Kind.DOUBTFUL if text.lstrip()[0] == "#" or set(text.strip()) in map(set, "-*~_") else Kind.ROW


def _is_label(text: str) -> bool:
    bare = _CELL_WORDS.sub(".", text)
    return bool(has_words(bare) or _LABEL.match(bare) or _FOREIGN_WORD.search(bare))


def unframed(line: Line) -> Line:
    """Without the sides of a frame. Bars between the cells become commas."""
    text = line.text.strip()
    if len(text) < 3 or not any(side in text for side in _SIDES):
        return line
    if text[0] in _SIDES and text[-1] in _SIDES:
        text = text[1:-1]
    fields = re.split(f"[{_SIDES}]", text)
    long = sum(len(field.split()) > 1 or len(field.strip()) > 3 for field in fields)
    is_one_bar_a_cell = not long or (long == 1 and len(fields) > _LEAST_GOOD)  # one may be mistyped
    return Line(line.number, re.sub(f"[{_SIDES}]", ",", text) if is_one_bar_a_cell else text)
