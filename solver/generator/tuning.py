"""Small changes to a sound puzzle, each kept if it brings the score nearer to the aim."""

from collections.abc import Callable

from ...rules.core.rule import Band
from ..explanation import Explanation
from .aim import Aim
from .draft import Draft

_TRIALS = {Band.EASY: 150, Band.MEDIUM: 100, Band.HARD: 40, Band.EXPERT: 8}
"""For a mere wish. A harder puzzle is slower to grade."""
_BINDING_TRIALS, _PATIENCE, _LOOSEN_AFTER = 450, 50, 10
_FAR = 10
"""The further the score is from a level, the more the share may stray."""
_SMALL = 100
"""On a larger board a trial costs more, so a wish gets fewer."""


def tuned(
    draft: Draft,
    aim: Aim,
    share: float,
    solved: Callable[[Draft], Explanation | None],
    made_unique: Callable[[Draft, Draft], Draft | None],
) -> Draft | None:
    """`solved` gives None for a draft that is not of the band. The clues stay near the `share` while that will do.

    None if a binding aim is missed.
    """
    if not (now := solved(draft)):
        return None
    miss, failures = aim.miss(now), 0
    trials = (
        _BINDING_TRIALS if aim.is_binding else _TRIALS[draft.request.band] * _SMALL // max(len(draft.cells), _SMALL)
    )
    for trial in range(trials):
        insists = aim.is_binding or aim.lacks(now) > 0
        if not miss or failures > _PATIENCE * (1 + insists):
            break
        failures += 1
        slack = draft.share_slack * (1 + (trial // _LOOSEN_AFTER + _FAR * miss * aim.is_binding) * insists)
        most = min(share + (slack if aim.is_binding else draft.share_slack), max(draft.most_share, share))
        changed = draft.nudged(aim.is_above(now), may_add=draft.share < most, may_remove=draft.share > share - slack)
        changed = changed and made_unique(changed, draft)
        if changed and changed.share <= max(most, draft.share) and changed.fills_the_board:
            if (solve := solved(changed)) and (nearer := aim.miss(solve)) <= miss:
                draft, now, miss, failures = changed, solve, nearer, failures if nearer == miss else 0
    return None if miss and aim.is_binding else draft
