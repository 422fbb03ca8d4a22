"""One puzz.link URL: PREFIX?GENRE/[FLAGS/]COLUMNS/ROWS/BODY."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from ...errors import PuzzleError
from ...genres import GENRES
from ...genres.spelling import LinkCode
from ...marks import Mark
from ...puzzle import MAX_SIDE, Puzzle, check_size
from ..genre_names import check_genre, genre_id
from ..pzprv3 import read_pzprv3
from ..text import Line, blaming, quoted

PREFIX = "https://puzz.link/p?"
_SETTINGS = re.compile(r"(?:[\w-]+=[^&]*&)*")
_NUMBER = re.compile(r"[0-9]{1,6}")


class Reading(NamedTuple):
    puzzle: Puzzle
    warnings: tuple[str, ...]
    complete: bool
    """Whether the link covers every cell. If not, the rest may be on the next line."""
    marks: tuple[Mark, ...] = ()
    title: str = ""
    author: str = ""


def to_url(puzzle: Puzzle) -> str:
    codec = GENRES[puzzle.genre].link_code
    body = "".join(codec.encode([cell for row in puzzle.grid for cell in row]))
    closing = "" if body[-1].isalnum() else "/"  # chat programs drop a final dot
    return f"{PREFIX}{codec.link_name}/{puzzle.cols}/{puzzle.rows}/{body}{closing}"


def read_url(url: str, wanted: str | None) -> Reading:
    query = _query(url)
    if query.startswith("pzprv3"):
        with blaming("in the link's pzprv3 file"):
            entry = read_pzprv3([Line(*part) for part in enumerate(re.split("[/\n]", query), 1)], wanted)
        return Reading(entry.required_puzzle, entry.warnings, False, entry.marks)
    name, *parts = query.split("/")
    if any(part.startswith("v:") for part in (name, *parts)):
        raise PuzzleError("this link is marked 'v:', a variant with extra rules; only the standard rules are supported")
    genre = genre_id(name.removesuffix("_edit").removesuffix("_play"))
    check_genre(genre, wanted)
    codec = GENRES[genre].link_code
    if parts and (parts[0].isalpha() or not parts[0]):
        _check_flags(parts.pop(0), codec)
    if len(parts) < 2 or not all(map(_NUMBER.fullmatch, parts[:2])):
        found = f"the size {quoted('/'.join(parts[:2]))}" if parts else "no size"
        raise PuzzleError(f"the link has {found}; expected {codec.link_name}/COLUMNS/ROWS/..., each 1 to {MAX_SIDE}")
    cols, rows = int(parts[0]), int(parts[1])
    check_size(rows, cols)
    cells, warnings = _read_body("/".join(parts[2:]).rstrip("/"), codec, rows * cols)
    complete = len(cells) >= rows * cols
    if not complete:
        warnings.append(f"the link covers {len(cells)} of {rows * cols} cells, so the rest are empty; was it cut off?")
    return Reading(Puzzle.from_cells(genre, rows, cols, cells), tuple(dict.fromkeys(warnings)), complete)


def _query(url: str) -> str:
    """What follows the prefix, without the player's settings or tracking suffixes."""
    address = url if " " in url else url.partition("#")[0]  # in a pzprv3 file left unescaped, it is a shaded cell
    _, mark, query = address.partition("?")
    if not mark and "://" in address:
        raise PuzzleError(f"the link holds no puzzle; expected {PREFIX}GENRE/COLUMNS/ROWS/... or a Penpa+ link")
    query = _SETTINGS.sub("", query if mark else address, count=1)
    return unquote(query.partition("&")[0])


def _check_flags(flags: str, codec: LinkCode) -> None:
    for flag in flags:
        if flag in codec.variant_flags:
            raise PuzzleError(f"this is a variant in which {codec.variant_flags[flag]}; it is not supported")
        if flag not in codec.drawing_flags:
            raise PuzzleError(f"the link has the unknown flag {flag!r} before its size")


def _read_body(body: str, codec: LinkCode, area: int) -> tuple[list[str], list[str]]:
    cells: list[str] = []
    warnings: list[str] = []
    index = 0
    while index < len(body) and len(cells) < area:
        token = codec.token.match(body, index)
        if not token:
            raise PuzzleError(
                f"cannot read {quoted(body[index : index + 5])} at character {index + 1} after the link's size; "
                f"expected {codec.expected}"
            )
        cells += codec.decode(token[0], warnings)
        index = token.end()
    return cells, warnings
