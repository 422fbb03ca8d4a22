"""Things that are saved after each change. Each save is a new file, which replaces the one that it grew from.

So two copies of the app that work on one thing simply fork it.
"""

from collections.abc import Callable
from hashlib import sha256
from typing import Generic, NamedTuple, Protocol, TypeVar
from weakref import WeakKeyDictionary

from ...puzzles.puzzle import Puzzle
from .documents import Documents, unique_name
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
    """A save never changes, so each is read once, and gives the same item from then on."""

    def __init__(self, documents: Documents, decode: Callable[[StoredJson], Saved[Item]]) -> None:
        self._documents, self._decode = documents, decode
        self._saves: dict[str, Saved[Item]] = {}
        self._names: WeakKeyDictionary[Item, str] = WeakKeyDictionary()
        self.unsaved: dict[Item, float] = {}
        """Those that the storage refused. They can still be continued until the app closes."""

    def save(self, item: Item, folder: str, fields: StoredJson, now: float) -> None:
        name, previous = f"{folder}/{key_of(item.puzzle)}-{unique_name()}.json", self._names.get(item, "")
        saved = Saved(item, now, previous.partition("/")[2])
        if self._documents.write(name, {"saved": now, "replaces": saved.replaces, **fields}):
            self.discard(item)
            self._saves[name], self._names[item] = saved, name
        else:
            self.unsaved[item] = now

    def newest_first(self, folder: str, most: int | None = None, puzzle: Puzzle | None = None) -> list[Saved[Item]]:
        listing, start = self._documents.listing(folder), f"{folder}/{key_of(puzzle) if puzzle else ''}"
        names = sorted((name for name in listing if name.startswith(start)), key=listing.__getitem__, reverse=True)
        found = {name: saved for name in names[:most] if (saved := self._read(name))}
        # A kill between writing a save and removing the one before it leaves both.
        for name in {f"{folder}/{saved.replaces}" for saved in found.values()}.intersection(listing):
            self._documents.remove(name)
            found.pop(name, None)
        saves = {saved.item: saved for saved in found.values()}
        saves |= {item: Saved(item, at, "") for item, at in list(self.unsaved.items())}
        return sorted(saves.values(), key=lambda saved: saved.at, reverse=True)

    def discard(self, item: Item) -> None:
        self.unsaved.pop(item, None)
        if name := self._names.pop(item, None):
            self._documents.remove(name)
            self._saves.pop(name, None)

    def _read(self, name: str) -> Saved[Item] | None:
        if name not in self._saves and (saved := self._documents.read(name, self._decode)):
            self._names[saved.item] = name
            self._saves.setdefault(name, saved)  # a job may be reading it too
        return self._saves.get(name)


def key_of(puzzle: Puzzle) -> str:
    """Starts a file's name, so that a listing shows what has been played."""
    return sha256(" ".join([puzzle.genre, *map(",".join, puzzle.grid)]).encode()).hexdigest()[:12]
