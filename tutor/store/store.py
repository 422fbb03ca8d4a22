"""Games, progress and settings. Copies of the app never write the same game or progress file, so need no lock."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from ...puzzles.errors import PuzzleError
from .folder import DAMAGE, Folder, default_home, unique_name
from .migrations import VERSION, StoredJson, up_to_date

if TYPE_CHECKING:
    from ...puzzles.puzzle import Puzzle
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


class Saved(NamedTuple):
    game: Game
    at: float
    replaces: str


class Store:
    """No method raises: trouble with the disk goes to `warn`, as a sentence fit to show."""

    def __init__(self, home: Path | None = None, warn: Callable[[str], None] = lambda message: None) -> None:
        self.home = home or default_home()
        self._folder = Folder(self.home, warn)
        self._files: WeakKeyDictionary[Game, Path] = WeakKeyDictionary()
        self._unsaved: dict[Game, float] = {}
        """Games that the disk refused. They can still be continued until the app closes."""
        self._events: list[Event] = []
        self._events_file = self.home / "progress" / f"{unique_name()}.json"

    def save_game(self, game: Game) -> None:
        """Each save is a new file that replaces the one it grew from, so two copies on one game simply fork it."""
        previous, now = self._files.get(game), time.time()
        path = self.home / ("finished" if game.solved else "games") / f"{_key(game.puzzle)}-{unique_name()}.json"
        document = {"saved": now, "replaces": previous.name if previous else "", "game": game.to_record()}
        if self._folder.write(path, document):
            self._files[game] = path
            self._unsaved.pop(game, None)
            if previous:
                self._folder.remove(previous)
        else:
            self._unsaved[game] = now

    def games(self) -> list[Game]:
        """The unfinished games, newest first."""
        folder = self._folder
        found = {path: saved for path in folder.listing("games") if (saved := folder.read(path, _decode_game))}
        # A kill between writing a save and removing the one before it leaves both.
        replaced = {saved.replaces for saved in found.values()}
        overtaken = {self._files.get(game) for game in self._unsaved}
        times = dict(self._unsaved)
        for path, saved in found.items():
            if path.name in replaced:
                folder.remove(path)
            elif path not in overtaken:
                self._files[saved.game], times[saved.game] = path, saved.at
        return sorted((game for game in times if not game.solved), key=times.__getitem__, reverse=True)

    def discard(self, game: Game) -> None:
        self._unsaved.pop(game, None)
        if path := self._files.pop(game, None):
            self._folder.remove(path)

    def unplayed(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Those of `puzzles` that are neither under way nor finished."""
        played = {path.name.partition("-")[0] for name in ("games", "finished") for path in self._folder.listing(name)}
        played.update(_key(game.puzzle) for game in self._unsaved)
        return [puzzle for puzzle in puzzles if _key(puzzle) not in played]

    def finished(self, most: int) -> list[Saved]:
        """The latest solved games, newest first."""
        folder = self._folder
        paths = sorted(folder.listing("finished"), key=_changed_at, reverse=True)[: most + _SPARE]
        saves = (saved for path in paths if (saved := folder.read(path, _decode_game)))
        # A game that was undone and solved again in another run has two.
        latest = {saved.game.id: saved for saved in sorted(saves, key=lambda saved: saved.at)}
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
        return _decode_game(up_to_date(document)).game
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


def _key(puzzle: Puzzle) -> str:
    """Starts a game's file name, so that a listing shows what has been played."""
    return sha256(" ".join([puzzle.genre, *map(",".join, puzzle.grid)]).encode()).hexdigest()[:12]


def _decode_game(document: StoredJson) -> Saved:
    from ..play.game import Game

    return Saved(Game.from_record(document["game"]), float(document["saved"]), str(document["replaces"]))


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
