"""Which step to teach: at a stall, the whole argument that is least to take in for what it unlocks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ...puzzles.facts import is_mark
from ...rules.core.burden import BEARABLE, MOVE, strain
from ...rules.core.deduction import Deduction, Step
from ...rules.core.outcome import Firing
from ...rules.core.rule import Band
from ..propagation.level import Level
from ..what_if.shorten import lightened
from .engine import Engine
from .notebook import Notebook
from .notes import NextStep

_LIGHT = 4 * MOVE
"""An argument this light ends the search for rivals, if it leads somewhere."""
_NEAREST, _SHORTLIST, _SECOND_LOOKS = 30, 12, 4
FULL_PAYOFF, _IDLE_COST = 40, 1.5
"""An argument that leads on to no mark counts as this much heavier again than one that leads on to so many."""


class Chooser:
    """Drives an engine as a teacher would. Notes become steps only just before a mark that rests on them."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.check: Callable[[Step], object] = id
        """Sees each note as it is made, whether or not it is ever shown."""
        note_rules = (rule for level in engine.levels if level.makes_notes for rule in level.rules)
        self.notebook = Notebook(engine.position, note_rules)
        self._needs: dict[Band, bool] = {}

    def run(self, what_ifs: bool = True) -> Iterator[Step]:
        """Take steps until the puzzle is finished or broken, or no rule fires."""
        engine = self.engine
        while not (engine.broken or engine.finished):
            level, count, supposed = engine.easiest(what_ifs)
            if not count:
                return
            if level and level.makes_notes:
                yield from self.make_notes(level.offers())
                continue
            rivals = self._rivals(level, what_ifs) if level else self.best_what_ifs(supposed)
            if rivals:
                yield from self.take(rivals[0], count)
            elif step := engine.take(level.nearest(engine.last) if level else supposed[0], count):
                yield from self.with_notes(step)

    def take(self, lead: NextStep, choices: int) -> Iterator[Step]:
        step = lead.step
        for note in lead.before:
            self.notebook.show(note)
        yield from lead.before
        self.engine.take(Firing(step.rule, Deduction(step.finds, step.why)))
        yield replace(step, choices=choices)

    def with_notes(self, step: Step) -> list[Step]:
        """For a step that the engine has taken already."""
        notes = self.notebook.as_recorded(step).before
        for note in notes:
            self.notebook.show(note)
        return [*notes, step]

    def make_notes(self, offers: Iterable[Firing]) -> list[Step]:
        """Returns no steps, unless a note is a contradiction."""
        for offer in offers:
            if note := self.engine.take(offer):
                if self.engine.broken:
                    return self.with_notes(note)
                self.check(note)
                self.notebook.record(note)
        return []

    def leads(self, offers: Iterable[Firing]) -> Iterator[NextStep]:
        """Those that find a mark and contradict nothing, with their notes as they were first made."""
        return map(self.notebook.as_recorded, self.engine.untaken(offers))

    def best_what_ifs(self, offers: Sequence[Firing]) -> list[NextStep]:
        """Best first. Where even the best is heavy, what-ifs that look further may be shorter."""
        leads = self._ranked(list(self.leads(offers)))
        if leads and leads[0].burden > BEARABLE:
            further = self.engine.lookahead.further(offers[0].rule.band, self.engine.last)
            leads = self._ranked([*leads, *self.leads(further)], leads)
        return leads

    def payoff(self, step: Step) -> int:
        """How many marks the medium techniques find after it, counted no further than matters."""
        prober = self.engine.lookahead.prober(Band.MEDIUM)
        found = prober.suppose(step.finds, FULL_PAYOFF).source
        return min(FULL_PAYOFF, sum(is_mark(self.engine.board, fact) for fact in (*step.finds, *found)))

    def _rivals(self, first: Level, what_ifs: bool) -> list[NextStep]:
        """Best first; none below the hard band, or in a broken position.

        A what-if competes only in a puzzle that needs one of its band anyway.
        """
        if first.band < Band.HARD:
            return []
        engine, leads = self.engine, list[NextStep]()
        levels = [level for level in engine.levels if level.band == first.band]
        for level in levels[levels.index(first) :]:
            if level.makes_notes:
                continue
            if level is not first and not self.notes_made(levels[: levels.index(level)]):
                break
            offers = sorted(level.offers(), key=engine.nearness)
            if any(map(engine.contradicts, offers)):
                return []
            leads = self._ranked([*leads, *self.leads(offers[:_NEAREST])], leads)
            if leads and self._cost(leads[0]) <= _LIGHT * (1 + _IDLE_COST / 2):
                return leads
        for band, bearable in ((Band.HARD, 2 * BEARABLE // 3), (Band.EXPERT, BEARABLE)):
            if what_ifs and leads and leads[0].burden > bearable and self._is_needed(band) and self.notes_made(levels):
                leads = self._ranked([*leads, *self.leads(engine.lookahead.plainest(band, engine.last))], leads)
        return leads

    def notes_made(self, levels: Sequence[Level]) -> bool:
        """Make all that the levels give. Returns False, and leaves the rest, on meeting a contradiction."""
        while offers := next(filter(None, (level.offers() for level in levels if level.makes_notes)), None):
            for offer in offers:
                if self.engine.contradicts(offer):
                    return False
                self.make_notes([offer])
        return True

    def _is_needed(self, band: Band) -> bool:
        """Whether the puzzle cannot be finished without the band's what-ifs."""
        if band not in self._needs:
            self._needs[band] = self.engine.lookahead.has_needed(band) or not self.engine.finishes_below(band)
        return self._needs[band]

    def _ranked(self, leads: Sequence[NextStep], polished: Sequence[NextStep] = ()) -> list[NextStep]:
        """The lightest few by cost, each at its shortest, and then the others."""
        done = {id(lead) for lead in polished}
        by_burden = sorted(leads, key=lambda lead: lead.burden)
        best, rest = by_burden[:_SHORTLIST], by_burden[_SHORTLIST:]
        best = [lead for lead in best if id(lead) in done] + self.notebook.shortest(
            [lead for lead in best if id(lead) not in done]
        )
        if len(best) > 1:
            best.sort(key=self._cost)
        for index, lead in enumerate(best[:_SECOND_LOOKS]):
            if lead.step.cases and id(lead) not in done and min(lead.burden, best[0].burden) > _LIGHT:
                best[index] = self._second_look(lead)
                if best[index].burden <= BEARABLE:
                    break
        return (sorted(best, key=self._cost) if len(best) > 1 else best) + rest

    def _second_look(self, lead: NextStep) -> NextStep:
        step = lightened(self.engine.lookahead.prober(Band.HARD), lead.step, self.notebook.unshown)
        if step is lead.step:
            return lead
        [again] = self.notebook.shortest([self.notebook.as_recorded(step)])
        return min(lead, again, key=lambda each: each.burden)

    def _cost(self, lead: NextStep) -> float:
        return strain(lead.burden) * (1 + _IDLE_COST * (1 - self.payoff(lead.step) / FULL_PAYOFF))
