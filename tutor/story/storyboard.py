"""The positions that a solve passes through."""

from collections.abc import Collection, Sequence

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark
from ..draw.scene import Scene, SoFar
from .ideas import Idea


class Storyboard:
    """The position before each idea. A note shows until its last use."""

    def __init__(self, board: Board, ideas: Sequence[Idea], start: Collection[Fact] = ()) -> None:
        self.board = board
        self._turns = {mark: turn for turn, mark in enumerate(dict.fromkeys(start))}
        self._marks_before = [len(self._turns)]
        spans: dict[Fact, range] = {}
        for index, idea in enumerate(ideas):
            for fact in idea.finds:
                if is_mark(board, fact):
                    self._turns.setdefault(fact, len(self._turns))
                else:
                    spans.setdefault(fact, range(index + 1, index + 1))
            self._marks_before.append(len(self._turns))
            for fact in (fact for step in idea.steps for fact in step.uses if fact in spans):
                spans[fact] = range(spans[fact].start, index + 1)
        self._marks, self._note_spans = list(self._turns), spans

    def before(self, index: int) -> Scene:
        """The position that an idea starts from; one past the last idea, the final position."""
        notes = [note for note, span in self._note_spans.items() if index in span]
        return Scene(self.board, SoFar(self._turns, self._marks_before[index], notes))

    def marks_between(self, first: int, last: int) -> list[Fact]:
        """Those made from the idea at index `first` up to, but not by, that at `last`."""
        return self._marks[self._marks_before[first] : self._marks_before[last]]
