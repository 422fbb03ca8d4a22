"""Small changes to a sound puzzle, each kept if it brings the score nearer to the aim."""

from collections.abc import Callable

from ..explanation import Explanation
from .aim import Aim
from .draft import Draft

_TRIALS, _PATIENCE, _LOOSEN_AFTER = 150, 50, 20
_SMALL = 100
"""On a larger board a trial costs more, so a mere wish gets fewer."""
_BINDING = 3
"""A level gets so many times the work."""


def tuned(draft: Draft, aim: Aim, share: float, solved: Callable[[Draft], Explanation | None]) -> Draft | None:
    """`solved` gives None for a draft that is not of the band. The clues stay near the `share` while that will do.

    None if a binding aim is missed.
    """
    if not (now := solved(draft)):
        return None
    miss, failures = aim.miss(now), 0
    trials = _BINDING * _TRIALS if aim.is_binding else _TRIALS * _SMALL // max(len(draft.cells), _SMALL)
    for trial in range(trials):
        insists = aim.is_binding or aim.lacks(now) > 0
        if not miss or failures > _PATIENCE * (1 + insists):
            break
        failures += 1
        slack = draft.share_slack * (1 + trial // _LOOSEN_AFTER * insists)
        most = min(share + (slack if aim.is_binding else draft.share_slack), max(draft.most_share, share))
        changed = draft.nudged(aim.is_above(now), may_add=draft.share < most, may_remove=draft.share > share - slack)
        if changed and changed.share <= max(most, draft.share) and changed.fills_the_board:
            if (solve := solved(changed)) and (nearer := aim.miss(solve)) <= miss:
                draft, now, miss, failures = changed, solve, nearer, failures if nearer == miss else 0
    return None if miss and aim.is_binding else draft
