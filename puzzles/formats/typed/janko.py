"""The puzzle block of a janko.at page: `key value` lines, then the sections `problem`, `solution` and `moves`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from ...errors import PuzzleError
from ..entry import Entry
from ..genre_names import check_genre, genre_id
from ..text import Line, quoted
from .alphabets import misspelling
from .cells import Size
from .grid import plain_table
from .readings import any_is_proper, chosen_entry, readings_of

_SECTIONS = ("begin", "problem", "solution", "moves", "end")
_AREAS = re.compile(r"\[?areas\]?", re.IGNORECASE)


def holds_janko(lines: Sequence[Line]) -> bool:
    return any(_section(line) == "problem" for line in lines)


def read_janko(lines: Sequence[Line], genre: str | None) -> Iterator[Entry]:
    starts = [index for index, line in enumerate(lines) if _section(line) == "problem"]
    for before, start, after in zip([0, *starts], starts, [*starts[1:], len(lines)], strict=False):
        try:
            yield _read_problem(lines[before:after], start - before, genre)
        except PuzzleError as error:
            yield Entry(lines[start].number, error=str(error))


def _read_problem(lines: Sequence[Line], start: int, genre: str | None) -> Entry:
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
    if areas := next((line for line in rows if _AREAS.fullmatch(line.text.strip())), None):
        raise PuzzleError(f"line {areas.number}: this is a variant with regions; only the standard rules are supported")
    table = plain_table(rows, _size(fields))
    readings = list(readings_of([table], genre))
    if (variant := fields.get("variant")) and variant.text.lower() != "standard" and not any_is_proper(readings):
        raise PuzzleError(f"line {variant.number}: this is the variant {quoted(variant.text)}; it is not supported")
    if not (entry := chosen_entry(readings, lines[start].number)):
        raise misspelling(table.cells, genre)
    return replace(entry, title=title, author=author)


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
