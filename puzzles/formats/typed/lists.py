"""Grids in a program's notation (Python, JSON, C, Prolog and so on), rewritten as lines of plain rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from math import isqrt

from ..text import Line
from .alphabets import BLANK_SIGNS
from .line_kinds import Kind, kind_of

Group = tuple[re.Match[str], list[tuple[int, str]]]

_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_FLAT = {a: re.compile(rf"\{a}([^\{a}\{b}]*)\{b}") for a, b in ("[]", "{}", "()")}
_ITEM = re.compile(r""""([^"\n]*)"|'([^'\n]*)'|([^\s,;&]+)""")
_ARROW_PAIR = re.compile(
    r"""[(\[]\s*(?:([0-9]{1,3}),\s*["']?([a-z]{1,5}|[<>^←-↓])["']?|["']([a-z]{1,5}|[<>^←-↓])["'],\s*([0-9]{1,3}))\s*[)\]]""",
    re.IGNORECASE,
)
_WRAPPED_NUMBER = re.compile(r"\b(?:Some|Just) ?\(([0-9])\)|\b(?:Some|Just) ([0-9])")
_COMMENT = re.compile(r"(?:#|//|%) [^\n]*")
_VALUE = re.compile(r"""["']([^"'\n]{9,})["']""")
_LONG_FIELD = re.compile(r"(?<![^\s,;:=])[-._0-9wbWBox*]{25,}(?![^\s,;])")
_QUOTED_ROW = re.compile(r"""\s*(?:- )?(["'])([^"']{3,}?)(?:\\n)?\1[\s,;+\\]*""")


def unlisted(lines: Sequence[Line]) -> list[Line]:
    """Lines without brackets or quotes stay as they are."""
    text = "\n".join(line.text for line in lines)
    text = _ARROW_PAIR.sub(lambda pair: f"{pair[1] or pair[4]}{pair[2] or pair[3]}" + "\n" * pair[0].count("\n"), text)
    text = _WRAPPED_NUMBER.sub(r"\1\2", text)
    result, done, index = list[Line](), 0, 0
    for group, rows in _groups(text):
        result += _between(text[done : group.start()], lines, index, follows_row=done > 0)
        index += text.count("\n", done, group.start())
        result += [Line(lines[index + below].number, row) for below, row in rows]
        index, done = index + group[0].count("\n"), group.end()
    return [*result, *_between(text[done:], lines, index, follows_row=done > 0)]


def _groups(text: str) -> Iterator[Group]:
    """Each pair of brackets that holds rows. A mistyped row stays among them, or they would pass for smaller boards."""
    good = [(group, rows) for group in _INNERMOST.finditer(text) if (rows := _rows(group[1]))]
    done = 0
    for (group, rows), after in zip_longest(good, good[1:]):
        end = after[0].start() if after else len(text)
        like, width = _FLAT[group[0][0]], len(rows[0][1].split())
        if len(rows) > 1:
            before, behind = [], []
        else:
            before = _adjoining(group, reversed(list(like.finditer(text, done, group.start()))), width)[::-1]
            behind = _adjoining(group, like.finditer(text, group.end(), end), width)
        yield from (*before, (group, rows), *behind)
        done = (behind[-1][0] if behind else group).end()


def _adjoining(row: re.Match[str], others: Iterable[re.Match[str]], width: int) -> list[Group]:
    """The lists of about its width that only commas part from it."""
    found = list[Group]()
    for other in others:
        gap = row.string[min(row.end(), other.end()) : max(row.start(), other.start())]
        cells = _cells(_COMMENT.sub("", other[1]))
        if _COMMENT.sub("", gap).strip() != "," or abs(len(cells) - width) > 1 or width < 3:
            break
        found.append((other, [(0, " ".join(cells))]))
        row = other
    return found


def _rows(content: str) -> list[tuple[int, str]]:
    """The rows inside one pair of brackets, each with how many lines down it starts."""
    is_plain_text = "\n" in content.strip() and not re.search(r"""[,;|"']""", content)
    if is_plain_text or re.search("[:=]", _STRING.sub("", content)):
        return []
    if "#" not in "".join(match[0] for match in _STRING.finditer(content)):
        content = _COMMENT.sub("", content)
    items = [match[match.lastindex or 0] for match in _ITEM.finditer(content)]
    if len(items) > 1 and _STRING.search(content) and len(items[0]) > 2 and not items[0][0].isalpha():
        rows = _with_blank_signs([item.removesuffix("\\n") for item in items])
    elif "|" in content or (";" in content and re.search(r"[^;\s][, ]+[^;\s]", content)):  # MiniZinc, MATLAB
        rows = [" ".join(row.replace(",", " ").split()) for row in re.split("[|;]", content) if row.strip()]
    elif len(items) > 1 and _are_rows(items):
        rows = _with_blank_signs(items)
    elif _is_row_a_line(content):
        rows = [" ".join(_cells(row)) for row in content.split("\n") if row.strip()]
    else:
        rows = [" ".join(_cells(content))]
    if not all(len(row.replace(" ", "")) > 2 and kind_of(row) in (Kind.ROW, Kind.DOUBTFUL) for row in rows):
        return []
    first = content.count("\n", 0, len(content) - len(content.lstrip()))
    return [(min(first + index, content.count("\n")), row) for index, row in enumerate(rows)]


def _are_rows(items: Sequence[str]) -> bool:
    return len({len(item) for item in items}) == 1 and len(items[0]) > 2 and any(" " in i or "." in i for i in items)


def _is_row_a_line(content: str) -> bool:
    """A flat list, laid out as the board is."""
    widths = [len(_cells(row)) for row in content.split("\n") if row.strip()]
    return len(widths) > 2 and len(set(widths)) == 1 and widths[0] > 2


def _cells(content: str) -> list[str]:
    return [match[match.lastindex or 0].replace(" ", "") or "." for match in _ITEM.finditer(content)]


def _with_blank_signs(rows: Sequence[str]) -> list[str]:
    """Inside quotes, a space may be an empty cell."""
    if len({len(row) for row in rows}) > 1 or any(BLANK_SIGNS.intersection(row) or "," in row for row in rows):
        return list(rows)
    is_spaced = len(rows[0]) % 2 and not any(row[1::2].strip() for row in rows)
    return [(row[::2] if is_spaced else row).replace(" ", ".") for row in rows]


def _between(text: str, lines: Sequence[Line], index: int, follows_row: bool) -> Iterator[Line]:
    """What lies outside the lists. A comma or one line break carries a grid on."""
    if follows_row and re.fullmatch(r"[ \t,;]*\n?[ \t,;]*", _COMMENT.sub("", text)):
        return
    for below, piece in enumerate(text.split("\n")):
        number = lines[index + below].number
        ends_row = follows_row and not below and _COMMENT.sub("", piece).strip() == ","
        if ends_row or (not piece.strip(" \t,;[](){}") and re.search(r"[\[\](){}]", piece)):
            yield Line(number, "")
        elif len(parts := re.split("\"{3}|'{3}", piece)) > 1:
            yield from (Line(number, part) for part in parts)
        elif row := _QUOTED_ROW.fullmatch(piece):
            yield from (Line(number, text) for text in row[2].split("\\n"))
        elif boards := _boards_among_fields(piece):
            for board in boards:
                before, _, piece = piece.partition(board)
                yield Line(number, f"// {before}")
                yield from (Line(number, text) for text in board.split("\\n"))
            yield Line(number, f"// {piece}")
        else:
            yield Line(number, piece)


def _boards_among_fields(text: str) -> list[str]:
    """Whole boards as quoted values, or one beside its name or its size."""
    if re.search(r"[=:(]", text) and (quoted := list(filter(_is_board, _VALUE.findall(text)))):
        return quoted
    fields = [field for field in _LONG_FIELD.findall(text) if len(set(field)) > 2]
    if not 0 < len(fields) < 3 or fields[0] == text.strip():
        return []
    is_sized = isqrt(len(fields[0])) ** 2 == len(fields[0]) or re.search("[0-9]x[0-9]", text.replace(fields[0], ""))
    return fields[:1] if is_sized else []


def _is_board(value: str) -> bool:
    return all(kind_of(row) is not Kind.OTHER or len(row) < 8 for row in value.split("\\n")) and ":" not in value
