"""When a technique is next due, by the FSRS model of memory. It counts in the player's own days, not in hours."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Card


class Attempt(NamedTuple):
    day: int | None
    was_found: bool


class Schedule(NamedTuple):
    """A day's tries make one review, so that a game is not ten."""

    settled: int = 0
    """How many tries are in the card. The latest day's are not, as more may come."""
    card: Card | None = None
    due: int = 0
    """A day; 0 if none of the tries has a date."""

    def after(self, tries: Sequence[Attempt]) -> Schedule:
        """`tries` begins with those that it has seen."""
        from fsrs import Card, Rating, Scheduler

        scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False)
        schedule, card = self, self.card or Card(card_id=1)
        dated = ((n, day, found) for n, (day, found) in enumerate(tries[self.settled :], self.settled) if day)
        for day, group in groupby(dated, key=lambda attempt: attempt[1]):
            numbers, _, finds = zip(*group, strict=True)
            rating = Rating.Good if all(finds) else Rating.Hard if 2 * sum(finds) > len(finds) else Rating.Again
            when = datetime.fromordinal(day).replace(tzinfo=UTC)
            # Travelling east to west can put a later try on an earlier date.
            before, (card, _) = card, scheduler.review_card(card, rating, max(when, card.last_review or when))
            schedule = Schedule(numbers[0], before, card.due.toordinal())
        return schedule
