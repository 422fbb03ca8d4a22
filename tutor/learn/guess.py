"""A step of a walk, put as a question. It is judged as a drill is."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth
from ...puzzles.marks import Answer
from ...rules.core.deduction import Step
from ..coach.hints import Hint


@dataclass(frozen=True)
class Guess:
    board: Board
    facts: Collection[Fact]
    step: Step
    answer: Answer

    def hint(self) -> Hint:
        return Hint(self.board, self.step)

    def judge(self, fact: Fact) -> Literal["intended", "other", "wrong"]:
        if fact in self.step.finds:
            return "intended"
        return "other" if fact in self._truth else "wrong"

    @cached_property
    def _truth(self) -> Truth:
        return Truth(self.board, self.answer)
