"""Game IDs of Simon Tatham's Loopy and Pearl, PARAMS:DESC, bare or in a link."""

import re
from collections.abc import Mapping
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple
from urllib.parse import unquote

from ...errors import PuzzleError
from ...genres import GENRES
from ...genres.spelling import gap
from ...marks import EMPTY
from ...puzzle import Puzzle, check_size
from ..genre_names import check_genre
from ..text import quoted


class TathamGame(NamedTuple):
    name: str
    genre: str
    clues: Mapping[str, str]
    """Our token for each of his characters."""
    square_grid: str
    """What follows the size to ask for square cells, if the game has other kinds."""
    least_side: int


LOOPY = TathamGame("Loopy", "slitherlink", {digit: digit for digit in "01234"}, "t0", 3)
PEARL = TathamGame("Pearl", "masyu", {"W": "w", "B": "b"}, "", 5)
_GAMES = (LOOPY, PEARL)

_PARAMS = re.compile(r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:t([0-9]{1,9}))?(?:d[enth])?n?")
# His own pages, copies of them, the Android port, and web ports that take the ID as a parameter.
_PAGE = re.compile(
    r"(?:sgtatham/puzzles/\w+/(\w+)|\b(loopy|pearl))\.html(?:#|$)"
    r"|^sgtpuzzles:/*(\w+):?"
    r"|twistymaze\.com/(\w+)/?(?:\?(?:[^&]*&){0,5}?id=|#|(?=\?)|$)"
    r"|/(loopy|pearl)(?:\.html|/)?(?:\?(?:[^&]*&){0,5}?(?:id|game_?id)=|#(?=[0-9]))",
    re.IGNORECASE,
)
# A lone number before the colon needs a longer description after it, or a time of day would pass for an ID.
_BARE_ID = re.compile(r"[0-9]{1,9}(?:[xtd][0-9a-z]{1,20}(?::|#|%3[Aa])\w|:(?=\w{5})[0-9]*[a-zBW])")
_TYPED_BOARD = re.compile(r"[0-9]+x[0-9]+:[^#&]*?[-._][0-9A-Za-z]")
"""A sign for an empty cell, which no description has."""


def is_game_id(word: str) -> bool:
    return bool((_BARE_ID.match(word) and not _TYPED_BOARD.match(word)) or _PAGE.search(word))


def game_named(name: str) -> TathamGame:
    for game in _GAMES:
        if game.name.lower() == name.lower():
            return game
    raise PuzzleError(f"this is Tatham's game {quoted(name)}; expected Loopy or Pearl")


def game_of(genre: str) -> TathamGame:
    for game in _GAMES:
        if game.genre == genre:
            return game
    raise PuzzleError(f"{GENRES[genre].name} has no Tatham form; his collection has only Loopy and Pearl")


def read_game_id(word: str, wanted: str | None) -> Puzzle:
    page = _PAGE.search(word)
    game = game_named("".join(page.groups(""))) if page else None
    params, colon, description = unquote(word[page.end() :].partition("&")[0] if page else word).partition(":")
    if not colon:
        found = "is a random seed, which only Tatham's own program can use" if "#" in params else "holds no puzzle"
        raise PuzzleError(f"this {found}; expected the game ID, from its menu Game > Specific")
    return read_description(params, description, game, wanted)


def read_description(params: str, description: str, game: TathamGame | None, wanted: str | None) -> Puzzle:
    """Without a `game`, the grid type, the clues or `wanted` must tell it."""
    if not (match := _PARAMS.fullmatch(params)):
        raise PuzzleError(f"cannot read the size {quoted(params)}; expected Loopy's or Pearl's, such as 7x7t0 or 8x8")
    cols, rows, grid_type = int(match[1]), int(match[2] or match[1]), match[3]
    if grid_type and int(grid_type):
        raise PuzzleError(f"this is a variant on Loopy's grid type t{grid_type}; only squares (t0) are supported")
    check_size(rows, cols)
    game = game or (LOOPY if grid_type else _game_of_clues(description, wanted))
    check_genre(game.genre, wanted)
    cells: list[str] = []
    for column, sign in enumerate(description, 1):
        if sign in game.clues:
            cells.append(game.clues[sign])
        elif sign in ascii_lowercase:
            cells += [EMPTY] * run_length(sign)
        else:
            expected = f"a-z or one of {game.name}'s clues, {' '.join(game.clues)}"
            raise PuzzleError(f"cannot read {sign!r} at character {column} after the size; expected {expected}")
        if len(cells) > rows * cols:
            break
    if len(cells) != rows * cols:
        covered = len(cells) if len(cells) < rows * cols else "too many"
        raise PuzzleError(f"the clues cover {covered} cells; expected {rows * cols}, for {cols} columns by {rows} rows")
    return Puzzle.from_cells(game.genre, rows, cols, cells)


def run_length(sign: str) -> int:
    """How many cells a character of a description covers."""
    return ascii_lowercase.find(sign) + 1 or 1


def to_tatham(puzzle: Puzzle) -> str:
    """A `?` clue cannot be written, and is left out."""
    game = game_of(puzzle.genre)
    signs = {clue: sign for sign, clue in game.clues.items()}
    runs = ((sign, len(list(run))) for sign, run in groupby(signs.get(cell) for row in puzzle.grid for cell in row))
    description = "".join(sign * length if sign else gap(length, ascii_lowercase) for sign, length in runs)
    return f"{puzzle.cols}x{puzzle.rows}{game.square_grid}:{description}"


def _game_of_clues(description: str, wanted: str | None) -> TathamGame:
    first = description.lstrip(ascii_lowercase)[:1]
    if first:
        return LOOPY if first.isdigit() else PEARL
    if wanted is None:
        raise PuzzleError("this ID has no clues, so it could be Slitherlink or Masyu; say which with --genre")
    return game_of(wanted)
