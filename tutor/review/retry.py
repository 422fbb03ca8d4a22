"""The position before a mistake, put as a question."""

from dataclasses import dataclass
from functools import cached_property

from ...puzzles.board import Board
from ...puzzles.facts import Fact
from ...rules.core.registry import Registry
from ..coach.coach import Coach
from ..coach.hints import Hint
from ..learn.drills import Judgement


@dataclass(frozen=True)
class Retry:
    """Any move that a technique gives there will do."""

    board: Board
    facts: tuple[Fact, ...]
    easiest: Hint
    rules: Registry | None

    def hint(self) -> Hint:
        return self.easiest

    def hint_for(self, answer: Fact) -> Hint:
        return next(hint for hint in self._hints if answer in hint.marks)

    def judge(self, fact: Fact) -> Judgement:
        if any(fact in hint.marks for hint in self._hints):
            return "intended"
        return "wrong" if self._coach.mistakes([*self.facts, fact]) else "other"

    @cached_property
    def _coach(self) -> Coach:
        return Coach(self.board.puzzle, self.rules)

    @cached_property
    def _hints(self) -> list[Hint]:
        return [self.easiest, *self._coach.available(self.facts)]
