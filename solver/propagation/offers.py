"""The deductions that are waiting to be made, kept so that neither counting them nor finding the nearest is slow."""

from bisect import bisect_left, insort
from collections.abc import Hashable, Iterable
from math import inf

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION, Fact, place_of
from ...rules.core.outcome import Firing
from ...rules.core.position import OPEN, Position

_Entry = tuple[Place, Fact, int, Firing]
"""Where its first fact lies, that fact, a serial number, and the offer."""


def is_news(values: list[int], firing: Firing) -> bool:
    for fact in firing.deduction.finds:  # noqa: SIM110 - a generator here costs a tenth of an easy puzzle's time
        if values[fact] <= OPEN or fact == CONTRADICTION:
            return True
    return False


class Offers:
    def __init__(self, position: Position) -> None:
        self._board, self._values = position.board, position.values
        self.entries: list[_Entry] = []
        """In order of place."""
        self.by_source: dict[Hashable, list[_Entry]] = {}
        self._waiting_on: dict[Place, list[_Entry]] = {}
        """Each entry, under one place that it would still change."""
        self._serial = 0

    def add(self, source: Hashable, firings: Iterable[Firing]) -> None:
        board = self._board
        for firing in firings:
            if (place := self._unmade(firing)) is not None:
                first = firing.deduction.finds[0]
                self._serial += 1
                entry = (abs(first) if first < board.size else place_of(board, first), first, self._serial, firing)
                insort(self.entries, entry)
                self.by_source.setdefault(source, []).append(entry)
                self._waiting_on.setdefault(place, []).append(entry)

    def withdraw(self, source: Hashable) -> None:
        for entry in self.by_source.pop(source, ()):
            self._remove(entry)

    def drop_made(self, changes: Iterable[Place]) -> None:
        """Forget those that the changes leave with nothing new."""
        waiting_on = self._waiting_on
        for change in changes:
            if change in waiting_on:
                for entry in waiting_on.pop(change):
                    if (place := self._unmade(entry[3])) is None:
                        self._remove(entry)
                    else:
                        waiting_on.setdefault(place, []).append(entry)

    def nearest(self, to: Place) -> Firing:
        """Any contradiction comes first. There must be an offer."""
        entries, stride = self.entries, self._board.stride
        if len(entries) == 1 or entries[0][1] == CONTRADICTION:
            return entries[0][3]
        (row, column), middle = divmod(to, stride), bisect_left(entries, (to,))
        best, least = entries[0], inf
        for indexes in (range(middle, len(entries)), range(middle - 1, -1, -1)):
            for index in indexes:
                entry = entries[index]
                if (rows := abs(entry[0] // stride - row)) > least:
                    break
                distance = rows + abs(entry[0] % stride - column)
                if distance < least or (distance == least and entry[1:3] < best[1:3]):
                    best, least = entry, distance
        return best[3]

    def _unmade(self, firing: Firing) -> Place | None:
        values = self._values
        for fact in firing.deduction.finds:
            if values[fact] <= OPEN or fact == CONTRADICTION:
                return abs(fact)
        return None

    def _remove(self, entry: _Entry) -> None:
        index = bisect_left(self.entries, entry[:3])
        if index < len(self.entries) and self.entries[index] is entry:
            del self.entries[index]
