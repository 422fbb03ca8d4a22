"""How much of what a draft forces each band's techniques find."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth, spell
from ...puzzles.puzzle import Puzzle
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ...rules.plugins.guard import RuleFaultError
from ..engine.engine import Engine
from ..engine.notes import with_used_notes
from ..proof.verdict import answer_of, verdict_of
from .survey import Survey

_MOST_TRUTHS = 24


class BandReach(NamedTuple):
    bands: dict[Fact, Band]
    """For each forced mark that the techniques find, the easiest band that gets there."""
    steps: Sequence[Step]

    def up_to(self, band: Band) -> list[Fact]:
        return [fact for fact, needed in self.bands.items() if needed <= band]

    @property
    def band(self) -> Band:
        return max(self.bands.values(), default=Band.EASY)


def reach_of(found: Survey, rules: Registry) -> BandReach:
    """The solver takes the easiest step each time, so a mark's band is that of the hardest step up to it."""
    board, left = found.board, set(found.forced)
    truths = [Truth(board, answer_of(board, lines)) for lines in found.samples[:_MOST_TRUTHS]]
    engine, bands, steps, band = Engine(board, rules, truths=truths), dict[Fact, Band](), list[Step](), Band.EASY
    run = engine.run()
    while left and (step := next(run, None)):
        steps.append(step)
        if not step.rule.makes_notes:
            band = max(band, step.rule.band)
            _check(step, board, truths)
            bands |= dict.fromkeys(left.intersection(step.finds), band)
            left.difference_update(step.finds)
    if engine.finished:  # leftover crosses need no steps
        bands |= dict.fromkeys(left, band)
    return BandReach(bands, with_used_notes(steps))


def band_of(puzzle: Puzzle, rules: Registry) -> Band:
    """For a puzzle with one solution: its grade's band, without the work of a whole explanation."""
    board = Board(puzzle)
    engine, band = Engine(board, rules.direct()), Band.EASY
    while not (engine.finished or engine.broken) and (offers := engine.offers()):
        band = band if offers[0].rule.makes_notes else max(band, offers[0].rule.band)
        engine.rush(offers)
    if engine.finished:
        return band
    truths = [Truth(board, answer) for answer in verdict_of(board).answers]
    engine = Engine(board, rules, engine.position.trail, truths=truths)
    for step in engine.run():
        band = max(band, step.rule.band)
    return band if engine.finished else Band.EXTREME


def _check(step: Step, board: Board, truths: Collection[Truth]) -> None:
    for fact in step.finds:
        if any(fact not in truth for truth in truths):
            raise RuleFaultError(step.rule, f"found '{spell(board, fact)}', which contradicts a solution")
