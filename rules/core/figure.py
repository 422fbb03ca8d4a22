"""What the picture of an argument adds to the marks.

The parts of a figure are arguments of the phrase that speaks of them, so they follow it into any larger phrase.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from .deduction import Later, Phrase, say

EACH_OPTION = "{0:all}"
"""The template of a phrase that goes through options, a sentence for each."""


class Trail(NamedTuple):
    """A dotted line through places: a fence, a route or a diagonal."""

    legs: Sequence[Sequence[Place]]
    kind: str = "fence"
    crossings: Sequence[Place] = ()
    """Where the loop crosses it."""
    colours: Sequence[Fact] = ()
    """The sides of the loop that it shows on its way."""
    spelt: Phrase | None = None
    """Where it goes, for a reader with no picture."""
    aside: str = ""
    """Sentences for any crossing that is not a plain line."""


class Region(NamedTuple):
    """Cells or dots that the argument treats as one area."""

    places: Sequence[Place]
    spelt: Phrase | None = None
    """Its name, for a reader with no picture."""
    capacity: int | None = None
    """The most shaded cells that it holds."""


class Trial(NamedTuple):
    """Marks that are only tried, with all that they would force."""

    facts: Sequence[Fact]
    fails_at: Sequence[Place] = ()


FigurePart = Trail | Region | Trial


class Figure(NamedTuple):
    trails: tuple[Trail, ...] = ()
    regions: tuple[Region, ...] = ()
    trials: tuple[Trial, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.trails or self.regions or self.trials)


def drawn(phrase: Phrase, *parts: FigurePart | Later) -> Phrase:
    """The same words, with parts for the picture that they do not name."""
    return say("{0}", phrase, *parts)


def figure_of(board: Board, *phrases: Phrase) -> Figure:
    found = list(_contents(board, phrases))
    return Figure(
        tuple(part for part in found if isinstance(part, Trail)),
        tuple(part for part in found if isinstance(part, Region)),
        tuple(part for part in found if isinstance(part, Trial)),
    )


def option_figures(board: Board, phrase: Phrase) -> list[Figure]:
    """If the phrase goes through options, the figure of each of those sentences."""
    listed = next((part for part in _contents(board, [phrase]) if isinstance(part, Phrase)), None)
    return [figure_of(board, sentence) for sentence in listed.args[0]] if listed else []


def _contents(board: Board, values: Sequence[Any]) -> Iterator[FigurePart | Phrase]:
    """The parts, and any phrase that goes through options."""
    for value in values:
        if isinstance(value, int | str):
            continue
        if isinstance(value, Later):
            value = value.make(board, *value.args)
        if isinstance(value, Phrase):
            if value.template == EACH_OPTION:
                yield value
            yield from _contents(board, value.args)
        elif isinstance(value, Trail | Region | Trial):
            yield value
        elif isinstance(value, list | tuple):
            yield from _contents(board, cast("Sequence[Any]", value))
