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
    notes: tuple[Step, ...] = ()

    @classmethod
    def at(cls, script: Script, entry: int) -> "Guess | None":
        """None if the entry makes no mark, or if no one solution can judge a guess."""
        board, verdict, idea = script.explanation.board, script.explanation.verdict, script.idea(entry)
        if verdict.status != "unique" or idea is None:
            return None
        if not any(is_mark(board, fact) for fact in idea.step.finds):
            return None
        return cls(board, script.before(entry).known, idea.step, verdict.answers[0], idea.notes)

    def hint(self) -> Hint:
        return Hint(self.board, self.step, self.notes)

    def hint_for(self, answer: Fact) -> Hint:
        return self.hint()

    def judge(self, fact: Fact) -> Judgement:
        if fact in self.step.finds:
            return "intended"
        return "other" if fact in self._truth else "wrong"

    @cached_property
    def _truth(self) -> Truth:
        return Truth(self.board, self.answer)
