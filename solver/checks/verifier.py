"""The engine's steps, each checked before anyone is taught it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from ...puzzles.board import Board
from ...puzzles.facts import Truth, spell
from ...puzzles.search.deadline import UndecidedError
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ...rules.plugins.guard import RuleFaultError, is_built_in
from ..engine.choosing import Chooser
from ..engine.search import NODE_BUDGETS, search_step
from ..proof.prover import Prover
from ..proof.verdict import Verdict

SEARCH_BUDGET = 12_000
"""Nodes per puzzle. Beyond them, a search step takes its mark from the verified answer at once."""
_NOT_UNIQUE = {
    "none": "has no solution",
    "many": "has several solutions",
    "unknown": "is not known to have exactly one solution",
}

Result = TypeVar("Result")


class Verifier:
    """Checks each step against the verified answers, and proves each step of a plug-in from what it cites.

    A uniqueness argument does not follow from what it cites, so the answer is its only check.
    """

    def __init__(self, board: Board, rules: Registry, verdict: Verdict) -> None:
        self._board, self.rules, self.verdict = board, rules, verdict
        self.truths = [Truth(board, answer) for answer in verdict.answers]
        self._plugins = [rule for rule in rules if not (is_built_in(rule) or rule.assumes_unique)]

    def checked(self, step: Step) -> Step:
        false = [fact for fact in step.finds for truth in self.truths if fact not in truth]
        if self._plugins and not (false and step.rule in self._plugins):  # else the culprit is plain already
            self._prove_plugin_steps(step)
        if false:
            raise RuleFaultError(step.rule, f"found '{spell(self._board, false[0])}', which contradicts the solution")
        return step

    def _prove_plugin_steps(self, step: Step, author: Rule | None = None) -> None:
        """Inside a what-if the answer says nothing, as the position there is false.

        A direct rule is the `author` of the steps in its cases, whichever rules they name.
        """
        author = step.rule if step.rule in self._plugins else author
        for case in step.cases:
            for move in case.steps:
                self._prove_plugin_steps(move, author if author and author.kind == "direct" else None)
        if author:
            with Prover(self._board) as prover, suppress(UndecidedError):
                for fact in step.finds:
                    if not prover.entails(step.clues, step.uses, fact):
                        fault = f"found '{spell(self._board, fact)}', which does not follow from what it cites"
                        raise RuleFaultError(author, fault)


def rules_for(rules: Registry, verdict: Verdict) -> Registry:
    """A search and a uniqueness argument need the puzzle itself to have one solution, whatever marks are on it."""
    if verdict.status == "unique":
        return rules
    return Registry(rule for rule in rules if rule.kind != "search" and not rule.assumes_unique)


def uniqueness_warnings(rules: Registry, verdict: Verdict) -> tuple[str, ...]:
    """Says so if uniqueness arguments were asked for, and `rules_for` leaves them out."""
    if not rules.assumes_unique or verdict.status == "unique":
        return ()
    return (f"uniqueness arguments are not used, as the puzzle {_NOT_UNIQUE[verdict.status]}",)


def verified_steps(chooser: Chooser, verifier: Verifier) -> Iterator[Step]:
    """The chooser's steps, with a search wherever they stall."""
    engine, rules, verdict = chooser.engine, verifier.rules, verifier.verdict
    chooser.check = verifier.checked
    may_search, nodes = verdict.status == "unique" and "search" in rules, 0
    while True:
        yield from map(verifier.checked, chooser.run())
        if engine.finished or not may_search:
            return
        step = search_step(engine, rules["search"], verifier.truths[0], NODE_BUDGETS if nodes < SEARCH_BUDGET else ())
        nodes += step.nodes
        yield from map(verifier.checked, chooser.with_notes(step))


def despite_faults(
    rules: Registry, work: Callable[[Registry], Result], warnings: list[str] | None = None
) -> tuple[Result, tuple[str, ...]]:
    """Do `work`. When a rule is at fault, start again without it, and return a warning that names it.

    A caller's own list of `warnings` gets it even if the work then runs out of time.
    """
    warnings = [] if warnings is None else warnings
    while True:
        try:
            return work(rules), tuple(warnings)
        except RuleFaultError as fault:
            warnings.append(f"{fault}; going on without it")
            rules = rules.without(fault.rule.id)
