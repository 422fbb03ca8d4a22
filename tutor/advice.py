"""What to tell the owner of a position that came from a file, where the order of the moves is not known."""

from collections.abc import Iterable
from typing import NamedTuple

from ..puzzles.check import is_solution
from ..puzzles.facts import Fact, is_mark, to_answer, to_fact
from ..puzzles.marks import Mark
from ..solver.verdict import verdict_of
from .coach import Coach
from .hints import Hint
from .summaries import verdict_summary

_MISTAKES_TRIED = 8


class Advice(NamedTuple):
    coach: Coach
    facts: list[Fact]
    mistakes: list[Fact]
    hint: Hint | None

    @classmethod
    def of(cls, coach: Coach, marks: Iterable[Mark]) -> "Advice":
        """Colours are left out: other programs give them no fixed meaning."""
        facts = [fact for mark in marks if is_mark(coach.board, fact := to_fact(coach.board, mark))]
        return cls(coach, facts, coach.mistakes(facts), coach.hint(facts))

    def refutation(self) -> Hint | None:
        """The shortest argument against one of the mistakes, from the marks that are right."""
        right = [fact for fact in self.facts if fact not in self.mistakes]
        found = filter(None, (self.coach.refute(right, wrong) for wrong in self.mistakes[:_MISTAKES_TRIED]))
        return min(found, key=lambda hint: hint.step.length + len(hint.before), default=None)

    def without_a_hint(self) -> str:
        """Why there is no step, when there is no mistake either."""
        board, verdict = self.coach.board, self.coach.verdict
        if is_solution(board.puzzle, to_answer(board, self.facts)):
            return "The puzzle is solved."
        if verdict.status == "unique":
            return "The techniques allowed find nothing more."
        if verdict.status == "many" and (left := verdict_of(board, marks=self.facts)).status == "many":
            return f"No technique gives another step. {verdict_summary(board, left)}"
        return verdict_summary(board, verdict)
