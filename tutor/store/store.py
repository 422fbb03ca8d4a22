"""Games, progress and settings. Copies of the app never write the same game or progress file, so need no lock."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from .folder import Folder, StoredJson, default_home, unique_name

if TYPE_CHECKING:
    from ...puzzles.puzzle import Puzzle
    from ..learn.credit import Credit
    from ..play.game import Game


class Settings(NamedTuple):
    dark: bool = False
    ascii_only: bool = False
    assume_unique: bool = False


class _Saved(NamedTuple):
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
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._counts_file = self.home / "progress" / f"{unique_name()}.json"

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

    def record(self, rule_id: str, credit: Credit) -> None:
        self._counts[rule_id][credit] += 1
        self._folder.write(self._counts_file, {"counts": self._counts})

    def progress(self) -> dict[str, Counter[str]]:
        """For each rule's id, how often each credit has been recorded, by any run of the app."""
        others = (path for path in self._folder.listing("progress") if path != self._counts_file)
        total: dict[str, Counter[str]] = defaultdict(Counter)
        for counts in (self._counts, *(self._folder.read(path, _decode_counts) or {} for path in others)):
            for rule_id, outcomes in counts.items():
                total[rule_id] += outcomes
        return dict(total)

    def settings(self) -> Settings:
        return self._folder.read(self.home / "settings.json", _decode_settings) or Settings()

    def change_settings(self, **changes: bool) -> None:
        self._folder.write(self.home / "settings.json", self.settings()._replace(**changes)._asdict())


def _key(puzzle: Puzzle) -> str:
    """Starts a game's file name, so that a listing shows what has been played."""
    return sha256(" ".join([puzzle.genre, *map(",".join, puzzle.grid)]).encode()).hexdigest()[:12]


def _decode_game(document: StoredJson) -> _Saved:
    from ..play.game import Game

    return _Saved(Game.from_record(document["game"]), float(document["saved"]), str(document["replaces"]))


def _decode_counts(document: StoredJson) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {rule: Counter({**outcomes}) for rule, outcomes in document["counts"].items()}
    if any(type(count) is not int or count < 0 for outcomes in counts.values() for count in outcomes.values()):
        raise ValueError("a count is not a whole number")
    return counts


def _decode_settings(document: StoredJson) -> Settings:
    return Settings(*(document.get(name) is True for name in Settings._fields))
