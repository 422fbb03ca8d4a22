"""Versioned JSON in a storage. Trouble is reported once, and never raised."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import TypeVar

from .migrations import VERSION, StoredJson, up_to_date
from .storage import Storage

T = TypeVar("T")
# What decoding raises when a field is missing or has the wrong shape.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_REPLACES = re.compile(rb'"replaces": *"([\w.-]+)"')


def unique_name() -> str:
    return os.urandom(6).hex()


class Documents:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage, self._warn = storage, warn
        self._warned: set[str] = set()
        self._off_limits: set[str] = set()
        """Those that could be neither used nor set aside, so must not be written over."""

    def listing(self, folder: str, start: str = "") -> dict[str, int]:
        try:
            listing = self._storage.listing(folder, start)
            return {name: written for name, written in listing.items() if name.endswith(".json")}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._warn_once(folder, f"Cannot read {self._where(folder)}: {error.strerror}.")
            return {}

    def read(self, name: str, decode: Callable[[StoredJson], T]) -> T | None:
        """None if it is missing, unreadable, damaged or from a newer version."""
        try:
            document = json.loads(self._storage.read(name))
            if not document["version"] > VERSION:
                self._off_limits.discard(name)
                return decode(up_to_date(document))
            self._off_limits.add(name)
            said = f"{self._where(name)} is from a newer looptutor, so it is left alone. Upgrade to open it."
            self._warn_once("newer", said)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._off_limits.add(name)
            self._warn_once(name, f"Cannot read {self._where(name)}: {error.strerror}.")
        except DAMAGE:
            self._set_aside(name)
        return None

    def replaced_by(self, name: str) -> str:
        """The name in a save's `replaces` field, without the cost of decoding it."""
        with suppress(OSError):
            if found := _REPLACES.search(self._storage.read(name)):
                return found[1].decode()
        return ""

    def write(self, name: str, document: StoredJson) -> bool:
        """Whether it was written."""
        if name in self._off_limits:
            return False
        try:
            self._storage.write(name, f"{json.dumps({'version': VERSION, **document})}\n".encode())
        except OSError as error:
            self._warn_once("write", f"Cannot save in {self._storage}: {error.strerror}. You can play on, unsaved.")
            return False
        return True

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._storage.remove(name)

    def _set_aside(self, name: str) -> None:
        aside = f"damaged/{PurePosixPath(name).stem}.{unique_name()}.json"
        try:
            self._storage.write(aside, self._storage.read(name) or b"\n")
            self._storage.remove(name)
        except OSError:
            self._off_limits.add(name)
            self._warn_once(name, f"{self._where(name)} is damaged, so it is skipped.")
        else:
            self._warn(f"A damaged file was set aside as {self._where(aside)}.")

    def _where(self, name: str) -> str:
        return f"{self._storage}/{name}"

    def _warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self._warn(message)
