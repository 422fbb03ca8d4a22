"""The steps that are there to be found in one position."""

from collections.abc import Iterable, Iterator, Sequence

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth
from ...rules.core.deduction import Step, say
from ...rules.core.outcome import Firing, from_cases
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ...rules.core.what_if import WhatIfRule
from ..what_if.shorten import shortened
from .choosing import Chooser
from .engine import Engine
from .notes import NextStep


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
        self.start = obvious.position.trail
        self.engine = Engine(board, rules, self.start, facts[-1] if facts else None, truths)
        self.chooser = Chooser(self.engine)
        self._rules, self._notebook = rules, self.chooser.notebook

    def plainest(self, leads: Iterable[NextStep]) -> list[NextStep]:
        """The same steps, each with the shortest way to its notes."""
        return self._notebook.shortest(list(leads))

    def note(self, fact: Fact) -> NextStep | None:
        """How a note follows, if it does."""
        noted = self._notebook.unshown
        for _ in self.direct():
            if fact in noted:
                break
        return self.plainest([self._notebook.as_recorded(noted[fact])])[0] if fact in noted else None

    def direct(self) -> Iterator[NextStep]:
        """Every direct step, easiest first, with its notes as they were first made."""
        levels = self.engine.levels
        for band in Band:
            if not self.chooser.notes_made([level for level in levels if level.band <= band]):
                return
            for level in levels:
                if level.band == band and not level.makes_notes:
                    yield from self.chooser.leads(sorted(level.offers(), key=self.engine.nearness))

    def what_ifs(self, band: Band) -> list[NextStep]:
        """The band's what-ifs, best first. Call `direct` first, to make the notes that they may use."""
        return self.chooser.best_what_ifs(self.engine.what_if_offers(band))

    def refutation(self, wrong: Fact, far: bool = True) -> NextStep | None:
        """A what-if that supposes the open mark `wrong`. Looking `far` is slow where there is none."""
        labels = [rule for rule in self._rules if isinstance(rule, WhatIfRule)]
        if labels:
            for band, moves in ((Band.MEDIUM, 60), (Band.HARD, 400 if far else 40)):
                prober = self.engine.lookahead.prober(band)
                if (outcome := prober.suppose((wrong,), moves)).failed:
                    case = shortened(prober.propagator, outcome.refutation, unshown=self._notebook.unshown)
                    fitting = (
                        r for r in labels if any(reach and reach.length >= len(case.steps) for reach in r.reaches)
                    )
                    firing = Firing(next(fitting, labels[0]), from_cases([-wrong], [case], say("")))
                    return next(iter(self.plainest(self.chooser.leads([firing]))), None)
        return None


def first_lead(steps: Iterable[Step]) -> NextStep | None:
    """Of a chooser's steps, the first that finds a mark, with its notes."""
    notes: list[Step] = []
    for step in steps:
        if not step.rule.makes_notes:
            return NextStep(step, tuple(notes))
        notes.append(step)
    return None
