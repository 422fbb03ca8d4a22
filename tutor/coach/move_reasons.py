"""What a correct move shows of the player: the easiest explanation of it, if it has one."""

from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import Literal, NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark
from ...rules.core.deduction import Step
from ...rules.core.position import OPEN
from ...rules.core.registry import Registry
from ...rules.core.rule import ROUTINE, Band, Rule
from ...solver.engine.engine import Engine
from ...solver.engine.notes import NextStep
from ...solver.engine.step_finder import StepFinder

_FEW_STEPS, _SHORT_WHAT_IF, _LONGEST_WHAT_IF = 4, 6, 12


class MoveReason(NamedTuple):
    kind: Literal["routine", "technique", "ahead", "leap"]
    """`ahead`: a few easier steps lead to it. `leap`: no technique supports it yet."""
    step: Step | None = None
    """For a technique: its step."""
    notes: tuple[Step, ...] = ()

    @property
    def rules(self) -> list[Rule]:
        """Those that it earns credit for."""
        return list(dict.fromkeys(step.rule for step in (self.step, *self.notes) if step))


def is_routine(rule: Rule) -> bool:
    return rule.effort == ROUTINE or rule.obvious


class MoveExplainer:
    """Explains the correct moves of one game. While marks are only added, each position carries on from the last."""

    def __init__(self, board: Board, rules: Registry) -> None:
        self._board, self.rules = board, rules
        self._begin()

    def reason_for(self, facts_before: Collection[Fact], move: Fact) -> MoveReason:
        self._catch_up(fact for fact in facts_before if is_mark(self._board, fact))
        if step := self._plain.get(move):
            return MoveReason("routine") if step.rule.effort == ROUTINE else MoveReason("technique", step)
        band = next((band for band in Band if band <= Band.HARD and move in self._reached(band)), None)
        if band is None:
            lead = self._what_if(move, _LONGEST_WHAT_IF)
            if lead and next(self._finder.direct(), None):  # nobody needs a what-if while a direct step is open
                return MoveReason("ahead" if lead.step.length <= _SHORT_WHAT_IF else "leap")
            return MoveReason("technique", *lead) if lead else MoveReason("leap")
        easiest = takewhile(lambda lead: _band_of(lead) <= band, self._finder.direct())
        if lead := next((lead for lead in easiest if move in lead.step.finds), None):
            return MoveReason("technique", *lead)
        steps = self._still_to_make(move, self._reached(band))
        if len(steps) == 1:  # the player left its crosses out, and drew what follows
            return MoveReason("technique", steps[0])
        is_supported = len(steps) <= _FEW_STEPS or any(move in lead.step.finds for lead in self._finder.direct())
        return MoveReason("ahead" if is_supported or self._what_if(move, _SHORT_WHAT_IF) else "leap")

    def _begin(self) -> None:
        self._marks: set[Fact] = set()
        self._finder = StepFinder(self._board, self.rules, (), take_obvious=False)
        self._routine = Engine(self._board, Registry(filter(is_routine, self.rules)))
        self._plain: dict[Fact, Step] = {}
        self._solves: dict[Band, tuple[Engine, dict[Fact, Step]]] = {}

    def _catch_up(self, facts: Iterable[Fact]) -> None:
        marks = set(facts)
        if not marks >= self._marks:
            self._begin()
        self._marks = marks
        self._plain |= _run_on(self._routine, marks)
        _add(self._finder.engine, self._routine.position.trail)

    def _reached(self, band: Band) -> dict[Fact, Step]:
        """All that the direct rules up to a band find from here, however long they take."""
        if band not in self._solves:
            self._solves[band] = Engine(self._board, self.rules.direct().up_to(band)), {}
        engine, sources = self._solves[band]
        sources |= _run_on(engine, self._marks)
        return sources

    def _still_to_make(self, move: Fact, sources: dict[Fact, Step]) -> list[Step]:
        """The steps behind a move that are neither on the board, nor routine, nor notes."""
        known, steps, waiting = self._routine.position, dict[int, Step](), [move]
        for fact in waiting:
            if (step := sources.get(fact)) and not known.holds(fact) and id(step) not in steps:
                steps[id(step)] = step
                waiting += step.uses
        return [step for step in steps.values() if not (is_routine(step.rule) or step.rule.makes_notes)]

    def _what_if(self, move: Fact, longest: int) -> NextStep | None:
        if self._finder.engine.position.values[move] != OPEN:
            return None
        lead = self._finder.refutation(-move, far=False)
        return lead if lead and lead.step.length <= longest else None


def _band_of(lead: NextStep) -> Band:
    return max(step.rule.band for step in (lead.step, *lead.before))


def _add(engine: Engine, facts: Iterable[Fact]) -> None:
    for fact in sorted(engine.position.having(OPEN, facts)):
        engine.position.add(fact)


def _run_on(engine: Engine, facts: Iterable[Fact]) -> dict[Fact, Step]:
    """The step behind each fact that follows, and that was not known."""
    _add(engine, facts)
    return {fact: step for step in engine.run() for fact in step.finds}
