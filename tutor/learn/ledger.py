"""How a learner stands with each technique. All of it is worked out from the events, so it needs no file of its own."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from .credit import FOUND, MISSED, Event
from .dates import HOUR, day_of
from .rating import Rating
from .spacing import Attempt, Schedule

FINDS_TO_LEARN, _MISSES_TO_SHAKE, RECENT = 3, 3, 5
_UNDATED_ORDER = "drill-wrong", "hinted", "drill-right", "unaided"


class Mastery(StrEnum):
    NEW = "new"
    STARTED = "started"
    SHAKY = "shaky"
    LEARNT = "learnt"


@dataclass
class Standing:
    counts: Counter[str] = field(default_factory=Counter[str])
    tries: list[Attempt] = field(default_factory=list[Attempt])
    """Finds and misses, oldest first. Help with a technique that was not yet taught is neither."""
    _schedule: tuple[int, Schedule] = 0, Schedule()
    """With the number of tries that it has seen."""

    @property
    def is_taught(self) -> bool:
        """Whether the learner can be expected to know it: from a lesson, or by having found it often enough."""
        counts = self.counts
        return bool(counts["taught"] + counts["drill-right"] + counts["drill-wrong"]) or self._finds >= FINDS_TO_LEARN

    @property
    def needs_no_lesson(self) -> bool:
        answered = self.counts["drill-right"] + self.counts["drill-wrong"]
        return bool(self.counts["taught"]) or max(answered, self._finds) >= FINDS_TO_LEARN

    @property
    def mastery(self) -> Mastery:
        if sum(not attempt.was_found for attempt in self.tries[-RECENT:]) >= _MISSES_TO_SHAKE:
            return Mastery.SHAKY
        if self._finds >= FINDS_TO_LEARN:
            return Mastery.LEARNT
        return Mastery.STARTED if self.tries or self.is_taught else Mastery.NEW

    @property
    def due(self) -> float:
        """When to practise it next, as a day."""
        if not self.is_taught:
            return inf
        if self._schedule[0] != len(self.tries):
            self._schedule = len(self.tries), self._schedule[1].after(self.tries)
        return self._schedule[1].due

    @property
    def share(self) -> float:
        """Of mastery. Only finds count: sitting through a lesson shows nothing."""
        return min(self._finds / FINDS_TO_LEARN, 0.25 if self.mastery is Mastery.SHAKY else 1)

    @property
    def _finds(self) -> int:
        return sum(self.counts[credit] for credit in FOUND)

    def add(self, event: Event) -> None:
        self.counts[event.credit] += event.times
        if event.credit in FOUND or (event.credit in MISSED and self.is_taught):
            self.tries += [Attempt(event.day, event.credit in FOUND)] * min(event.times, RECENT)


class Ledger:
    def __init__(self, events: Iterable[Event] = (), now: float = inf) -> None:
        """An event from later than `now` had a wrong clock, and is taken as undated."""
        self.events: list[Event] = []
        self.seen: dict[tuple[str, str], int] = {}
        """The positions that have been met, by link and marks. The more recent have the higher numbers."""
        self._standings = defaultdict[str, Standing](Standing)
        self._latest: dict[tuple[str, str, str | None], Event] = {}
        self.ratings = defaultdict[str, Rating](Rating)
        self.best_times: dict[tuple[str, str], float] = {}
        """Of games won without a hint, by genre, and by size and band."""
        self.lessons_since_a_puzzle = Counter[str]()
        ordered = sorted(events, key=_order)
        sound = bisect_right(ordered, now + HOUR, key=lambda event: event.at or 0)
        for event in (*(event._replace(at=None, day=None) for event in ordered[sound:]), *ordered[:sound]):
            self.add(event)

    def add(self, event: Event) -> None:
        if event.at and not event.day:
            event = event._replace(day=day_of(event.at))
        if event.url:
            self.seen[event.url, event.position] = len(self.events)
        self.events.append(event)
        self._standings[event.rule_id].add(event)
        self._latest[event.credit, event.genre, None] = self._latest[event.credit, event.genre, event.rule_id] = event
        if event.level is not None:
            self.ratings[event.genre] = self.ratings[event.genre].after(event)
        if event.credit == "won" and event.seconds:
            kind = event.genre, event.position
            self.best_times[kind] = min(self.best_times.get(kind, inf), event.seconds)
        if event.credit in ("taught", "played", "solved"):
            since = self.lessons_since_a_puzzle
            since[event.genre] = since[event.genre] + 1 if event.credit == "taught" else 0

    def __getitem__(self, rule_id: str) -> Standing:
        return self._standings[rule_id]

    @property
    def last_time(self) -> float:
        return (self.events[-1].at or 0) if self.events else 0

    def until(self, time: float) -> "Ledger":
        return Ledger(event for event in self.events if (event.at or 0) <= time)

    def has(self, event: Event) -> bool:
        return (event.url, event.position) in self.seen and any(other[:6] == event[:6] for other in self.events)

    def latest(self, credit: str, genre: str, rule_id: str | None = None) -> Event | None:
        return self._latest.get((credit, genre, rule_id))

    def own_misses(self, genre: str) -> list[Event]:
        """Positions from the learner's games that they needed help with, and have not since solved. Newest first."""
        open_ones: dict[tuple[str, str], Event] = {}
        for event in (event for event in self.events if event.genre == genre):
            if event.is_own and event.credit in MISSED:
                open_ones[event.url, event.position] = event
            elif event.credit in FOUND:
                open_ones.pop((event.url, event.position), None)
        return list(open_ones.values())[::-1]


def _order(event: Event) -> tuple[float, int]:
    """Counts with no date come first, their misses ahead of their finds, as people get better."""
    is_count = event.at is None and event.credit in _UNDATED_ORDER
    return event.at or 0, _UNDATED_ORDER.index(event.credit) if is_count else 0
