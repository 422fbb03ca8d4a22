"""Versioned JSON files in the user's data folder. Trouble is reported once, and never raised."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from .migrations import VERSION, StoredJson, up_to_date

T = TypeVar("T")
# What decoding raises when a field is missing or has the wrong shape.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def default_home() -> Path:
    if override := os.environ.get("LOOPTUTOR_HOME"):
        return Path(override).expanduser()
    from platformdirs import user_data_path

    return user_data_path("looptutor", appauthor=False)


def unique_name() -> str:
    return os.urandom(6).hex()


class Folder:
    def __init__(self, home: Path, warn: Callable[[str], None]) -> None:
        self.home, self._warn = home, warn
        self._warned: set[str] = set()
        self._off_limits: set[Path] = set()
        """Files that could be neither used nor set aside, so must not be written over."""

    def listing(self, name: str) -> list[Path]:
        try:
            return sorted(path for path in (self.home / name).iterdir() if path.suffix == ".json")
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._warn_once(name, f"Cannot read {self.home / name}: {error.strerror}.")
            return []

    def read(self, path: Path, decode: Callable[[StoredJson], T]) -> T | None:
        """None if the file is missing, unreadable, damaged or from a newer version."""
        try:
            document = json.loads(path.read_bytes())
            if not document["version"] > VERSION:
                self._off_limits.discard(path)
                return decode(up_to_date(document))
            self._off_limits.add(path)
            self._warn_once("newer", f"{path} is from a newer looptutor, so it is left alone. Upgrade to open it.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._off_limits.add(path)
            self._warn_once(str(path), f"Cannot read {path}: {error.strerror}.")
        except DAMAGE:
            self._set_aside(path)
        return None

    def write(self, path: Path, document: StoredJson) -> bool:
        """Whether it was written. A reader, or a kill, finds the whole of the old file or the whole of the new."""
        if path in self._off_limits:
            return False
        draft = path.with_name(f".{unique_name()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(json.dumps({"version": VERSION, **document}) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            self.remove(draft)
            self._warn_once("write", f"Cannot save in {self.home}: {error.strerror}. You can play on, unsaved.")
            return False
        return True

    def remove(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()

    def _set_aside(self, path: Path) -> None:
        aside = self.home / "damaged" / f"{path.stem}.{unique_name()}.json"
        try:
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside)
        except OSError:
            self._off_limits.add(path)
            self._warn_once(str(path), f"{path} is damaged, so it is skipped.")
        else:
            self._warn(f"A damaged file was set aside as {aside}.")

    def _warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self._warn(message)
