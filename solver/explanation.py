"""A whole solution, step by step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..puzzles.board import Board
from ..puzzles.facts import Fact
from ..puzzles.puzzle import Puzzle
from ..rules.deduction import Step
from ..rules.registry import Registry, built_in_rules
from ..rules.sentences import sentence
from ..rules.words import Words
from .engine import Engine
from .grade import Grade, grade_steps
from .verdict import Verdict, verdict_of
from .verified import despite_faults, verified_steps


@dataclass(frozen=True)
class Explanation:
    board: Board
    verdict: Verdict
    steps: tuple[Step, ...]
    """With several solutions, the steps that are forced. With none, or an unknown verdict, no steps."""
    finished: bool
    """Whether the steps reach the solution. A restricted set of rules may stop short."""
    warnings: tuple[str, ...] = ()
    """One for each rule that was dropped because it raised or made a false step."""

    @property
    def puzzle(self) -> Puzzle:
        return self.board.puzzle

    @cached_property
    def grade(self) -> Grade | None:
        """None unless the puzzle has one solution and the steps reach it."""
        return grade_steps(self.steps) if self.finished and self.verdict.status == "unique" else None

    def sentence(self, step: Step) -> str:
        return sentence(Words(self.board), step)


def explain(puzzle: Puzzle, rules: Registry | None = None) -> Explanation:
    """Settle the verdict, then solve the puzzle as a person would."""
    board = Board(puzzle)
    verdict = verdict_of(board)
    if verdict.status not in ("unique", "many"):
        return Explanation(board, verdict, (), finished=False)

    def run(rules: Registry) -> tuple[list[Step], bool]:
        engine = Engine(board, rules if verdict.status == "unique" else rules.direct())
        return with_used_notes(list(verified_steps(engine, rules, verdict))), engine.finished

    (steps, finished), warnings = despite_faults(rules or built_in_rules(), run)
    return Explanation(board, verdict, tuple(steps), finished, warnings)


def with_used_notes(steps: Sequence[Step]) -> list[Step]:
    """Drop the notes that no mark rests on, and move each of the others to just before the step that needs it."""
    noted = {fact: step for step in steps if step.rule.makes_notes for fact in step.finds}
    shown: list[Step] = []
    for step in steps:
        if not step.rule.makes_notes:
            shown += (*_notes_behind(step.uses, noted), step)
    return shown


def _notes_behind(facts: Iterable[Fact], noted: dict[Fact, Step]) -> list[Step]:
    """The note steps that `facts` rest on, in order. They are taken out of `noted`."""
    ordered: list[Step] = []
    stack: list[tuple[Step | None, Iterator[Fact]]] = [(None, iter(facts))]
    while stack:
        step, waiting = stack[-1]
        if source := next((noted[fact] for fact in waiting if fact in noted), None):
            for fact in source.finds:
                del noted[fact]
            stack.append((source, iter(source.uses)))
        else:
            stack.pop()
            ordered += filter(None, [step])
    return ordered
