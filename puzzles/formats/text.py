"""From bytes, however they were saved, to numbered lines."""

import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import PuzzleError

MAX_INPUT = 50_000_000
"""In bytes or characters: room for 100,000 links to large boards."""
_MAX_LINE = _MAX_LINES = 1_000_000
_MOST_BRACKETS = 2_000_000
EXPECTED = "expected a puzz.link URL, a Penpa+ link, a Tatham ID or save file, a pzprv3 file or a text grid"

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""A grid is no language, so a guess among all encodings would often be wrong."""
_AS_LETTERS = b"\0" + b"\t" * 16 + b"N" * 111 + b"\xb5" * 64 + b"\xc3" * 32 + b"\xe1" * 16 + b"\xf1" * 14 + b"\xfe\xff"
"""Each byte as a blank or a letter that plays the same part in any UTF. Zeros and byte-order marks stay."""
_ENOUGH_BYTES, _SIGNATURE = 40, 512
_DRAWING = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!(?:DOCTYPE svg|--)[^>]*>\s*)*<svg\b")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\xad\x1a\ufe0e\ufe0f\u202a-\u202e]|\x1b\\[[0-9;]*m")
_COMMENT = re.compile(r'[ \t"]*(?:#(?!m=(?:edit|solve)&|p=[\w+/%]{100})|// |```)')
"""A Penpa+ link without its address starts like one."""
_LINE = re.compile("([^\r\n\u2028\u2029]*)(?:\r{0,2}\n|[\r\u2028\u2029]|\\Z)")


class Line(NamedTuple):
    number: int
    text: str


def check_length(length: int) -> None:
    if length > MAX_INPUT:
        raise PuzzleError(f"the input is larger than the limit of {MAX_INPUT // 1_000_000} MB")


def as_text(data: str | bytes) -> str:
    check_length(len(data))
    text = _INVISIBLE.sub("", data if isinstance(data, str) else _decode(data))
    if text.startswith("%PDF-") or _DRAWING.match(text[:2000]):
        raise _not_text("application/pdf" if text[0] == "%" else "image/svg")
    if "\0" in text:
        raise _not_text("")
    if max(map(text.count, "\n\r")) > _MAX_LINES:
        raise PuzzleError(f"the input has more than the limit of {_MAX_LINES:,} lines")
    return text


def check_json(content: str | bytes) -> None:
    """Parsed, an empty list takes thirty times its length."""
    brackets = sum(map(content.count, "[{")) if isinstance(content, str) else sum(map(content.count, b"[{"))
    if brackets > _MOST_BRACKETS:
        raise PuzzleError(f"the JSON has more than the limit of {_MOST_BRACKETS:,} lists and objects")


def all_lines(text: str) -> Iterator[Line]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        if len(match[1]) > _MAX_LINE:
            raise PuzzleError(f"line {number} is longer than the limit of {_MAX_LINE:,} characters")
        yield Line(number, match[1])


def content_lines(lines: Iterable[Line]) -> Iterator[Line]:
    """Every line but blank ones. A line of tabs is a spreadsheet's empty row, so it stays."""
    return (line for line in lines if line.text.strip() or "\t" in line.text)


def uncommented(lines: Iterable[Line]) -> Iterator[Line]:
    return (line for line in content_lines(lines) if not _COMMENT.match(line.text))


@contextmanager
def blaming(place: str) -> Generator[None]:
    """Puts `place` before the message of any error."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"{place}: {error}") from error


def quoted(text: str) -> str:
    """A piece of the input, short and safe to show in a message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def _decode(data: bytes) -> str:
    import chardet  # slow to import, and a link or a pasted grid is text already

    kind = chardet.detect(data[:_SIGNATURE], include_encodings=_ENCODINGS)["mime_type"] or "text/"
    if not kind.startswith(("text/", "application/octet-stream")):
        raise _not_text(kind)
    if not (encoding := chardet.detect(_as_prose(data), include_encodings=_ENCODINGS, max_bytes=MAX_INPUT)["encoding"]):
        raise _not_text("")
    return data.decode(encoding, "replace")


def _as_prose(data: bytes) -> bytes:
    """chardet expects a few words. It would take a grid's signs and spaces for binary, or for the other byte order."""
    letters = data.translate(_AS_LETTERS) * (1 + _ENOUGH_BYTES // (len(data) + 1))
    return re.sub(b"\0[N\t]", b"\0\x7f", letters, count=1)  # or UTF-16 could pass for ASCII fields parted by zeros


def _not_text(mime_type: str) -> PuzzleError:
    if mime_type == "application/pdf":
        return PuzzleError("this is a PDF; take a screenshot of the board, and open that")
    if mime_type.startswith("image/"):
        return PuzzleError(
            f"this {mime_type.removeprefix('image/').upper()} picture is damaged or cut short, or of a kind that is "
            "not read; take a screenshot of the board, or save it as PNG or JPEG"
        )
    return PuzzleError(f"the input is not text (save a spreadsheet as CSV); {EXPECTED}")
