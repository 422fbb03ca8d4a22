"""Things that are saved after each change. Each save is a new file, which replaces the one that it grew from.

So two copies of the app that work on one thing simply fork it.
"""

from collections.abc import Callable, Sequence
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

    def __init__(
        self, documents: Documents, decode: Callable[[StoredJson], Saved[Item]], folders: Sequence[str] = ()
    ) -> None:
        """A thing may move between the `folders`."""
        self._documents, self._decode, self._untidy = documents, decode, folders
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
        listing, start = self.listing(folder), f"{folder}/{key_of(puzzle) if puzzle else ''}"
        names = sorted((name for name in listing if name.startswith(start)), key=listing.__getitem__, reverse=True)
        found = {name: saved for name in names[:most] if (saved := self._read(name))}
        # A kill between writing a save and removing the one before it leaves both.
        for name in {f"{folder}/{saved.replaces}" for saved in found.values()}.intersection(listing):
            self._documents.remove(name)
            found.pop(name, None)
        saves = {saved.item: saved for saved in found.values()}
        saves |= {item: Saved(item, at, "") for item, at in list(self.unsaved.items())}
        return sorted(saves.values(), key=lambda saved: saved.at, reverse=True)

    def listing(self, folder: str, start: str = "") -> dict[str, int]:
        if folders := self._untidy:
            self._untidy = ()
            self._finish_moves([list(self._documents.listing(each)) for each in folders])
        return self._documents.listing(folder, start)

    def _finish_moves(self, listings: Sequence[Sequence[str]]) -> None:
        """A kill during a move leaves a save in each folder. Only a puzzle that is in both needs a look."""
        shared = set[str].intersection(*({key_in(name) for name in listing} for listing in listings))
        names = {name.partition("/")[2]: name for listing in listings for name in listing if key_in(name) in shared}
        older = {name: names.get(self._documents.replaced_by(name)) for name in names.values()}
        # Only a save that can be opened may take another's place.
        for name in [old for new, old in older.items() if old and old != new and self._read(new)]:
            self._documents.remove(name)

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


def key_in(name: str) -> str:
    return name.partition("/")[2].partition("-")[0]


def key_of(puzzle: Puzzle) -> str:
    """Starts a file's name, so that a listing shows what has been played."""
    return sha256(" ".join([puzzle.genre, *map(",".join, puzzle.grid)]).encode()).hexdigest()[:12]
