"""A board drawn in characters, with the lines of the loop or of a grid: what `solve` prints, and its like."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import gcd

from ...genres.looks import ALONG_SIDES, THROUGH_CENTRES, Lattice
from ...marks import Mark
from ...puzzle import MAX_SIDE
from ..text import Line
from .alphabets import Cell
from .cells import has_words
from .tables import Table

_ACROSS, _DOWN, _CROSSES = "-─━═—=", "|│┃║", "x×X"
_CORNERS = "+┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝╠╣╦╩╬╭╮╯╰╴╵╶╷╸╹╺╻"
_DOTS = ".·•∙⋅・‧*oO●○#"
_CLEAR, _SHADED = "⊕", ("▐█▌", "###", "█", "■")
_POINT = re.compile(f"[{_CORNERS}{_DOTS}{_DOWN}]")
_DOT_ROW = re.compile(f"[{_ACROSS}{_DOWN}{_CROSSES}{_CORNERS}{_DOTS}_ ]+")
_BETWEEN_ROWS = re.compile(f"[{_DOWN}{_CROSSES} ]*")
_AT_POINT = re.compile(f"▐█▌|###|[0-9]+[^-─━═—= ]?|[^{_ACROSS}{_CROSSES}() ]")
_ROW_LABEL = re.compile(r" {0,2}[0-9]{1,3}(?= |$)")
_AROUND_CLUE = " ()[]▫░~"
_LONGEST = 9 * MAX_SIDE


def lattice_at(lines: Sequence[Line], start: int) -> tuple[Table, int] | None:
    """The board that starts at this index, and the index after it."""
    if len(lines[start].text) > _LONGEST or not lines[start].text.strip():
        return None
    pitch = _pitch_of_labels(lines[start].text)
    first = start + bool(pitch)
    window = lines[first : first + 2 * MAX_SIDE + 1]
    if len(window) < 3:
        return None
    if pitch:
        window = list(_without_row_labels(window))
    found = _along_sides(window, pitch) or _through_centres(window, pitch)
    return (found[0], first + found[1]) if found and found[0].is_board else None


def _pitch_of_labels(text: str) -> int:
    """Of a line that numbers the columns, or else 0."""
    labels = list(re.finditer(r"\S+", text))
    if len(labels) < 2 or any(label[0] != str(number) for number, label in enumerate(labels, 1)):
        return 0
    return labels[1].start() - labels[0].start()


def _without_row_labels(lines: Sequence[Line]) -> Iterator[Line]:
    expected = 1
    for line in lines:
        if (label := _ROW_LABEL.match(line.text)) and int(label[0]) == expected:
            line, expected = Line(line.number, " " * label.end() + line.text[label.end() :]), expected + 1
        yield line


def _columns(seen: set[int], pitch: int) -> range:
    """Evenly spaced columns that include those seen, or none."""
    step = gcd(pitch, *(column - min(seen) for column in seen))
    return range(min(seen), max(seen) + 1, step) if seen and step > 1 else range(0)


def _is_row_of_dots(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_DOT_ROW.fullmatch(text)) and len(_POINT.findall(text)) >= 2


def _along_sides(lines: Sequence[Line], pitch: int) -> tuple[Table, int] | None:
    """Rows of dots, with the clues between them."""
    count = 0
    while count < len(lines) and _is_row_of_dots(lines[count].text):
        if count and _parts_boards(*(line.text for line in lines[count - 2 : count + 1])):
            break
        count += 2
    if len(lines := lines[: max(count - 1, 0)]) < 3:
        return None
    seen = {match.start() for line in lines[::2] for match in _POINT.finditer(line.text)}
    columns = _columns(seen | {x for line in lines[1::2] for x, sign in enumerate(line.text) if sign in _DOWN}, pitch)
    if not columns or not all(_BETWEEN_ROWS.fullmatch(_outside_cells(line.text, columns)) for line in lines[1::2]):
        return None
    rows = [
        [Cell(line.text[x + 1 : x + columns.step].strip(_AROUND_CLUE), line.number, x + 2) for x in columns[:-1]]
        for line in lines[1::2]
    ]
    if not any(cell.text for row in rows for cell in row):
        return None
    blank = [line for line in lines[1::2] if not line.text.strip() and not pitch]
    warnings = [f"line {line.number} is blank, and is read as a row without clues" for line in blank[:1]]
    return _with_marks(rows, list(_edges(lines, columns)), ALONG_SIDES, warnings), len(lines)


def _parts_boards(above: str, between: str, below: str) -> bool:
    if between.strip():
        is_boxed = between.strip()[0] in _DOWN and between.strip()[-1] in _DOWN  # so a word in it is a mistyped clue
        return len(between) > _LONGEST or (has_words(between) and not is_boxed)
    is_ruled = all(re.fullmatch(f"[{_ACROSS}{_CORNERS}]+", text.strip()) for text in (above, below))
    return is_ruled or len(above.rstrip()) != len(below.rstrip())


def _outside_cells(text: str, columns: range) -> str:
    return text[: columns[0]] + text[columns[0] : columns[-1] : columns.step] + text[columns[-1] :]


def _through_centres(lines: Sequence[Line], pitch: int) -> tuple[Table, int] | None:
    """Rows of cells, with only the loop between them."""
    count = 0
    while count < len(lines) and (count == 0 or _BETWEEN_ROWS.fullmatch(lines[count - 1].text)):
        text = lines[count].text
        if not _AT_POINT.search(text) or len(text) > _LONGEST or has_words(text) or _pitch_of_labels(text):
            break
        count += 2
    lines = lines[: max(count - 1, 0)]
    if len(lines) < 3 or not (pitch or any(sign in _DOWN for line in lines[1::2] for sign in line.text)):
        return None
    signs = [
        {match.start() + (len(match[0]) - 1) // 2: match[0] for match in _AT_POINT.finditer(line.text)}
        for line in lines[::2]
    ]
    if not (columns := _columns({column for row in signs for column in row}, pitch)):
        return None
    marks, rows = list(_edges(lines, columns)), list[list[Cell]]()
    for r, (line, row) in enumerate(zip(lines[::2], signs, strict=True), 1):
        rows.append([])
        for c, x in enumerate(columns, 1):
            sign = row.get(x, "?" if line.text[x : x + 1] == "x" else "")
            if sign in (*_SHADED, _CLEAR):
                marks.append(Mark("clear" if sign == _CLEAR else "shaded", ((r, c),)))
            is_clue = sign not in (*_SHADED, *_CLEAR, *_CORNERS, *_DOWN, "▫")
            rows[-1].append(Cell(sign if is_clue else "", line.number, x + 1))
    return _with_marks(rows, marks, THROUGH_CENTRES, []), len(lines)


def _edges(lines: Sequence[Line], columns: range) -> Iterator[Mark]:
    for (index, line), (c, x) in product(enumerate(lines), enumerate(columns, 1)):
        r, is_across = index // 2 + 1, index % 2 == 0
        sign = line.text[x + columns.step // 2 :][:1] if is_across else line.text[x : x + 1]
        if sign and (not is_across or x != columns[-1]):
            link = ((r, c), (r, c + 1) if is_across else (r + 1, c))
            if sign in (_ACROSS if is_across else _DOWN):
                yield Mark("line", link)
            elif sign in _CROSSES:
                yield Mark("cross", link)


def _with_marks(rows: list[list[Cell]], marks: list[Mark], lattice: Lattice, warnings: list[str]) -> Table:
    """Lines are a player's only while some have loose ends and none branch: not a grid, a frame or the answer."""
    degrees = set(Counter(point for mark in marks if mark.kind == "line" for point in mark.spots).values())
    if degrees == {2}:
        return Table(
            rows, warnings=(*warnings, "the closed loop that is drawn is left out, and only the clues are read")
        )
    if max(degrees, default=0) > 2:
        lines = ["the lines that are drawn branch, so only the clues are read"] if 1 in degrees else []
        return Table(rows, warnings=(*warnings, *lines))
    return Table(rows, warnings=tuple(warnings), marks=tuple(marks), lattice=lattice)
