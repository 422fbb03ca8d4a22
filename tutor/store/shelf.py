"""Things that are saved after each change. Each save is a new file, which replaces the one that it grew from.

So two copies of the app that work on one thing simply fork it.
"""

import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar
from weakref import WeakKeyDictionary

from ...puzzles.puzzle import Puzzle
from .folder import Folder, unique_name
from .migrations import StoredJson


class HasPuzzle(Protocol):
    @property
    def puzzle(self) -> Puzzle: ...


Item = TypeVar("Item", bound=HasPuzzle)


class Saved(NamedTuple, Generic[Item]):
    item: Item
    at: float
    replaces: str


def saved_in(document: StoredJson, item: Item) -> Saved[Item]:
    return Saved(item, float(document["saved"]), str(document["replaces"]))


class Shelf(Generic[Item]):
    def __init__(self, folder: Folder, decode: Callable[[StoredJson], Saved[Item]]) -> None:
        self._folder, self._decode = folder, decode
        self._files: WeakKeyDictionary[Item, Path] = WeakKeyDictionary()
        self.unsaved: dict[Item, float] = {}
        """Those that the disk refused. They can still be continued until the app closes."""

    def save(self, item: Item, where: str, fields: StoredJson) -> None:
        previous, now = self._files.get(item), time.time()
        path = self._folder.home / where / f"{key_of(item.puzzle)}-{unique_name()}.json"
        if self._folder.write(path, {"saved": now, "replaces": previous.name if previous else "", **fields}):
            self._files[item] = path
            self.unsaved.pop(item, None)
            if previous:
                self._folder.remove(previous)
        else:
            self.unsaved[item] = now

    def newest_first(self, where: str) -> list[Item]:
        folder = self._folder
        found = {path: saved for path in folder.listing(where) if (saved := folder.read(path, self._decode))}
        # A kill between writing a save and removing the one before it leaves both.
        replaced = {saved.replaces for saved in found.values()}
        overtaken = {self._files.get(item) for item in self.unsaved}
        times = dict(self.unsaved)
        for path, saved in found.items():
            if path.name in replaced:
                folder.remove(path)
            elif path not in overtaken:
                self._files[saved.item], times[saved.item] = path, saved.at
        return sorted(times, key=times.__getitem__, reverse=True)

    def discard(self, item: Item) -> None:
        self.unsaved.pop(item, None)
        if path := self._files.pop(item, None):
            self._folder.remove(path)


def key_of(puzzle: Puzzle) -> str:
    """Starts a file's name, so that a listing shows what has been played."""
    return sha256(" ".join([puzzle.genre, *map(",".join, puzzle.grid)]).encode()).hexdigest()[:12]
