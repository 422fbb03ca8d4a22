"""Addresses: a place in the app as the fragment of a link, for sharing it and for coming back to it.

| Field | Meaning |
|---|---|
| `p`, `m`, `g` | A puzzle to play, in any format; marks on it; the id of a stored game, which goes first |
| `w`, `e` | A puzzle to walk through, or to edit |
| `s`, `t` | A set of puzzles, and its title |
| `lesson`, `genre` | A technique's lesson |
| `at` | A command of the home screen |
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, quote

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact, is_mark, to_fact, to_mark
from ...puzzles.formats import Entry, read_entries, to_pzprv3, to_url
from ...puzzles.formats.links.url import PREFIX
from ...puzzles.genres import GENRES
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle
from ..links import address

if TYPE_CHECKING:
    from .screen import Host


def fields_of(fragment: str) -> dict[str, str]:
    return dict(parse_qsl(fragment.removeprefix("#").replace("+", "%2B")))


def position_link(board: Board, facts: Collection[Fact]) -> str:
    """For where there is no site of ours: a puzz.link address, which can hold a saved game."""
    if not (marks := [to_mark(board, fact) for fact in facts if is_mark(board, fact)]):
        return to_url(board.puzzle)
    return PREFIX + quote("/".join(to_pzprv3(board.puzzle, marks).splitlines()), "/,")


def set_address(title: str, puzzles: Iterable[Puzzle]) -> str:
    return address(s=" ".join(map(to_url, puzzles)), t=title)


def open_address(app: Host, fields: dict[str, str]) -> None:
    """Raises `PuzzleError` for a puzzle that cannot be read."""
    if game := "g" in fields and app.store.game_called(fields["g"], _entry(fields.get("p", "")).required_puzzle):
        app.play(game)
    elif "p" in fields:
        entry = _entry(fields["p"])
        app.open_entry(replace(entry, marks=_marks(entry, fields["m"])) if "m" in fields else entry, "play")
    elif "w" in fields:
        app.open_entry(_entry(fields["w"]), "walk")
    elif "e" in fields:
        entry = _entry(fields["e"])
        if draft := next((draft for draft in app.store.drafts() if draft.puzzle == entry.puzzle), None):
            app.edit(draft)
        else:
            app.open_entry(entry, "edit")
    elif "s" in fields:
        app.open_set(fields.get("t", ""), [_entry(link).required_puzzle for link in fields["s"].split()])
    elif fields.get("genre") in GENRES and fields.get("lesson", "") in app.rules:
        app.teach(app.rules[fields["lesson"]], fields["genre"])


def _entry(text: str) -> Entry:
    if (entry := next(read_entries(text))).error:
        raise PuzzleError(entry.error)
    return entry


def _marks(entry: Entry, packed: str) -> tuple[Mark, ...]:
    from base64 import urlsafe_b64decode
    from zlib import decompressobj, error

    board = Board(entry.required_puzzle)
    try:
        text = decompressobj().decompress(urlsafe_b64decode(f"{packed}=="), 200 * board.size).decode()
        return tuple(mark for mark in map(Mark.parse, text.splitlines()) if to_fact(board, mark))
    except (ValueError, error) as cause:
        raise PuzzleError("its marks are damaged") from cause
