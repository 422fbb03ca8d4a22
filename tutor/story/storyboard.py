"""The positions that a walk passes through."""

from collections.abc import Collection, Iterator, Sequence

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark
from ...rules.core.deduction import Step
from ..draw.scene import Scene
from .paragraphs import Paragraph


class Storyboard:
    """The position before each paragraph of a solution. A note shows until the last paragraph that uses it."""

    def __init__(self, board: Board, paragraphs: Sequence[Paragraph], start: Collection[Fact] = ()) -> None:
        self.board = board
        self._marks = list(start)
        self._marks_before = [len(start)]
        self._note_spans: dict[Fact, range] = {}
        for index, paragraph in enumerate(paragraphs):
            for fact in paragraph.finds:
                if is_mark(board, fact):
                    self._marks.append(fact)
                else:
                    self._note_spans[fact] = range(index + 1, index + 1)
            self._marks_before.append(len(self._marks))
            for fact in _all_uses(paragraph.steps):
                if fact in self._note_spans:
                    self._note_spans[fact] = range(self._note_spans[fact].start, index + 1)

    def before(self, index: int) -> Scene:
        """The position that a paragraph starts from; one past the last paragraph, the final position."""
        notes = [note for note, span in self._note_spans.items() if index in span]
        return Scene(self.board, self._marks[: self._marks_before[index]] + notes)


def _all_uses(steps: Sequence[Step]) -> Iterator[Fact]:
    for step in steps:
        yield from step.uses
        for case in step.cases:
            yield from _all_uses(case.steps)
