"""The puzzle block of a janko.at page: `key value` lines, then the sections `problem`, `solution` and `moves`."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from ...errors import PuzzleError
from ..entry import Entry
from ..genre_names import check_genre, genre_id
from ..text import Line, quoted
from .cells import Size
from .grid import read_rows

_SECTIONS = ("begin", "problem", "solution", "moves", "end")


def holds_janko(lines: Sequence[Line]) -> bool:
    return any(_section(line) == "problem" for line in lines)


def read_janko(lines: Sequence[Line], genre: str | None) -> Entry:
    start, *others = (index for index, line in enumerate(lines) if _section(line) == "problem")
    if others:
        raise PuzzleError(f"line {lines[others[0]].number}: a second 'problem'; expected one grid a file")
    # A saved page has its HTML before `begin`.
    head = list(takewhile(lambda line: _section(line) != "begin", reversed(lines[:start])))
    fields = {
        words[0].lower(): Line(line.number, words[1].strip())
        for line in head
        if len(words := line.text.split(maxsplit=1)) == 2
    }
    if "puzzle" in fields:
        stated = genre_id(fields["puzzle"].text)
        check_genre(stated, genre)
        genre = stated
    rows = list(takewhile(lambda line: not _section(line), lines[start + 1 :]))
    title, author = (fields[key].text if key in fields else "" for key in ("title", "author"))
    return Entry(lines[start].number, read_rows(rows, _size(fields), genre), title=title, author=author)


def _section(line: Line) -> str | None:
    word = line.text.strip(" \t,;").removeprefix("[").removesuffix("]").lower()
    return word if word in _SECTIONS else None


def _size(fields: Mapping[str, Line]) -> Size | None:
    rows, cols = (fields.get(key) or fields.get("size") for key in ("rows", "cols"))
    return (_number(rows), _number(cols)) if rows and cols else None


def _number(field: Line) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", field.text):
        raise PuzzleError(f"line {field.number}: found {quoted(field.text)}; expected a number of rows or columns")
    return int(field.text)
