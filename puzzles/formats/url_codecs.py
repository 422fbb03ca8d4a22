"""The last part of a puzz.link URL, which lists the cells. Each genre has its own code."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..puzzle import EMPTY

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_PEARLS = (EMPTY, "w", "b")
_HEADINGS = "?nswe"


class Codec(NamedTuple):
    link_name: str
    token: re.Pattern[str]
    expected: str
    """What `token` matches, for an error message."""
    decode: Callable[[str, list[str]], list[str]]
    """The cells of one token. It adds any warning to the list."""
    encode: Callable[[Sequence[str]], Iterator[str]]
    variant_flags: Mapping[str, str]
    """Flags that change the rules, and how."""
    drawing_flags: str = ""


def gap(length: int, letters: str) -> str:
    """A run of empty cells, where the nth letter stands for n of them."""
    full, rest = divmod(length, len(letters))
    return letters[-1] * full + (letters[rest - 1] if rest else "")


def _decode_slitherlink(token: str, _warnings: list[str]) -> list[str]:
    if token == ".":
        return ["?"]
    value = int(token, 36)
    return [EMPTY] * (value - 15) if value > 15 else [str(value % 5), *[EMPTY] * (value // 5)]


def _encode_slitherlink(cells: Sequence[str]) -> Iterator[str]:
    clued = [index for index, cell in enumerate(cells) if cell != EMPTY]
    written = 0
    for index in clued:
        yield gap(index - written, _DIGITS[16:])
        if cells[index] == "?":
            carried = 0
            yield "."
        else:
            carried = next((n for n, cell in enumerate(cells[index + 1 : index + 3]) if cell != EMPTY), 2)
            yield _DIGITS[int(cells[index]) + 5 * carried]
        written = index + 1 + carried
    yield gap(max(len(cells) - written, 0), _DIGITS[16:])


def _decode_masyu(token: str, _warnings: list[str]) -> list[str]:
    return [_PEARLS[int(token, 27) // weight % 3] for weight in (9, 3, 1)]


def _encode_masyu(cells: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(cells), 3):
        group = zip((9, 3, 1), cells[start : start + 3], strict=False)
        yield _DIGITS[sum(weight * _PEARLS.index(cell) for weight, cell in group)]


def _decode_yajilin(token: str, warnings: list[str]) -> list[str]:
    if token.isalpha():
        return [EMPTY] * (int(token, 36) - 9)
    if token[-1] in ".+":
        return ["?"]
    digits = token.removeprefix("-")
    direction, count = int(digits[0]) % 5, int(digits[1:], 16)
    if not direction:
        warnings.append("a number without an arrow is read as '?'")
        return ["?"]
    return [f"{count}{_HEADINGS[direction]}"]


def _encode_yajilin(cells: Sequence[str]) -> Iterator[str]:
    for cell, run in groupby(cells):
        length = len(list(run))
        yield gap(length, _DIGITS[10:]) if cell == EMPTY else _arrow_token(cell) * length


def _arrow_token(clue: str) -> str:
    if clue == "?":
        return "0."
    count, direction = int(clue[:-1]), _HEADINGS.index(clue[-1])
    if count < 16:
        return f"{direction}{count:x}"
    # No ray comes near the largest count that the code can hold, so a larger one means the same.
    return f"{direction + 5}{count:x}" if count < 256 else f"-{direction}{min(count, 0xFFF):x}"


CODECS = {
    "slitherlink": Codec(
        "slither",
        re.compile(r"[0-9a-eg-z.]"),
        "0-9, a-e, g-z or '.'",
        _decode_slitherlink,
        _encode_slitherlink,
        {"f": "the loop visits every dot"},
    ),
    "masyu": Codec(
        "mashu",
        re.compile(r"[0-9a-q]"),
        "0-9 or a-q",
        _decode_masyu,
        _encode_masyu,
        {"f": "the loop visits every cell"},
    ),
    "yajilin": Codec(
        "yajilin",
        re.compile(r"[a-z+]|[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"),
        "a-z, or a direction digit and then its count in hex",
        _decode_yajilin,
        _encode_yajilin,
        {"o": "shaded cells lie outside the loop"},
        drawing_flags="b",
    ),
}
