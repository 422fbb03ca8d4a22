"""A text of links: one a line, in JSON lines, or as mail and chat programs leave them."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from ..errors import PuzzleError
from .entry import Entry, seed_origin
from .text import Line, quoted
from .url import Reading, read_url

_WORD = re.compile(r"""[^\s<>"'`()\[\],;!*|“”‘’]+""")
_LINK = re.compile(r"://|\?(?:[a-z]+=|slither|mas|pearl|yaji)|^[a-z][a-z_:-]+/|\?[a-z_:-]{2,30}(?:/|%2f)", re.I)
_REST_OF_BODY = re.compile(r"[0-9a-z.+%A-F-]*/?(?:[&#].*)?")
_MAX_WRAPS = 400
"""Enough for the largest board at the width of a mail."""


def holds_links(lines: Sequence[Line]) -> bool:
    return any(_is_json(line) or _links(line) for line in lines)


def read_links(lines: Sequence[Line], genre: str | None) -> Iterator[Entry]:
    lines = [line for line in lines if line.text.strip()]
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if _is_json(line):
            yield _json_entry(line, genre)
        elif links := _links(line):
            yield from (_entry(line, _attempt(link, genre)) for link in links[:-1])
            following = lines[index : index + _MAX_WRAPS] if line.text.rstrip().endswith(links[-1]) else ()
            reading, joined = _unwrap(links[-1], following, genre)
            index += joined
            # A short link with a stray word below it looks the same, so say what was done.
            notes = [f"lines {line.number} to {lines[index - 1].number} are read as one link"] if joined else []
            yield _entry(line, reading, notes)
        else:
            yield Entry(line.number, error=f"expected a puzz.link URL, but found {quoted(line.text.strip())}")


def _is_json(line: Line) -> bool:
    return line.text.lstrip().startswith("{")


def _links(line: Line) -> list[str]:
    """The links in a line. Beside a full address, a word such as 'and/or' is not one."""
    links = [word for word in _WORD.findall(line.text) if _LINK.search(word)]
    return list(dict.fromkeys([link for link in links if "?" in link] or links))


def _json_entry(line: Line, genre: str | None) -> Entry:
    try:
        record = cast(dict[str, object], json.loads(line.text))
    except json.JSONDecodeError as error:
        return Entry(line.number, error=f"bad JSON at column {error.colno}; expected one whole object a line")
    except (ValueError, RecursionError):
        return Entry(line.number, error="the JSON is nested too deeply or holds too long a number")
    if not isinstance(url := record.get("url"), str):
        return Entry(line.number, error="the JSON object has no 'url' field with a link in it")
    entry, seed, number = _entry(line, _attempt(url.strip(), genre)), record.get("seed"), record.get("number", 1)
    return (
        replace(entry, origin=seed_origin(seed, number)) if isinstance(seed, int) and isinstance(number, int) else entry
    )


def _attempt(link: str, genre: str | None) -> Reading | PuzzleError:
    try:
        return read_url(link, genre)
    except PuzzleError as error:
        return error


def _unwrap(link: str, following: Sequence[Line], genre: str | None) -> tuple[Reading | PuzzleError, int]:
    """Join the lines that carry on an unfinished link. Also returns how many there are."""
    best, joined = _attempt(link, genre), 0
    for count, line in enumerate(following, 1):
        piece = line.text.lstrip("> \t").rstrip().removesuffix(">")
        if isinstance(best, Reading) and best.complete and not piece.startswith(("/", "&")):
            break
        if not (_REST_OF_BODY.fullmatch(piece) or (count == 1 and _carries_on_head(link, best, piece))):
            break
        link += piece
        if isinstance(reading := _attempt(link, genre), Reading):
            best, joined = reading, count
    return best, joined


def _carries_on_head(link: str, alone: Reading | PuzzleError, piece: str) -> bool:
    """Whether the break comes before the body. A link that reads without `piece` can only lack the end of its size."""
    starts_afresh = "://" in piece or ("?" in piece and "?" in link)
    if isinstance(alone, Reading):
        starts_afresh |= not re.match(r"[0-9]*/", piece)
    return bool(_WORD.fullmatch(piece)) and not starts_afresh


def _entry(line: Line, reading: Reading | PuzzleError, notes: Sequence[str] = ()) -> Entry:
    if isinstance(reading, PuzzleError):
        return Entry(line.number, error=str(reading))
    return Entry(line.number, reading.puzzle, warnings=(*notes, *reading.warnings))
