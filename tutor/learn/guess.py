"""A step of a walk, put as a question. It is judged as a drill is."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth, is_mark
from ...puzzles.marks import Answer
from ...rules.core.deduction import Step
from ..coach.hints import Hint
from ..story.script import Script
from .drills import Judgement


@dataclass(frozen=True)
class Guess:
    board: Board
    facts: Collection[Fact]
    step: Step
    answer: Answer

    @classmethod
    def at(cls, script: Script, entry: int) -> "Guess | None":
        """None if the entry makes no mark, or if no one solution can judge a guess."""
        board, verdict, paragraph = script.explanation.board, script.explanation.verdict, script.paragraph(entry)
        if verdict.status != "unique" or paragraph is None:
            return None
        if not any(is_mark(board, fact) for fact in paragraph.step.finds):
            return None
        return cls(board, script.before(entry).known, paragraph.step, verdict.answers[0])

    def hint(self) -> Hint:
        return Hint(self.board, self.step)

    def judge(self, fact: Fact) -> Judgement:
        if fact in self.step.finds:
            return "intended"
        return "other" if fact in self._truth else "wrong"

    @cached_property
    def _truth(self) -> Truth:
        return Truth(self.board, self.answer)
