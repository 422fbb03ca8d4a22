"""When a technique is next due, by the FSRS model of memory."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

DAY = 24 * 60 * 60
_EARLY = DAY / 4
"""So that someone who plays each evening is not a few minutes too soon."""


class Outing(NamedTuple):
    at: float | None
    was_found: bool


def due_after(tries: Iterable[Outing]) -> float:
    """In Unix time; 0 if none of the tries has a date. A day's tries make one review, so that a game is not ten."""
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False)
    card, due = Card(card_id=1), 0.0
    dated = ((at, was_found) for at, was_found in tries if at is not None)
    for _, group in groupby(dated, key=lambda outing: outing[0] // DAY):
        times, finds = zip(*group, strict=True)
        rating = Rating.Good if all(finds) else Rating.Hard if 2 * sum(finds) > len(finds) else Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(times[-1], UTC))
        due = card.due.timestamp() - _EARLY
    return due
