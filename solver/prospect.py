"""The steps that are there to be found in one position."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..puzzles.board import Board
from ..puzzles.facts import Fact
from ..rules.deduction import Step, say
from ..rules.outcome import Firing, from_cases
from ..rules.position import NO, OPEN
from ..rules.registry import Registry
from ..rules.rule import Band, Rule
from ..rules.what_if import WhatIf
from .engine import Engine
from .explanation import steps_behind
from .shorten import shortened


class Lead(NamedTuple):
    """A step that finds marks, and the steps that must come first."""

    step: Step
    before: tuple[Step, ...] = ()

    def involves(self, rule: Rule) -> bool:
        return any(step.rule.id == rule.id for step in (self.step, *self.before))


class Prospect:
    """Finds steps without making their marks. The position must have a solution."""

    def __init__(self, board: Board, rules: Registry, facts: Iterable[Fact], take_obvious: bool = True) -> None:
        facts = list(facts)
        obvious = Engine(board, Registry(rule for rule in rules if rule.obvious and take_obvious), facts)
        self.taken = list(obvious.run())
        """The steps behind the obvious marks that were left out."""
        self.engine = Engine(board, rules, obvious.position.trail, near=facts[-1] if facts else None)
        self._rules = rules
        self._notes: list[Step] = []

    def lead(self, step: Step) -> Lead:
        noted = {fact: note for note in self._notes for fact in note.finds}
        return Lead(step, tuple(steps_behind(step.uses, noted)))

    def first(self, steps: Iterable[Step]) -> Lead | None:
        """The first step of a run of `engine` that finds a mark. This one does make its marks."""
        for step in steps:
            if not step.rule.makes_notes:
                return self.lead(step)
            self._notes.append(step)
        return None

    def direct(self) -> Iterator[Lead]:
        """Every direct step, easiest first."""
        tiers = self.engine.tiers
        for band in Band:
            note_tiers = [tier for tier in tiers if tier.makes_notes and tier.band <= band]
            while offers := next(filter(None, (tier.offers() for tier in note_tiers)), None):
                self._notes += filter(None, map(self.engine.take, offers))
                if self.engine.broken:
                    return
            for tier in tiers:
                if tier.band == band and not tier.makes_notes:
                    yield from self._leads(tier.offers())

    def what_ifs(self, band: Band) -> list[Lead]:
        """The band's what-ifs, shortest first. Call `direct` first, to make the notes that they may use."""
        return list(self._leads(self.engine.what_if_offers(band)))

    def refutation(self, wrong: Fact) -> Lead | None:
        """A what-if that supposes the open mark `wrong`."""
        labels = [rule for rule in self._rules if isinstance(rule, WhatIf)]
        for band, moves in ((Band.MEDIUM, 60), (Band.HARD, 400)) if labels else ():
            supposer = self.engine.lookahead.supposer(band)
            if (outcome := supposer.suppose((wrong,), moves)).failed:
                case = shortened(supposer.follower, outcome.refutation, len(outcome.refutation.steps))
                fitting = (r for r in labels if any(reach and reach.length >= len(case.steps) for reach in r.reaches))
                firing = Firing(next(fitting, labels[0]), from_cases([-wrong], [case], say("")))
                return next(self._leads([firing]), None)
        return None

    def _leads(self, offers: Iterable[Firing]) -> Iterator[Lead]:
        position = self.engine.position
        for offer in sorted(offers, key=self.engine.preference):
            finds = offer.deduction.finds
            if all(finds) and not position.having(NO, finds) and (new := position.having(OPEN, dict.fromkeys(finds))):
                yield self.lead(offer.step(position, new))
