"""A whole solution, step by step."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from ..puzzles.board import Board
from ..puzzles.errors import PuzzleError
from ..puzzles.facts import Fact, Truth, is_mark, spell, to_fact
from ..puzzles.marks import Mark
from ..puzzles.puzzle import Puzzle
from ..puzzles.search.collector import fewer_collections
from ..puzzles.search.deadline import OutOfTimeError, time_limit
from ..rules.core.deduction import Step
from ..rules.core.registry import Registry, built_in_rules
from ..rules.wording.sentences import sentence
from ..rules.wording.words import Words
from .checks.verifier import Verifier, despite_faults, rules_for, uniqueness_warnings, verified_steps
from .engine.choosing import Chooser
from .engine.engine import Engine
from .engine.notes import with_used_notes
from .engine.retrace import retraced
from .grading import Grade, grade_steps
from .proof.verdict import Verdict, verdict_of


@dataclass(frozen=True)
class Explanation:
    board: Board
    verdict: Verdict
    steps: tuple[Step, ...]
    """With several solutions, the steps that are forced. With none, or an unknown verdict, no steps."""
    finished: bool
    """Whether the steps reach the solution. A restricted set of rules may stop short."""
    warnings: tuple[str, ...] = ()
    """One for each rule that was dropped because it raised or made a false step, and one if uniqueness was not assumed
    although that was asked for."""

    start: tuple[Fact, ...] = ()
    """The marks that were on the board before the first step."""
    timed_out: bool = False
    """Whether the caller's time limit cut the steps short."""
    ordinary: "Explanation | None" = None
    """If uniqueness was assumed: the same solve without that, which gives the grade."""

    @property
    def puzzle(self) -> Puzzle:
        return self.board.puzzle

    @cached_property
    def grade(self) -> Grade | None:
        """None unless the steps lead from the empty board to the only solution."""
        if self.ordinary:
            return self.ordinary.grade
        return grade_steps(self.puzzle, self.steps) if self.solved and not self.start else None

    @property
    def solved(self) -> bool:
        return self.finished and self.verdict.status == "unique"

    def sentence(self, step: Step) -> str:
        return sentence(Words(self.board), step)


def explain(
    puzzle: Puzzle,
    rules: Registry | None = None,
    start: Iterable[Mark] = (),
    timeout: float | None = None,
    assume_unique: bool = False,
) -> Explanation:
    """Settle the verdict, then solve the puzzle as a person would, from the empty board or on from `start`.

    Notes in `start` are ignored. Raises `PuzzleError` if its marks fit no solution. After `timeout` seconds it
    returns what it has. `assume_unique` allows the uniqueness arguments, if the verdict is `unique`.
    """
    rules = rules or built_in_rules()
    if assume_unique:
        rules = rules.assuming_unique()
    with time_limit(timeout), fewer_collections():
        explanation = _explained(Board(puzzle), rules, start)
    return replace(explanation, warnings=(*uniqueness_warnings(rules, explanation.verdict), *explanation.warnings))


def _explained(board: Board, rules: Registry, start: Iterable[Mark]) -> Explanation:
    verdict = guard = verdict_of(board)
    if verdict.status not in ("unique", "many"):
        return Explanation(board, verdict, (), finished=False, timed_out=verdict.timed_out)
    known = tuple(dict.fromkeys(fact for mark in start if is_mark(board, fact := to_fact(board, mark))))
    if known and verdict.status == "many":
        guard = verdict_of(board, marks=known)
        if guard.status == "unknown":
            return Explanation(board, verdict, (), finished=False, timed_out=guard.timed_out)
        verdict = guard if guard.status == "many" else verdict
    truths = [Truth(board, answer) for answer in guard.answers]
    if wrong := [fact for fact in known if not truths or fact not in truths[0]]:
        culprit = f"'{spell(board, wrong[0])}' is wrong" if truths else "no solution has them all"
        raise PuzzleError(f"the marks hold a mistake: {culprit}. 'looptutor hint' explains it")

    def run(rules: Registry) -> Explanation:
        engine, steps, timed_out = Engine(board, rules, known, truths=truths), list[Step](), False
        verifier = Verifier(board, rules, guard)
        try:
            steps.extend(verified_steps(Chooser(engine), verifier))
            if engine.finished:
                if again := retraced(steps, lambda facts: Engine(board, rules, (*known, *facts), truths=truths)):
                    steps = list(map(verifier.checked, again))
        except OutOfTimeError:
            timed_out = True
        ordinary = run(rules.assuming_unique(False)) if rules.assumes_unique else None
        if ordinary and ordinary.timed_out:
            timed_out = True
        shown = tuple(with_used_notes(steps))
        return Explanation(board, verdict, shown, engine.finished, (), known, timed_out, ordinary)

    explanation, warnings = despite_faults(rules_for(rules, verdict), run)
    return replace(explanation, warnings=warnings)
