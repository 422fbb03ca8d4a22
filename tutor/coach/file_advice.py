"""What to tell the owner of a position that came from a file, where the order of the moves is not known."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...puzzles.check import is_solution
from ...puzzles.facts import Fact, is_mark, to_answer, to_fact
from ...puzzles.marks import Mark
from ...puzzles.search.deadline import OutOfTimeError
from ...solver.proof.verdict import Verdict
from ..story.summaries import verdict_summary
from .coach import Coach
from .hints import Hint

_MISTAKES_TRIED = 8


class Advice(NamedTuple):
    coach: Coach
    facts: list[Fact]
    mistakes: list[Fact]
    hint: Hint | None
    timed_out: bool = False
    to_line: Sequence[Hint] | None = None
    """If asked for: the fewest steps that end in a line or a shaded cell."""

    @classmethod
    def of(cls, coach: Coach, marks: Iterable[Mark], to_line: bool = False) -> "Advice":
        """A wrong colour is a mistake, as it is in play. A hint rests on the marks alone."""
        given = [to_fact(coach.board, mark) for mark in marks]
        facts = [fact for fact in given if is_mark(coach.board, fact)]
        try:
            if mistakes := coach.mistakes(given):
                return cls(coach, given, mistakes, None, False, [] if to_line else None)
            return cls(coach, facts, [], coach.hint(facts), False, coach.to_line(facts) if to_line else None)
        except OutOfTimeError:
            return cls(coach, facts, [], None, timed_out=True, to_line=[] if to_line else None)

    def refutation(self) -> Hint | None:
        """The shortest argument against one of the mistakes, from the marks that are right."""
        right = [fact for fact in self.facts if fact not in self.mistakes]
        found = filter(None, (self.coach.refute(right, wrong) for wrong in self.mistakes[:_MISTAKES_TRIED]))
        try:
            return min(found, key=lambda hint: hint.step.length + len(hint.before), default=None)
        except OutOfTimeError:
            return None

    def without_a_hint(self, left: Verdict) -> str:
        """Why there is no step, when there is no mistake either. `left` is the verdict with the marks."""
        board = self.coach.board
        if is_solution(board.puzzle, to_answer(board, self.facts)):
            return "The puzzle is solved."
        if self.timed_out:
            return "The time limit was reached before a step was found."
        if left.status == "unique":
            return "The techniques allowed find nothing more."
        if left.status == "many":
            return f"No technique gives another step. {verdict_summary(board, left, self.facts)}"
        return verdict_summary(board, left)
