"""Breaking a run of pieces into pages of two columns, in reading order.

The pages are as few as can be with the pictures at their smallest, and share the spare room. The pictures grow into it.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import inf
from typing import Generic, NamedTuple, Protocol, TypeVar

MOST_GROWTH = 5
_MOST_AIR = 14
"""In points, that may be added between the pieces of a column."""
_SPANNING = 12
"""In points. A piece spans the page only to save more than this, as it breaks the reader's way down a column."""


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


class _Arrangement(NamedTuple):
    cost: float
    height: float
    bands: tuple[tuple[range, ...], ...] = ()
    """Each is one piece across the page, or two stacks side by side."""


def paged(pieces: Sequence[_P], room: float) -> Iterator[list[Placing[_P]]]:
    """`room` is the height of a page. Each piece must fit it alone."""
    layouts, count = _Arrangements(pieces, room), len(pieces)
    best: dict[int, tuple[int, float, list[_Arrangement]]] = {0: (0, 0, [])}
    for start in range(count):
        pages, waste, earlier = best[start]
        for end, page in layouts.starting_at(start):
            rival = pages + 1, waste + (layouts.blank(page) ** 2 if end < count else 0), [*earlier, page]
            if end not in best or rival[:2] < best[end][:2]:
                best[end] = rival
    for page in best[count][2]:
        yield list(_placed([[pieces[stack.start : stack.stop] for stack in band] for band in page.bands], room))


class _Arrangements:
    def __init__(self, pieces: Sequence[Sized], room: float) -> None:
        self._pieces, self._room = pieces, room
        self._feet = [0, *accumulate(0 if piece.is_wide else piece.height(False, 0) for piece in pieces)]
        self._two_columns = cache(self._levelled)

    def starting_at(self, start: int) -> Iterator[tuple[int, _Arrangement]]:
        """The shortest layout of each run that fits a page, by where it ends."""
        after_span = {start: _Arrangement(0, 0)}
        last = after_span[start]
        for end in range(start + 1, len(self._pieces) + 1):
            piece = self._pieces[end - 1]
            tall = piece.height(True, 0)
            band = (range(end - 1, end),)
            ways = [_Arrangement(last.cost + tall + _SPANNING, last.height + tall, (*last.bands, band))]
            if piece.is_wide:
                after_span.clear()
            for first, above in after_span.items():  # never after other columns, where the order would be unclear
                tall, band = self._two_columns(first, end)
                cost = tall if band[1] else tall + 2 * _SPANNING  # it would leave the other column empty
                ways.append(_Arrangement(above.cost + cost, above.height + tall, (*above.bands, band)))
            after_span[end] = ways[0]
            if not (fitting := [way for way in ways if way.height <= self._room or end == start + 1]):
                return
            last = min(fitting, key=lambda way: (way.height > self._room, way.cost))
            yield end, last

    def blank(self, page: _Arrangement) -> float:
        """The length of column that is left empty, or that a piece would not have needed in a column."""
        indices = (index for band in page.bands for stack in band for index in stack)
        used = (
            min(2 * piece.height(True, 0), inf if piece.is_wide else piece.height(False, 0))
            for piece in map(self._pieces.__getitem__, indices)
        )
        return 2 * self._room - sum(used)

    def _levelled(self, start: int, end: int) -> tuple[float, tuple[range, ...]]:
        feet = self._feet
        tall, cut = min((max(feet[cut] - feet[start], feet[end] - feet[cut]), -cut) for cut in range(start, end + 1))
        return tall, (range(start, -cut), range(-cut, end))


def _height(band: Sequence[Sequence[Sized]], growth: int) -> float:
    return max(sum(piece.height(len(band) == 1, growth) for piece in stack) for stack in band)


def _placed(bands: Sequence[Sequence[Sequence[_P]]], room: float) -> Iterator[Placing[_P]]:
    top, growths = 0.0, range(MOST_GROWTH, 0, -1)
    shared = next((growth for growth in growths if sum(_height(band, growth) for band in bands) <= room), 0)
    for band in bands:
        spans, height = len(band) == 1, _height(band, shared)
        free = room - top if band is bands[-1] else height
        for column, stack in enumerate(band):
            fits = (growth for growth in growths if sum(piece.height(spans, growth) for piece in stack) <= free)
            growth = next(fits, shared)
            heights = [piece.height(spans, growth) for piece in stack]
            air = min(_MOST_AIR, (free - sum(heights)) / max(1, len(stack)))
            for index, piece in enumerate(stack):
                yield Placing(piece, None if spans else column, top + sum(heights[:index]) + air * index, growth)
        top += height
