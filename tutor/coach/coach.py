"""Help with one puzzle, from whatever position the player has reached."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, is_mark
from ...puzzles.puzzle import Puzzle
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band, Rule
from ...solver.checks.verifier import Verifier, despite_faults, rules_for, uniqueness_warnings, verified_steps
from ...solver.engine.engine import Engine
from ...solver.engine.notes import steps_behind
from ...solver.engine.step_finder import NextStep, StepFinder
from ...solver.limits.deadline import UndecidedError
from ...solver.proof.prover import Prover
from ...solver.proof.verdict import Verdict, verdict_of
from .hints import Hint

_MOST_LISTED = 200
_SAT_BUDGET = 100_000


class Coach:
    """Every method takes the player's facts, oldest first. With a mistake among them there is no hint."""

    def __init__(self, puzzle: Puzzle, rules: Registry | None = None) -> None:
        self.board = Board(puzzle)
        self.verdict = verdict_of(self.board)
        rules = rules or built_in_rules()
        self.rules = rules_for(rules, self.verdict)
        self.warnings = list(uniqueness_warnings(rules, self.verdict))
        """Also one for each rule that was dropped because it raised or made a false step."""
        self._verifier = Verifier(self.board, self.rules, self.verdict)
        self._truths = self._verifier.truths

    def mistakes(self, facts: Iterable[Fact]) -> list[Fact]:
        """The facts that no solution has; or, where several solutions each have some, the first that leaves none."""
        facts = list(facts)
        if not self._truths or any(all(fact in truth for fact in facts) for truth in self._truths):
            return []
        suspects = [fact for fact in facts if not any(fact in truth for truth in self._truths)]
        if self.verdict.status == "unique":
            return suspects
        with Prover(self.board) as prover, suppress(UndecidedError):
            if prover.allows(facts, _SAT_BUDGET):
                return []
            if alone := [fact for fact in suspects if not prover.allows([fact], _SAT_BUDGET)]:
                return alone
            return [next(fact for n, fact in enumerate(facts, 1) if not prover.allows(facts[:n], _SAT_BUDGET))]
        return []

    def verdict_with(self, facts: Iterable[Fact]) -> Verdict:
        """The verdict among the solutions that have the player's marks, which hold no mistake."""
        marks = [fact for fact in facts if is_mark(self.board, fact)]
        if self.verdict.status != "many" or all(mark in truth for truth in self._truths for mark in marks):
            return self.verdict
        return verdict_of(self.board, marks=marks)

    def hint(self, facts: Iterable[Fact]) -> Hint | None:
        """The easiest step, near the player's last move. None if nothing is left, or nothing more is forced."""

        def easiest(finder: StepFinder, verifier: Verifier) -> list[NextStep]:
            return list(filter(None, [finder.first(verified_steps(finder.engine, verifier))]))

        return next(iter(self._hints(facts, easiest)), None)

    def available(self, facts: Iterable[Fact]) -> list[Hint]:
        """Every direct step, easiest first; if there is none, the shortest what-ifs."""

        def every(finder: StepFinder, _: Verifier) -> list[NextStep]:
            distinct: dict[frozenset[Fact], NextStep] = {}
            for lead in finder.direct():
                distinct.setdefault(frozenset(lead.step.finds), lead)
            leads = list(distinct.values()) or finder.what_ifs(Band.HARD) or finder.what_ifs(Band.EXPERT)
            return leads[:_MOST_LISTED]

        facts = list(facts)
        return self._hints(facts, every) or list(filter(None, [self.hint(facts)]))

    def about(self, facts: Iterable[Fact], place: Place) -> Hint | None:
        """The easiest way to decide one edge or cell now, if there is one."""
        if not is_mark(self.board, place):
            return None

        def deciding(finder: StepFinder, _: Verifier) -> list[NextStep]:
            if lead := _direct_lead(finder, (place, -place)):
                return [lead]
            if finder.engine.position.values[place]:
                return []
            return list(filter(None, map(finder.refutation, (place, -place))))

        return next(iter(self._hints(facts, deciding)), None)

    def why(self, facts_before: Iterable[Fact], fact: Fact) -> Hint | None:
        """How a mark follows from the position before it was made. None if it was a guess, or is wrong."""
        hint = self.about((known for known in facts_before if known != fact), abs(fact))
        return hint if hint and fact in hint.marks else None

    def technique(self, facts_before: Iterable[Fact], fact: Fact) -> Rule | None:
        """The easiest direct technique that gives this move."""
        hints = self._hints(facts_before, lambda finder, _: list(filter(None, [_direct_lead(finder, [fact])])))
        return hints[0].step.rule if hints else None

    def refute(self, facts_before: Iterable[Fact], wrong: Fact) -> Hint | None:
        """Why a mark is wrong: a what-if that supposes it, or else the steps that lead to its opposite."""
        facts = [fact for fact in facts_before if abs(fact) != abs(wrong)]
        if not is_mark(self.board, wrong):
            return None

        def against(finder: StepFinder, verifier: Verifier) -> list[NextStep]:
            if not finder.engine.position.values[wrong] and (lead := finder.refutation(wrong)):
                return [lead]
            if lead := _direct_lead(finder, [-wrong]):
                return [lead]
            engine, earlier = Engine(self.board, self.rules, facts, truths=verifier.truths), dict[Fact, Step]()
            for step in verified_steps(engine, verifier):
                if -wrong in step.finds:
                    return [NextStep(step, tuple(steps_behind(step.uses, earlier)))]
                earlier |= dict.fromkeys(step.finds, step)
            return []

        return next(iter(self._hints(facts, against)), None)

    def _hints(self, facts: Iterable[Fact], find: Callable[[StepFinder, Verifier], list[NextStep]]) -> list[Hint]:
        facts = list(facts)
        if self.verdict.status not in ("unique", "many") or self.mistakes(facts):
            return []
        verdict = self.verdict_with(facts)  # only the solutions that the player has left open can guard a step

        def work(rules: Registry) -> list[Hint]:
            if rules is not self.rules:
                self.rules, self._verifier = rules, Verifier(self.board, rules, self.verdict)
            verifier = self._verifier if verdict is self.verdict else Verifier(self.board, rules, verdict)
            finder = StepFinder(self.board, rules, facts, truths=verifier.truths)
            taken = {fact for step in finder.taken for fact in step.finds}
            hints: list[Hint] = []
            for step, before in find(finder, verifier):
                used = dict.fromkeys(fact for needed in (*before, step) for fact in verifier.checked(needed).uses)
                hints.append(Hint(self.board, step, before, tuple(fact for fact in used if fact in taken)))
            return hints

        hints, warnings = despite_faults(self.rules, work)
        self.warnings += warnings
        return hints


def _direct_lead(finder: StepFinder, facts: Iterable[Fact]) -> NextStep | None:
    wanted = set(facts)
    leads = (lead for group in (map(NextStep, finder.taken), finder.direct()) for lead in group)
    return next((lead for lead in leads if not wanted.isdisjoint(lead.step.finds)), None)
