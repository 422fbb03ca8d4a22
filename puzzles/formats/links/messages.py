"""A text of links and game IDs: one a line, in JSON lines, or as mail and chat programs leave them."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile
from typing import cast
from urllib.parse import unquote

from ...errors import PuzzleError
from ...search.deadline import OutOfTimeError
from ..entry import Entry, seed_origin
from ..penpa.link import is_penpa, read_penpa
from ..penpa.packing import CutOffError
from ..proof import OUT_OF_TIME
from ..tatham.game_id import is_game_id, read_game_id
from ..text import Line, all_lines, quoted, uncommented
from .refusals import refusal_of
from .url import Reading, read_url

_IN_WORD = r"""[^\s<>"'`()\[\],;!*|“”‘’«»「」（）。、]"""
_WORD = re.compile(f"{_IN_WORD}+")
_LINK = re.compile(r"://|\?(?:[a-z]+=|slither|mas|pearl|yaji)|^[a-z][a-z_:-]+/|\?[a-z_:-]{2,30}(?:/|%2f)", re.I)
_IN_ANY_LINK = re.compile("[/?:=#]")
_SIZED = re.compile(r"(?:slither|mas|pearl|yaji).{0,40}/[0-9]+/[0-9]|^[a-z_:/-]+/[0-9]{1,3}/[0-9]{1,3}(?:/|$)", re.I)
# Commas, and blanks too if they were not escaped, belong to the file.
_HOLDING_FILE = re.compile(
    rf"(?<!{_IN_WORD}){_IN_WORD}*?[?&]pzprv3(?:\.1)?(?:/|%2F)[a-z]+(?:[-0-9A-F%.,+#/]| (?=[-0-9.+#/]))*"
)
_REST_OF_BODY = re.compile(r"[0-9a-z.+%A-FW-]*/?(?:[&#].*)?")
_REST_OF_FILE = re.compile(r"[-0-9A-F%.,+/]+")
_MAX_WRAPS = 400
"""Enough for the largest board at the width of a mail."""
_LONGEST_PREAMBLE, _MOSTLY_WORDS = 5000, 50
_REST_OF_DRAWING = re.compile(r"[A-Za-z0-9+/=%&]+")


def holds_links(lines: Sequence[Line], surely: bool = False) -> bool:
    """Above a grid, a site's address is only a title. `surely` asks for more than that even of a single line."""
    if any(_is_json(line) and '"url"' in line.text for line in lines):
        return True
    links = (link for line in lines for link in _links(line))
    return any(_is_sure(link) or not (surely or lines[1:]) for link in links)


def holds_puzzle_link(lines: Sequence[Line]) -> bool:
    """Whether a link spells out a puzzle, good or bad, and does not just say where one came from."""
    return any(_spells_puzzle(link) for line in lines for link in _links(line))


def read_links(lines: Iterable[Line], genre: str | None) -> Iterator[Entry]:
    """Reads only a little ahead, so a long file costs no memory."""
    rest = (line for line in lines if line.text.strip(' \t,;"'))
    ahead = deque(islice(rest, _MAX_WRAPS))
    first = [] if holds_puzzle_link(ahead) else list(islice(rest, _LONGEST_PREAMBLE))
    is_document, rest = _is_document([*ahead, *first]), chain(first, rest)
    # One link among lines of words is a message. In a list of links, such a line is a fault.
    message = sum(_is_json(line) or bool(_links(line)) for line in ahead) == 1 and len(ahead) < _MAX_WRAPS
    while ahead:
        line = ahead.popleft()
        if is_document and not holds_puzzle_link([line]) and not _is_record(line):
            pass
        elif _is_json(line) and (_is_record(line) or not _quotes_a_link(line)):
            yield _json_entry(line, genre)
        elif links := _links(line):
            yield from (_entry(line, _attempt(link, genre)) for link in links[:-1])
            reading, joined = _unwrap(links[-1], ahead if line.text.rstrip().endswith(links[-1]) else (), genre)
            taken = [ahead.popleft() for _ in range(joined)]
            # A short link with a stray word below it looks the same, so say what was done.
            yield _entry(
                line, reading, [f"lines {line.number} to {end.number} are read as one link" for end in taken[-1:]]
            )
        elif not (message and _is_prose(line)):
            yield Entry(
                line.number, error=f"expected a puzz.link URL or a Tatham ID, but found {quoted(line.text.strip())}"
            )
        ahead.extend(islice(rest, _MAX_WRAPS - len(ahead)))


def lines_with_addresses(text: str) -> Iterator[Line]:
    """A quick sieve for a long text."""
    return (line for line in uncommented(all_lines(text)) if "?" in line.text or "#m=" in line.text)


def _is_document(lines: Sequence[Line]) -> bool:
    """Whether the links sit in a program, a page or prose, whose other lines are no faults."""
    linked = [line for line in lines if holds_puzzle_link([line])]
    bare = sum(_is_record(line) or line.text.strip(' \t,;"') == _links(line)[0] for line in linked)
    return 2 * bare < len(linked) or 0 < len(linked) < len(lines) / _MOSTLY_WORDS


def _is_record(line: Line) -> bool:
    """A line of JSON with a `url` field, though it may be cut off."""
    return _is_json(line) and '"url"' in line.text


def _quotes_a_link(line: Line) -> bool:
    """If nothing follows it, the link may be cut off."""
    text = _unescaped(line.text).rstrip()
    return holds_puzzle_link([line]) and not text.endswith(tuple(_links(line)))


def _is_prose(line: Line) -> bool:
    """Several words, or one that is capitalised or punctuated as in a greeting."""
    return "/" not in line.text and bool(re.search(r"[^\W\d] +\w|^[A-Z][a-z]|[,:!]\s*$", line.text))


def _spells_puzzle(link: str) -> bool:
    return is_game_id(link) or is_penpa(link) or "pzprv3" in link or bool(_SIZED.search(unquote(link)))


def _is_sure(link: str) -> bool:
    return "?" in link or _spells_puzzle(link) or refusal_of(link) is not None


def _is_json(line: Line) -> bool:
    return line.text.lstrip().startswith("{")


def _links(line: Line) -> list[str]:
    """The links in a line. Beside a full address, a word such as 'and/or' is not one."""
    if not _IN_ANY_LINK.search(line.text):  # so that a large grid is soon passed
        return []
    text = _unescaped(line.text)
    if "pzprv3" in text and (files := _HOLDING_FILE.findall(text)):
        return [link.strip() for link in files]
    words = (word.strip("_~") if word[0] in "_~" else word for word in _WORD.findall(text))
    links = [word for word in words if _LINK.search(word) or is_game_id(word) or _is_bare_address(word, text)]
    return list(dict.fromkeys(list(filter(_spells_puzzle, links)) or list(filter(_is_sure, links)) or links))


def _unescaped(text: str) -> str:
    """As HTML and JSON leave a link."""
    text = text.replace("&amp;", "&")
    if "\\" in text:
        text = re.sub(r"\\u00(2[6Bb]|3[Dd])", lambda code: chr(int(code[1], 16)), text.replace("\\/", "/"))
        text = re.sub(r'\\[nrt"]', " ", text)
    return text


def _is_bare_address(word: str, line: str) -> bool:
    return is_penpa(word) or ("/" in word and word == line.strip() and refusal_of(word) is not None)


def _json_entry(line: Line, genre: str | None) -> Entry:
    try:
        record = cast(dict[str, object], json.loads(line.text))
    except json.JSONDecodeError as error:
        return Entry(line.number, error=f"bad JSON at column {error.colno}; expected one whole object a line")
    except (ValueError, RecursionError):
        return Entry(line.number, error="the JSON is nested too deeply or holds too long a number")
    return record_entry(line, record, genre)


def record_entry(line: Line, record: Mapping[str, object], genre: str | None) -> Entry:
    if not isinstance(url := record.get("url"), str):
        return Entry(line.number, error="the JSON object has no 'url' field with a link in it")
    entry, seed, number = _entry(line, _attempt(url.strip(), genre)), record.get("seed"), record.get("number", 1)
    origin = seed_origin(seed, number) if isinstance(seed, int) and isinstance(number, int) else ""
    title, author, needs = (
        text if isinstance(text := record.get(key), str) else "" for key in ("title", "author", "needs")
    )
    return replace(entry, origin=origin, title=title or entry.title, author=author or entry.author, needs=needs)


def _attempt(link: str, genre: str | None) -> Reading | PuzzleError:
    """A final dot can be a clue. It is taken for a full stop unless it fills the board or ends a token."""
    whole, bare = _read(link, genre), link.rstrip(".?:…")
    if bare == link or (isinstance(whole, Reading) and whole.complete):
        return whole
    shorter = _read(bare, genre)
    return whole if isinstance(shorter, PuzzleError) and isinstance(whole, Reading) else shorter


def _read(link: str, genre: str | None) -> Reading | PuzzleError:
    try:
        if is_penpa(link):
            return read_penpa(link, genre)
        if is_game_id(link):
            return Reading(read_game_id(link, genre), (), complete=True)
        return read_url(link, genre)
    except PuzzleError as error:
        return error if is_penpa(link) else PuzzleError(refusal_of(link) or str(error))
    except OutOfTimeError:
        return PuzzleError(OUT_OF_TIME)


def _unwrap(link: str, following: Iterable[Line], genre: str | None) -> tuple[Reading | PuzzleError, int]:
    """Join the lines that carry on an unfinished link. Also returns how many there are."""
    best, joined = _attempt(link, genre), 0
    if is_penpa(link) and "p=http" not in link and not isinstance(best, CutOffError):
        return best, 0
    pieces = (line.text.lstrip("> \t").rstrip().removesuffix(">") for line in following)
    if isinstance(best, CutOffError):
        data = list(takewhile(_REST_OF_DRAWING.fullmatch, pieces))
        return _attempt(link + "".join(data), genre), len(data)
    rest = _REST_OF_FILE if "pzprv3" in link else _REST_OF_BODY
    for count, piece in enumerate(pieces, 1):
        if isinstance(best, Reading) and best.complete and not piece.startswith(("/", "&")):
            break
        if not (rest.fullmatch(piece) or (count == 1 and _carries_on_head(link, best, piece))):
            break
        link += piece
        if isinstance(reading := _attempt(link, genre), Reading):
            best, joined = reading, count
    return best, joined


def _carries_on_head(link: str, alone: Reading | PuzzleError, piece: str) -> bool:
    """Whether the break comes before the body. A link that reads without `piece` can only lack the end of its size."""
    starts_afresh = "://" in piece or is_game_id(piece) or ("?" in piece and "?" in link)
    if isinstance(alone, Reading):
        starts_afresh |= not re.match(r"[0-9]*/", piece)
    return bool(_WORD.fullmatch(piece)) and not starts_afresh


def _entry(line: Line, reading: Reading | PuzzleError, notes: Sequence[str] = ()) -> Entry:
    if isinstance(reading, PuzzleError):
        return Entry(line.number, error=str(reading))
    warnings = (*notes, *reading.warnings)
    return Entry(line.number, reading.puzzle, None, warnings, reading.marks, title=reading.title, author=reading.author)
