"""Games, drafts, progress and settings. Copies of the app share no file but the settings, so need no lock."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...puzzles.errors import PuzzleError
from .folder import DAMAGE, Folder, default_home, unique_name
from .migrations import VERSION, StoredJson, up_to_date
from .shelf import Saved, Shelf, key_of, saved_in

if TYPE_CHECKING:
    from ...puzzles.puzzle import Puzzle
    from ..edit.manuscript import Manuscript
    from ..learn.credit import Event
    from ..learn.ledger import Ledger
    from ..play.game import Game


_SPARE = 20
"""Files to read beyond those wanted, as copying a folder can change the order of their times."""
_LAST_TIME = 10**11


class Settings(NamedTuple):
    dark: bool = False
    ascii_only: bool = False
    assume_unique: bool = False
    genre: str = ""
    """The one whose course the learner is following."""


class Store:
    """No method raises: trouble with the disk goes to `warn`, as a sentence fit to show."""

    def __init__(self, home: Path | None = None, warn: Callable[[str], None] = lambda message: None) -> None:
        self.home = home or default_home()
        self._folder = Folder(self.home, warn)
        self._games, self._drafts = Shelf(self._folder, _decode_game), Shelf(self._folder, _decode_draft)
        self._events: list[Event] = []
        self._events_file = self.home / "progress" / f"{unique_name()}.json"

    def save_game(self, game: Game) -> None:
        self._games.save(game, "finished" if game.solved else "games", {"game": game.to_record()})

    def games(self) -> list[Game]:
        """The unfinished games, newest first."""
        return [game for game in self._games.newest_first("games") if not game.solved]

    def discard(self, game: Game) -> None:
        self._games.discard(game)

    def save_draft(self, draft: Manuscript) -> None:
        self._drafts.save(draft, "drafts", draft.to_record())

    def drafts(self) -> list[Manuscript]:
        return self._drafts.newest_first("drafts")

    def discard_draft(self, draft: Manuscript) -> None:
        self._drafts.discard(draft)

    def unplayed(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Those of `puzzles` that are neither under way nor finished."""
        played = {path.name.partition("-")[0] for name in ("games", "finished") for path in self._folder.listing(name)}
        played.update(key_of(game.puzzle) for game in self._games.unsaved)
        return [puzzle for puzzle in puzzles if key_of(puzzle) not in played]

    def finished(self, most: int) -> list[Saved[Game]]:
        """The latest solved games, newest first."""
        folder = self._folder
        paths = sorted(folder.listing("finished"), key=_changed_at, reverse=True)[: most + _SPARE]
        saves = (saved for path in paths if (saved := folder.read(path, _decode_game)))
        # A game that was undone and solved again in another run has two.
        latest = {saved.item.id: saved for saved in sorted(saves, key=lambda saved: saved.at)}
        return sorted(latest.values(), key=lambda saved: saved.at, reverse=True)[:most]

    def record(self, event: Event) -> None:
        self._events.append(event._replace(at=time.time()))
        self._folder.write(self._events_file, {"events": [event._asdict() for event in self._events]})

    def progress(self) -> Ledger:
        """From the events of every run of the app."""
        from ..learn.ledger import Ledger

        others = (path for path in self._folder.listing("progress") if path != self._events_file)
        return Ledger([*(e for path in others for e in self._folder.read(path, _decode_events) or ()), *self._events])

    def settings(self) -> Settings:
        return self._folder.read(self.home / "settings.json", _decode_settings) or Settings()

    def change_settings(self, **changes: bool | str) -> None:
        self._folder.write(self.home / "settings.json", self.settings()._replace(**changes)._asdict())


def read_game(path: Path) -> Game:
    """A saved game from anywhere. Unlike the store, it raises `PuzzleError`, and never moves a damaged file."""
    try:
        document = json.loads(path.read_bytes())
        if document["version"] > VERSION:
            raise PuzzleError("it is from a newer looptutor; upgrade to open it")
        return _decode_game(up_to_date(document)).item
    except OSError as error:
        raise PuzzleError(f"cannot read {path}: {error.strerror}") from error
    except PuzzleError as error:
        raise PuzzleError(f"{path}: {error}") from error
    except DAMAGE as error:
        raise PuzzleError(f"{path} is not a game that looptutor saved; those are in {default_home()}") from error


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _decode_game(document: StoredJson) -> Saved[Game]:
    from ..play.game import Game

    return saved_in(document, Game.from_record(document["game"]))


def _decode_draft(document: StoredJson) -> Saved[Manuscript]:
    from ..edit.manuscript import Manuscript

    return saved_in(document, Manuscript.from_record(document))


def _decode_events(document: StoredJson) -> list[Event]:
    from ..learn.credit import Event

    events = [Event(**fields) for fields in document["events"]]
    for event in events:
        is_timed = event.at is None or (type(event.at) in (int, float) and 0 <= event.at < _LAST_TIME)
        if not (is_timed and type(event.times) is int and event.times >= 0 and set(map(type, event[:5])) == {str}):
            raise ValueError("an event is malformed")
    return events


def _decode_settings(document: StoredJson) -> Settings:
    genre = document.get("genre")
    switches = {name: document.get(name) is True for name in ("dark", "ascii_only", "assume_unique")}
    return Settings(**switches, genre=genre if isinstance(genre, str) else "")
