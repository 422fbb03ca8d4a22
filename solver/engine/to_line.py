"""The fewest direct steps that end in a new line or shaded cell."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark
from ...rules.core.deduction import Step
from ...rules.core.position import OPEN
from .engine import Engine
from .notes import chain_to


def draws(board: Board, step: Step) -> bool:
    """Whether it finds a line or a shaded cell."""
    return any(fact > 0 and is_mark(board, fact) for fact in step.finds)


def fewest_to_line(engine: Engine) -> list[Step]:
    """Empty if the direct rules lead to none. Of two chains of one length, the easier.

    Each round makes every cross and note that is on offer, each by its shortest chain so far.
    """
    sources: dict[Fact, Step] = {}
    best: list[Step] = []

    def cost(chain: Sequence[Step]) -> tuple[int, int, int]:
        return len(chain), max(step.rule.band for step in chain), sum(step.rule.effort for step in chain)

    for depth in count(1):
        if best and depth > len(best):
            break
        offers = (offer for level in engine.levels for offer in sorted(level.offers(), key=engine.nearness))
        chains = sorted((chain_to(step, sources) for step in engine.untaken(offers)), key=cost)
        drawing = [chain for chain in chains if draws(engine.board, chain[-1])]
        best = min(filter(None, [best, *drawing[:1]]), key=cost, default=best)
        before = len(sources)
        for *_, step in chains:
            if not draws(engine.board, step) and (new := engine.position.having(OPEN, step.finds)):
                sources |= dict.fromkeys(new, replace(step, finds=tuple(new)))
                for fact in new:
                    engine.position.add(fact)
        if len(sources) == before:
            break
    return best
