"""When a technique is next due, by the FSRS model of memory."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Card

DAY = 24 * 60 * 60
_EARLY = DAY / 4
"""So that someone who plays each evening is not a few minutes too soon."""


class Attempt(NamedTuple):
    at: float | None
    was_found: bool


class Schedule(NamedTuple):
    """A day's tries make one review, so that a game is not ten."""

    settled: int = 0
    """How many tries are in the card. The latest day's are not, as more may come."""
    card: Card | None = None
    due: float = 0
    """In Unix time; 0 if none of the tries has a date."""

    def after(self, tries: Sequence[Attempt]) -> Schedule:
        """`tries` begins with those that it has seen."""
        from fsrs import Card, Rating, Scheduler

        scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False)
        schedule, card = self, self.card or Card(card_id=1)
        dated = ((n, at, found) for n, (at, found) in enumerate(tries[self.settled :], self.settled) if at is not None)
        for _, group in groupby(dated, key=lambda attempt: attempt[1] // DAY):
            numbers, times, finds = zip(*group, strict=True)
            rating = Rating.Good if all(finds) else Rating.Hard if 2 * sum(finds) > len(finds) else Rating.Again
            before, (card, _) = card, scheduler.review_card(card, rating, datetime.fromtimestamp(times[-1], UTC))
            schedule = Schedule(numbers[0], before, card.due.timestamp() - _EARLY)
        return schedule
