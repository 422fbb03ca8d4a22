"""Breaking a run of pieces into pages of two columns, in reading order.

A page takes as many pieces as fit with their pictures at the smallest. Then the pictures grow into what room is left.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, Protocol, TypeVar

MOST_GROWTH = 5
_MOST_AIR = 14
"""In points, that may be added between the pieces of a column."""
_SHORT_RUN = 3


class Sized(Protocol):
    @property
    def is_wide(self) -> bool:
        """Whether it needs both columns."""
        ...

    def height(self, spans: bool, growth: int) -> float: ...


_P = TypeVar("_P", bound=Sized)


class Placing(NamedTuple, Generic[_P]):
    piece: _P
    column: int | None
    """None if it spans both."""
    top: float
    growth: int


def paged(pieces: Sequence[_P], room: float) -> Iterator[list[Placing[_P]]]:
    """`room` is the height of a page. Each piece must fit it alone."""
    page: list[_P] = []
    for piece in pieces:
        if page and sum(_height(band, 0) for band in _bands([*page, piece])) > room:
            yield list(_placed(page, room))
            page = []
        page.append(piece)
    if page:
        yield list(_placed(page, room))


def _bands(pieces: Sequence[_P]) -> Iterator[list[Sequence[_P]]]:
    """Each is one stack across the page, or two side by side that are as level as can be."""
    for is_wide, group in groupby(pieces, lambda piece: piece.is_wide):
        run = list(group)
        ways: list[list[Sequence[_P]]] = (
            [] if is_wide else [[run[:cut], run[cut:]] for cut in range(len(run) - 1, 0, -1)]
        )
        if is_wide or len(run) <= _SHORT_RUN:
            ways.append([run])
        yield min(ways, key=lambda band: _height(band, 0))


def _height(band: Sequence[Sequence[Sized]], growth: int) -> float:
    return max(sum(piece.height(len(band) == 1, growth) for piece in stack) for stack in band)


def _placed(pieces: Sequence[_P], room: float) -> Iterator[Placing[_P]]:
    bands, top = list(_bands(pieces)), 0.0
    growths = range(MOST_GROWTH, 0, -1)
    shared = next((growth for growth in growths if sum(_height(band, growth) for band in bands) <= room), 0)
    for band in bands:
        spans, height = len(band) == 1, _height(band, shared)
        for column, stack in enumerate(band):
            fits = (growth for growth in growths if sum(piece.height(spans, growth) for piece in stack) <= height)
            growth = next(fits, shared)
            heights = [piece.height(spans, growth) for piece in stack]
            air = min(_MOST_AIR, (height - sum(heights)) / len(stack))
            for index, piece in enumerate(stack):
                yield Placing(piece, None if spans else column, top + sum(heights[:index]) + air * index, growth)
        top += height
