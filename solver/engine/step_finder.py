"""The steps that are there to be found in one position."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth
from ...rules.core.deduction import Step, say
from ...rules.core.outcome import Firing, from_cases
from ...rules.core.position import NO, OPEN
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ...rules.core.what_if import WhatIfRule
from ..what_if.shorten import shortened
from .engine import Engine
from .notes import chain_to


class NextStep(NamedTuple):
    """A step that finds marks, and the steps that must come first."""

    step: Step
    before: tuple[Step, ...] = ()

    def involves(self, rule: Rule) -> bool:
        return any(step.rule.id == rule.id for step in (self.step, *self.before))


class StepFinder:
    """Finds steps without making their marks. The position must have a solution."""

    def __init__(
        self,
        board: Board,
        rules: Registry,
        facts: Iterable[Fact],
        take_obvious: bool = True,
        truths: Sequence[Truth] = (),
        wanted: Rule | None = None,
    ) -> None:
        """The marks of a `wanted` rule are left to be found, however obvious."""
        facts = list(facts)
        obvious = Engine(
            board, Registry(rule for rule in rules if rule.obvious and take_obvious and rule is not wanted), facts
        )
        self.taken = list(obvious.run())
        """The steps behind the obvious marks that were left out."""
        self.obvious = {fact for step in self.taken for fact in step.finds}
        self.engine = Engine(board, rules, obvious.position.trail, facts[-1] if facts else None, truths)
        self._rules = rules
        self._noted: dict[Fact, Step] = {}

    def lead(self, step: Step) -> NextStep:
        return NextStep(step, tuple(chain_to(step, self._noted)[:-1]))

    def note(self, fact: Fact) -> NextStep | None:
        """How a note follows, if it does."""
        for _ in self.direct():
            if fact in self._noted:
                break
        return self.lead(self._noted[fact]) if fact in self._noted else None

    def first(self, steps: Iterable[Step]) -> NextStep | None:
        """The first step of a run of `engine` that finds a mark. This one does make its marks."""
        for step in steps:
            if not step.rule.makes_notes:
                return self.lead(step)
            self._noted |= dict.fromkeys(step.finds, step)
        return None

    def direct(self) -> Iterator[NextStep]:
        """Every direct step, easiest first."""
        levels = self.engine.levels
        for band in Band:
            note_levels = [level for level in levels if level.makes_notes and level.band <= band]
            while offers := next(filter(None, (level.offers() for level in note_levels)), None):
                for note in filter(None, map(self.engine.take, offers)):
                    self._noted |= dict.fromkeys(note.finds, note)
                if self.engine.broken:
                    return
            for level in levels:
                if level.band == band and not level.makes_notes:
                    yield from self._leads(sorted(level.offers(), key=self.engine.nearness))

    def what_ifs(self, band: Band) -> list[NextStep]:
        """The band's what-ifs, shortest first. Call `direct` first, to make the notes that they may use."""
        return list(self._leads(self.engine.what_if_offers(band)))

    def refutation(self, wrong: Fact, far: bool = True) -> NextStep | None:
        """A what-if that supposes the open mark `wrong`. Looking `far` is slow where there is none."""
        labels = [rule for rule in self._rules if isinstance(rule, WhatIfRule)]
        if labels:
            for band, moves in ((Band.MEDIUM, 60), (Band.HARD, 400 if far else 40)):
                prober = self.engine.lookahead.prober(band)
                if (outcome := prober.suppose((wrong,), moves)).failed:
                    case = shortened(prober.propagator, outcome.refutation)
                    fitting = (
                        r for r in labels if any(reach and reach.length >= len(case.steps) for reach in r.reaches)
                    )
                    firing = Firing(next(fitting, labels[0]), from_cases([-wrong], [case], say("")))
                    return next(self._leads([firing]), None)
        return None

    def _leads(self, offers: Iterable[Firing]) -> Iterator[NextStep]:
        position = self.engine.position
        for offer in offers:
            finds = offer.deduction.finds
            if all(finds) and not position.having(NO, finds) and (new := position.having(OPEN, dict.fromkeys(finds))):
                yield self.lead(offer.step(position, new))
