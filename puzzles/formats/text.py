"""From bytes, however they were saved, to numbered lines."""

import codecs
import re
from typing import NamedTuple

from ..errors import PuzzleError

MAX_INPUT = 20_000_000
"""In bytes or characters."""

# The little-endian mark of UTF-32 starts with that of UTF-16, so it is tried first.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\xad\x1a]")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\u2028\u2029]")


class Line(NamedTuple):
    number: int
    text: str


def content_lines(data: str | bytes) -> list[Line]:
    """Every line but blank ones. A line of tabs is a spreadsheet's empty row, so it stays."""
    if len(data) > MAX_INPUT:
        raise PuzzleError(f"the input is larger than the limit of {MAX_INPUT // 1_000_000} MB")
    text = _INVISIBLE.sub("", data if isinstance(data, str) else _decode(data))
    if "\0" in text:
        raise PuzzleError("the input is not text; expected a puzz.link URL or a text grid")
    return [
        Line(number, line) for number, line in enumerate(_LINE_BREAK.split(text), 1) if (line.strip() or "\t" in line)
    ]


def quoted(text: str) -> str:
    """A piece of the input, short and safe to show in a message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def _decode(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if 0 in data:  # UTF-16 without a mark: every other byte of plain text is zero
        for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
            if 2 * high_bytes.count(0) > len(high_bytes):
                return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
