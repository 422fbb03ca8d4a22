"""Forms that people keep puzzles in and that we do not read. Each is named, so that no row length takes the blame."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...errors import PuzzleError
from ..text import Line, quoted
from .cells import cut

_INSTEAD = "write the board as a grid, with a line for each row and '-' for no clue"
_NUMBER = r"[0-9]{1,3}"
_PLACED_CLUE = re.compile(
    rf"""\W{{0,4}}(?:[a-z]+\W{{1,2}})?({_NUMBER})[ ,;\t]+({_NUMBER})"""
    r"\W{0,5}?(?:[ ,;:=\t]\W{0,2}[\w<>^]{1,5}){1,2}\W{0,4}",
    re.IGNORECASE,
)
_PLACE_IN_LINE = re.compile(
    rf"""\( ?{_NUMBER}, ?{_NUMBER}(?:, ?["']?\w+["']?){{0,2}} ?\)|\b{_NUMBER}:{_NUMBER}:\w|\br{_NUMBER}c{_NUMBER}\b"""
    rf"""|["']{_NUMBER}, ?{_NUMBER}["'] ?:|\b(?:row|x|r)["']? ?[:=] ?["']?{_NUMBER}\W{{1,4}}(?:col|column|y|c)\b""",
    re.IGNORECASE,
)
_VARIANT = re.compile(
    r"\b(hex(?:agon(?:al)?)?|honeycomb|triang(?:le|ular)|penrose|cairo|toroidal|torus|sheep|wolves|liar|regional|variant)\b",
    re.IGNORECASE,
)
_TILING_FIELD = re.compile(
    r"""(?<![a-z])(?:(tiling|tess?ellation)|generator|geometry|topology|lattice|shape|grid|(?:grid|board|cell)?_?type)"""
    r"""["']?\s{0,9}[:=]\s{0,9}["']?([a-z][a-z _-]{2,40})""",
    re.IGNORECASE,
)
_OTHER_TILING = re.compile(
    r"hex|honeycomb|triang|penrose|cairo|tor(?:us|oid)|truncated|snub|rhomb|kagome|kite|floret|laves|[tc]agon",
    re.IGNORECASE,
)
_SQUARES = re.compile(r"squares?|rect\w*|grid|regular|standard|default|none|null|true|false", re.IGNORECASE)
_DOCUMENTS = {
    r"<svg\b": "this is an SVG drawing; take a screenshot of it, and open that",
    r"<!doctype html|<html\b": "this web page holds no puzzle that looptutor reads; take a screenshot of the board",
    r"<\?xml|<puzzle\b|^\s*<[a-z][\w:.-]+[ />]": (
        "this XML is of a form that is not read; if it is PencilBox's, open it on puzz.link and export the URL"
    ),
    r"^\s*\{\\rtf": "this is a rich text file; save it as plain text",
}


def coordinate_list(lines: Sequence[Line]) -> PuzzleError | None:
    """Such a list does not say whether the row or the column comes first, and either gives a proper puzzle."""
    short = [line for line in lines if line.text.strip() and len(line.text) < 40]
    places = [(line, match.groups()) for line in short if (match := _PLACED_CLUE.fullmatch(line.text.strip()))]
    fills_file = len({place for _, place in places}) == len(places) >= max(4, 2 * len(short) / 3)
    inline = [line for line in lines for _ in _PLACE_IN_LINE.findall(line.text[:2000])]
    inline = inline if len(inline) > 1 else _places_over_lines(short)
    if not fills_file and len(inline) < 2:
        return None
    first = places[0][0] if fills_file else inline[0]
    return PuzzleError(
        f"line {first.number}: this is a list of clues by their coordinates, which is not read; {_INSTEAD}"
    )


def _places_over_lines(lines: Sequence[Line]) -> list[Line]:
    """As in indented JSON."""
    return [
        a for a, b in pairwise(lines) if _PLACE_IN_LINE.search(f"{a.text} {b.text.strip()}", 0, 80) and ":" in b.text
    ]


def other_tiling(lines: Sequence[Line]) -> PuzzleError | None:
    """A field that names one is binding: such a board's clues can make a proper square puzzle by chance."""
    for line in lines:
        for field in _TILING_FIELD.finditer(line.text) if ":" in line.text or "=" in line.text else ():
            if _OTHER_TILING.search(name := field[2].strip()) or (field[1] and not _SQUARES.fullmatch(name.split()[0])):
                return PuzzleError(
                    f"line {line.number} names the tiling {quoted(name)}; only a grid of squares is supported"
                )
    return None


def variant(titles: Sequence[Line], rows: Sequence[Line]) -> PuzzleError | None:
    for line in titles:
        if match := _VARIANT.search(line.text[:2000]):
            return PuzzleError(
                f"line {line.number} says {match[0]!r}, so this is a variant; only the standard rules are supported"
            )
    signs = {cell.text.lower() for row in rows for cell in cut(row)}
    if {"s", "w"} <= signs and signs & {"0", "3"}:
        return PuzzleError(
            f"line {rows[0].number}: S and W among numbers are the variant Sheep and Wolves, which is not supported"
        )
    return None


def document(lines: Sequence[Line]) -> PuzzleError | None:
    """For a text in which no puzzle was found."""
    start = "\n".join(line.text[:500] for line in lines[:20])
    if why := next((why for sign, why in _DOCUMENTS.items() if re.search(sign, start, re.IGNORECASE)), None):
        return PuzzleError(why)
    if re.match(r'\s*(?:\[\s*)?\{\s*"', start):
        return PuzzleError("this JSON is of a form that is not read; it needs a link, or a grid as a list of rows")
    return None
