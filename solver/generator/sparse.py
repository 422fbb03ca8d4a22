"""First drafts for the hard bands: one solution and few clues, checked by SAT, as hard rules are slow to stall."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from ...puzzles.marks import Answer
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from .budgeted_solver import Attempt, BudgetedSolver
from .draft import Draft
from .revealing import revealed
from .uniqueness import Uniqueness

_SHORTLIST, _CHANGES_PER_CLUE = 5, 10
_PARINGS, _THINNINGS = 3, 6


def settled(draft: Draft, share: float, uniqueness: Uniqueness, solver: BudgetedSolver) -> Draft | None:
    """Change a draft where a second solution differs from it, until there is none. The share slowly gives way."""
    cells = len(draft.cells)
    most = (share + draft.share_slack / (2 if draft.request.band == Band.EXPERT else 1)) * cells
    for change in range(cells):
        found = uniqueness.decided(draft) if draft.clues else None
        if not isinstance(found, Answer):
            return found.draft if found else None
        solver.spend_cells(cells)
        doubt = {point for link in draft.answer.lines ^ found.lines for point in link}
        may_add = len(draft.clues) < most + change // _CHANGES_PER_CLUE
        draft = draft.eased(Attempt(False, len(doubt), sorted(doubt), doubt, doubt, 0), may_add) or draft
    return None


def sparse_drafts(
    full: Draft, share: float, rules: Registry, uniqueness: Uniqueness, solver: BudgetedSolver
) -> Iterator[Draft]:
    """For a hard puzzle each tends to be easier than the last, as one more solve by the `rules` has pared it."""
    if not (full.clues_are_free and full.is_styled):
        yield _thinned(full, share, uniqueness)
        return
    least = full
    parings, thinnings = (1, _THINNINGS) if full.request.band == Band.EXPERT else (_PARINGS, 1)
    for _ in range(parings):
        solver.spend(least.puzzle, 4)
        least = least.only(revealed(least, rules) or least.clues)
        for _ in range(thinnings):
            yield _thinned(full.down_to(share, keep=least.clues) or full, share, uniqueness)


def _thinned(draft: Draft, share: float, uniqueness: Uniqueness) -> Draft:
    """Of a few clues that can go, take the one that leaves the easiest proof; for an expert puzzle, the hardest."""
    queue, pick = draft.crowded_first(), max if draft.request.band == Band.EXPERT else min
    while queue := [orbit for orbit in queue if orbit[0] in draft.clues and draft.can_spare(orbit, share)]:
        proofs = islice(uniqueness.without_one(draft, queue), _SHORTLIST if draft.clues_are_free else 1)
        if best := pick(proofs, key=attrgetter("work"), default=None):
            draft = best.draft
    return draft
