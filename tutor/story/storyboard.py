"""The positions that a solve passes through."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark
from ..draw.scene import Scene
from .ideas import Idea


@dataclass(frozen=True)
class _SoFar(Collection[Fact]):
    """The first of a solve's marks, and some notes. A copy for each picture of a large board would fill the memory."""

    marks: list[Fact]
    count: int
    notes: list[Fact]

    def __iter__(self) -> Iterator[Fact]:
        return chain(islice(self.marks, self.count), self.notes)

    def __len__(self) -> int:
        return self.count + len(self.notes)

    def __contains__(self, fact: object) -> bool:
        return any(fact == own for own in self)


class Storyboard:
    """The position before each idea. A note shows until its last use."""

    def __init__(self, board: Board, ideas: Sequence[Idea], start: Collection[Fact] = ()) -> None:
        self.board = board
        self._marks = list(start)
        self._marks_before = [len(start)]
        spans: dict[Fact, range] = {}
        for index, idea in enumerate(ideas):
            for fact in idea.finds:
                if is_mark(board, fact):
                    self._marks.append(fact)
                else:
                    spans.setdefault(fact, range(index + 1, index + 1))
            self._marks_before.append(len(self._marks))
            for fact in (fact for step in idea.steps for fact in step.uses if fact in spans):
                spans[fact] = range(spans[fact].start, index + 1)
        self._note_spans = spans

    def before(self, index: int) -> Scene:
        """The position that an idea starts from; one past the last idea, the final position."""
        notes = [note for note, span in self._note_spans.items() if index in span]
        return Scene(self.board, _SoFar(self._marks, self._marks_before[index], notes))

    def marks_between(self, first: int, last: int) -> list[Fact]:
        """Those made from the idea at index `first` up to, but not by, that at `last`."""
        return self._marks[self._marks_before[first] : self._marks_before[last]]
