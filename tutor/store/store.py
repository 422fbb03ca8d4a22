"""Games, drafts, progress and settings. Copies of the app share no file but the settings, so need no lock."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from ...puzzles.errors import PuzzleError
from ...puzzles.formats.sources import read_file
from ...puzzles.formats.text import check_json
from ..learn.dates import HOUR, day_of
from .backup import backup_of, restore
from .documents import DAMAGE, Documents, unique_name
from .migrations import VERSION, StoredJson, up_to_date
from .shelf import Saved, Shelf, key_in, key_of, saved_in
from .storage import FolderStorage, Storage, default_home

if TYPE_CHECKING:
    from ...puzzles.puzzle import Puzzle
    from ..edit.draft import Draft
    from ..learn.credit import Event
    from ..learn.ledger import Ledger
    from ..play.game import Game


_SPARE = 20
"""Files to read beyond those wanted, as copying a folder can change the order of their times."""
_LAST_TIME, _LAST_DAY = 10**11, 2 * 10**6


class Settings(NamedTuple):
    dark: bool = False
    ascii_only: bool = False
    assume_unique: bool = False
    genre: str = ""
    """The one whose course the learner is following."""


class Store:
    """No method raises: trouble with the storage goes to `warn`, as a sentence fit to show."""

    def __init__(self, storage: Storage | None = None, warn: Callable[[str], None] = lambda message: None) -> None:
        self.storage, self.now = storage or FolderStorage(), time.time
        self._documents = documents = Documents(self.storage, warn)
        self._games, self._drafts = (
            Shelf(documents, _decode_game, ("games", "finished")),
            Shelf(documents, _decode_draft),
        )
        self._events: list[Event] = []
        self._events_name = f"progress/{unique_name()}.json"
        self._other_events: dict[tuple[str, int], list[Event]] = {}
        self._ledger: tuple[dict[str, int], int, Ledger] | None = None
        """With the files of other runs that it holds, and the number of this run's events."""

    def save_game(self, game: Game) -> None:
        self._games.save(game, "finished" if game.solved else "games", {"game": game.to_record()}, self.now())

    def games(self, most: int | None = None) -> list[Game]:
        """The unfinished games, newest first."""
        return [saved.item for saved in self._games.newest_first("games", most) if not saved.item.solved]

    def under_way(self, new: Game) -> Game:
        """The unfinished game that began as this one does, or else this one."""
        games = (saved.item for saved in self._games.newest_first("games", puzzle=new.puzzle) if not saved.item.solved)
        return next((g for g in games if (g.puzzle, g.start, g.lesson) == (new.puzzle, new.start, new.lesson)), new)

    def discard(self, game: Game) -> None:
        self._games.discard(game)

    def save_draft(self, draft: Draft) -> None:
        self._drafts.save(draft, "drafts", draft.to_record(), self.now())

    def drafts(self) -> list[Draft]:
        return [saved.item for saved in self._drafts.newest_first("drafts")]

    def discard_draft(self, draft: Draft) -> None:
        self._drafts.discard(draft)

    def unplayed(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Those of `puzzles` that are neither under way nor finished."""
        played = zip(puzzles, self.among("games", puzzles), self.among("finished", puzzles), strict=True)
        return [puzzle for puzzle, is_begun, is_solved in played if not (is_begun or is_solved)]

    def among(self, folder: Literal["games", "finished"], puzzles: Sequence[Puzzle]) -> list[bool]:
        wanted = list(map(key_of, puzzles))
        keys = set(map(key_in, self._games.listing(folder, wanted[0] if len(wanted) == 1 else "")))
        keys.update(key_of(game.puzzle) for game in self._games.unsaved if game.solved == (folder == "finished"))
        return [key in keys for key in wanted]

    def game_called(self, game_id: str, puzzle: Puzzle) -> Game | None:
        saves = (each for folder in ("games", "finished") for each in self._games.newest_first(folder, puzzle=puzzle))
        return next((saved.item for saved in saves if saved.item.id == game_id), None)

    def backup(self) -> bytes:
        return backup_of(self._documents)

    def restore(self, backup: str | bytes) -> int:
        """How many of its files were news. It raises `PuzzleError` for a backup that cannot be read."""
        return restore(self._documents, backup)

    def finished(self, most: int) -> list[Saved[Game]]:
        """The latest solved games, newest first."""
        latest: dict[str, Saved[Game]] = {}
        for saved in self._games.newest_first("finished", most + _SPARE):
            if saved.item.solved:  # a game that was undone and solved again in another run has two
                latest.setdefault(saved.item.id, saved)
        return list(latest.values())[:most]

    def record(self, event: Event) -> None:
        self._events.append(event._replace(at=(now := self.now()), day=day_of(now)))
        self._documents.write(self._events_name, {"events": [event._asdict() for event in self._events]})
        if (kept := self._ledger) and kept[1] == len(self._events) - 1:
            kept[2].add(self._events[-1])
            self._ledger = kept[0], len(self._events), kept[2]

    def has_progress(self) -> bool:
        return bool(self._events or self._other_events or self._documents.listing("progress"))

    def progress(self) -> Ledger:
        """From the events of every run of the app. Only what has changed is read again."""
        from ..learn.ledger import Ledger

        others, own = self._documents.listing("progress"), list(self._events)
        others.pop(self._events_name, None)
        if not (kept := self._ledger) or kept[:2] != (others, len(own)) or kept[2].last_time > self.now() + HOUR:
            known, read = self._other_events, self._documents.read
            self._other_events = files = {
                file: known.get(file) or read(file[0], _decode_events) or [] for file in sorted(others.items())
            }
            self._ledger = kept = others, len(own), Ledger(chain(*files.values(), own), self.now())
        return kept[2]

    def settings(self) -> Settings:
        return self._documents.read("settings.json", _decode_settings) or Settings()

    def change_settings(self, **changes: bool | str) -> None:
        self._documents.write("settings.json", self.settings()._replace(**changes)._asdict())


def read_game(path: Path) -> Game:
    """A saved game from anywhere. Unlike the store, it raises `PuzzleError`, and never moves a damaged file."""
    content = read_file(path)
    try:
        check_json(content)
        document = json.loads(content)
        if document["version"] > VERSION:
            raise PuzzleError("it is from a newer looptutor; upgrade to open it")
        return _decode_game(up_to_date(document)).item
    except PuzzleError as error:
        raise PuzzleError(f"{path}: {error}") from error
    except DAMAGE as error:
        raise PuzzleError(f"{path} is not a game that looptutor saved; those are in {default_home()}") from error


def _decode_game(document: StoredJson) -> Saved[Game]:
    from ..play.game import Game

    return saved_in(document, Game.from_record(document["game"]))


def _decode_draft(document: StoredJson) -> Saved[Draft]:
    from ..edit.draft import Draft

    return saved_in(document, Draft.from_record(document))


def _decode_events(document: StoredJson) -> list[Event]:
    from ..learn.credit import Event

    events = [Event(**fields) for fields in document["events"]]
    for event in events:
        is_timed = event.at is None or (type(event.at) in (int, float) and 0 <= event.at < _LAST_TIME)
        is_timed &= event.day is None or (type(event.day) is int and 0 < event.day < _LAST_DAY)
        is_timed &= all(value is None or 0 <= value < _LAST_TIME for value in (event.level, event.seconds))
        if not (is_timed and type(event.times) is int and event.times >= 0 and set(map(type, event[:5])) == {str}):
            raise ValueError("an event is malformed")
    return events


def _decode_settings(document: StoredJson) -> Settings:
    genre = document.get("genre")
    switches = {name: document.get(name) is True for name in ("dark", "ascii_only", "assume_unique")}
    return Settings(**switches, genre=genre if isinstance(genre, str) else "")
