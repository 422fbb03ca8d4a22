"""Where the store keeps its bytes. Each has a name such as `games/a.json`."""

import os
from pathlib import Path
from typing import Protocol

from ..safe_write import clear_drafts, written_whole

_FOLDERS = ".", "games", "finished", "drafts", "progress", "damaged"


class Storage(Protocol):
    """Trouble is an `OSError`. As a string, it says where it is."""

    def listing(self, folder: str, start: str = "") -> dict[str, int]:
        """The names in a folder that have this `start`, each with a number that is higher for a later write."""
        ...

    def read(self, name: str) -> bytes: ...

    def write(self, name: str, content: bytes) -> None:
        """A reader, or a kill, finds the whole of the old content or the whole of the new."""

    def remove(self, name: str) -> None: ...


class FolderStorage:
    def __init__(self, home: Path | None = None) -> None:
        self.home = home or default_home()
        self._is_cleared = False

    def __str__(self) -> str:
        return str(self.home)

    def listing(self, folder: str, start: str = "") -> dict[str, int]:
        if not self._is_cleared:
            self._is_cleared = True
            for each in _FOLDERS:
                clear_drafts(self.home / each)
        found: dict[str, int] = {}
        with os.scandir(self.home / folder) as entries:
            for entry in (entry for entry in entries if entry.name.startswith(start)):
                try:
                    found[f"{folder}/{entry.name}"] = entry.stat().st_mtime_ns
                except FileNotFoundError:  # another copy of the app has just replaced it
                    continue
        return found

    def read(self, name: str) -> bytes:
        return (self.home / name).read_bytes()

    def write(self, name: str, content: bytes) -> None:
        (path := self.home / name).parent.mkdir(parents=True, exist_ok=True)
        with written_whole(path) as stream:
            stream.write(content)

    def remove(self, name: str) -> None:
        (self.home / name).unlink()


class MemoryStorage:
    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        """`contents` are in the order in which they were written."""
        self.contents = dict(contents or {})
        self._written = {name: number for number, name in enumerate(self.contents)}

    def __str__(self) -> str:
        return "this device's storage"

    def listing(self, folder: str, start: str = "") -> dict[str, int]:
        return {name: self._written[name] for name in self.contents if name.startswith(f"{folder}/{start}")}

    def read(self, name: str) -> bytes:
        if name not in self.contents:
            raise FileNotFoundError(name)
        return self.contents[name]

    def write(self, name: str, content: bytes) -> None:
        self.contents[name], self._written[name] = content, max(self._written.values(), default=0) + 1

    def remove(self, name: str) -> None:
        self.contents.pop(name, None)


def default_home() -> Path:
    if override := os.environ.get("LOOPTUTOR_HOME"):
        return Path(override).expanduser()
    from platformdirs import user_data_path

    return user_data_path("looptutor", appauthor=False)
