"""Help with one puzzle, from whatever position the player has reached."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Container, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, is_mark
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band
from ...solver.checks.verifier import Verifier, despite_faults, rules_for, uniqueness_warnings, verified_steps
from ...solver.engine.choosing import Chooser
from ...solver.engine.engine import Engine
from ...solver.engine.notes import NextStep, chain_to, steps_behind
from ...solver.engine.step_finder import StepFinder, first_lead
from ...solver.engine.to_line import draws, fewest_to_line
from ...solver.proof.prover import Prover
from ...solver.proof.verdict import Verdict, verdict_of
from .hints import Hint
from .move_reasons import MoveExplainer, MoveReason, is_routine

_MOST_LISTED = 200
_SAT_BUDGET = 100_000


class Coach:
    """Every method takes the player's facts, oldest first. With a mistake among them there is no hint."""

    def __init__(self, puzzle: Puzzle, rules: Registry | None = None, familiar: Container[str] | None = None) -> None:
        """A hint keeps to the `familiar` techniques, by id, while they give a step."""
        self._familiar = familiar
        self._explainer: MoveExplainer | None = None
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

    def clash(self, facts: Iterable[Fact], mistake: Fact) -> list[Fact]:
        """If some solution has the mistake: the few facts before it that leave it none. Or else nothing."""
        earlier, needed = list(takewhile(lambda fact: fact != mistake, facts)), list[Fact]()
        if self.verdict.status == "unique":
            return []
        with Prover(self.board) as prover, suppress(UndecidedError):
            while earlier and prover.allows([mistake, *needed], _SAT_BUDGET):
                last = bisect_left(
                    range(1, len(earlier)),
                    True,
                    key=lambda count: not prover.allows([mistake, *needed, *earlier[:count]], _SAT_BUDGET),
                )
                needed.insert(0, earlier[last])
                del earlier[last:]
            return needed
        return [*earlier, *needed]

    def allows_pairs(self, pairs: Collection[Fact]) -> bool:
        """Whether two colours, as signed tiles, can be the two sides of the loop, one way round or the other."""
        return not (self.mistakes(pairs) and self.mistakes(-tile for tile in pairs))

    def verdict_with(self, facts: Iterable[Fact]) -> Verdict:
        """The verdict among the solutions that have the player's marks and notes, which hold no mistake."""
        marks = list(facts)
        if self.verdict.status != "many" or all(mark in truth for truth in self._truths for mark in marks):
            return self.verdict
        return verdict_of(self.board, marks=marks)

    def hint(self, facts: Iterable[Fact]) -> Hint | None:
        """The easiest step, near the player's last move. None if nothing is left, or nothing more is forced."""

        def easiest(finder: StepFinder, verifier: Verifier) -> list[NextStep]:
            if self._familiar is not None:
                known = (
                    lead
                    for lead in finder.direct()
                    if all(s.rule.id in self._familiar for s in (lead.step, *lead.before))
                )
                if lead := next(known, None):
                    return finder.plainest([lead])
            return list(filter(None, [first_lead(verified_steps(finder.chooser, verifier))]))

        return next(iter(self._hints(facts, easiest)), None)

    def available(self, facts: Iterable[Fact]) -> list[Hint]:
        """Every direct step, easiest first, or else the shortest what-ifs. At a stall each has its `gain`."""
        gains: dict[tuple[Fact, ...], int] = {}

        def every(finder: StepFinder, _: Verifier) -> list[NextStep]:
            distinct: dict[frozenset[Fact], NextStep] = {}
            for lead in finder.direct():
                distinct.setdefault(frozenset(lead.step.finds), lead)
            direct = finder.plainest(list(distinct.values())[:_MOST_LISTED])
            leads = direct or (finder.what_ifs(Band.HARD) or finder.what_ifs(Band.EXPERT))[:_MOST_LISTED]
            if any(lead.step.rule.band < Band.HARD for lead in leads):
                return leads
            gains.update((lead.step.finds, finder.chooser.payoff(lead.step)) for lead in leads)
            return sorted(leads, key=lambda lead: (lead.step.rule.band, lead.burden))

        facts = list(facts)
        hints = self._hints(facts, every) or list(filter(None, [self.hint(facts)]))
        return [replace(hint, gain=gains.get(hint.step.finds)) for hint in hints]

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

    def to_line(self, facts: Iterable[Fact]) -> list[Hint]:
        """The fewest steps that end in a new line or shaded cell. What-ifs come in only where nothing else does."""
        facts = list(facts)

        def fewest(finder: StepFinder, verifier: Verifier) -> list[NextStep]:
            start = list(finder.engine.position.trail)
            chain, sources = fewest_to_line(finder.engine), dict[Fact, Step]()
            engine = Engine(self.board, self.rules, start, facts[-1] if facts else None, verifier.truths)
            for step in () if chain else verified_steps(Chooser(engine), verifier):
                if draws(self.board, step):
                    chain = chain_to(step, sources)
                    break
                sources |= dict.fromkeys(step.finds, step)
            marking = [index for index, step in enumerate(chain) if not step.rule.makes_notes]
            return [NextStep(chain[end], tuple(chain[start + 1 : end])) for start, end in pairwise([-1, *marking])]

        return self._hints(facts, fewest)

    def fill(self, facts: Iterable[Fact], up_to: Band | None, without: str = "") -> list[Fact]:
        """Every mark that follows by the techniques up to a band, or with none by routine alone, `without` one rule."""
        facts = list(facts)

        def marks(_: StepFinder, verifier: Verifier) -> list[NextStep]:
            rules = (
                self.rules.up_to(up_to)
                if up_to
                else Registry(r for r in self.rules if is_routine(r) and r.id != without)
            )
            return list(map(NextStep, Engine(self.board, rules, facts, truths=verifier.truths).run()))

        return [fact for hint in self._hints(facts, marks) for fact in hint.marks if is_mark(self.board, fact)]

    def why(self, facts_before: Iterable[Fact], fact: Fact) -> Hint | None:
        """How a mark or a note follows from the position before it was made. None if it was a guess, or is wrong."""
        before = [known for known in facts_before if known != fact]
        if not is_mark(self.board, fact):
            return next(iter(self._hints(before, lambda finder, _: list(filter(None, [finder.note(fact)])))), None)
        hint = self.about(before, abs(fact))
        return hint if hint and fact in hint.marks else None

    def reason_for(self, facts_before: Iterable[Fact], move: Fact) -> MoveReason | None:
        """None for a note or a mistake. Wrong marks that are on the board already explain nothing."""
        facts = [fact for fact in facts_before if abs(fact) != abs(move)]
        wrong = self.mistakes([*facts, move])
        if not self._truths or move in wrong or not is_mark(self.board, move):
            return None

        def work(rules: Registry) -> MoveReason:
            if self._explainer is None or self._explainer.rules is not rules:
                self._use(rules)
                self._explainer = MoveExplainer(self.board, rules)
            return self._explainer.reason_for(set(facts).difference(wrong), move)

        return despite_faults(self.rules, work, self.warnings)[0]

    def refute(self, facts_before: Iterable[Fact], wrong: Fact) -> Hint | None:
        """Why a mark is wrong: a what-if that supposes it, or else the steps that lead to its opposite."""
        facts = [fact for fact in facts_before if abs(fact) != abs(wrong)]
        if not is_mark(self.board, wrong):
            return self.why(facts, -wrong) if abs(wrong) < self.board.size else None

        def against(finder: StepFinder, verifier: Verifier) -> list[NextStep]:
            if not finder.engine.position.values[wrong] and (lead := finder.refutation(wrong)):
                return [lead]
            if lead := _direct_lead(finder, [-wrong]):
                return [lead]
            engine, earlier = Engine(self.board, self.rules, facts, truths=verifier.truths), dict[Fact, Step]()
            for step in verified_steps(Chooser(engine), verifier):
                if -wrong in step.finds:
                    return [NextStep(step, tuple(steps_behind(step.uses, earlier)))]
                earlier |= dict.fromkeys(step.finds, step)
            return []

        return next(iter(self._hints(facts, against)), None)

    def _use(self, rules: Registry) -> None:
        if rules is not self.rules:
            self.rules, self._verifier = rules, Verifier(self.board, rules, self.verdict)

    def _hints(self, facts: Iterable[Fact], find: Callable[[StepFinder, Verifier], list[NextStep]]) -> list[Hint]:
        facts = list(facts)
        if self.verdict.status not in ("unique", "many") or self.mistakes(facts):
            return []
        verdict = self.verdict_with(facts)  # only the solutions that the player has left open can guard a step

        def work(rules: Registry) -> list[Hint]:
            self._use(rules)
            verifier = self._verifier if verdict is self.verdict else Verifier(self.board, rules, verdict)
            finder = StepFinder(self.board, rules, facts, truths=verifier.truths)
            leads = find(finder, verifier)
            for step in (step for lead in leads for step in (*lead.before, lead.step)):
                verifier.checked(step)
            return [Hint.of(finder, lead) for lead in leads]

        return despite_faults(self.rules, work, self.warnings)[0]


def _direct_lead(finder: StepFinder, facts: Iterable[Fact]) -> NextStep | None:
    wanted = set(facts)
    leads = (lead for group in (map(NextStep, finder.taken), finder.direct()) for lead in group)
    deciding = (lead for lead in leads if not wanted.isdisjoint(lead.step.finds))
    if (first := next(deciding, None)) is None or first.step.rule.band < Band.HARD:
        return first
    return min(finder.plainest([first, *deciding]), key=lambda lead: lead.burden)
