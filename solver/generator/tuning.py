"""Small changes to a draft, each kept if it brings the band and the score nearer to the aim."""

from collections.abc import Callable, Iterator
from itertools import islice
from operator import attrgetter

from ...puzzles.marks import Spot
from ...rules.core.rule import Band
from .aim import Aim
from .draft import Draft
from .estimate import Estimate
from .uniqueness import Proof, Uniqueness

_TRIALS = {Band.EASY: 150, Band.MEDIUM: 100, Band.HARD: 18, Band.EXPERT: 3}
"""For a mere wish, once the draft is of its band. A harder puzzle is slower to grade."""
_BINDING_TRIALS, _PATIENCE, _LOOSEN_AFTER = 450, 50, 10
_TRIALS_FOR_BAND = 20
_SCORE_ALONE = 4
"""A trial counts as so many once a hard puzzle has its hard steps, as those matter more than the score."""
_FAR = 10
"""The further the score is from a level, the more the share may stray."""
_SMALL = 100
"""On a larger board a trial costs more, so a wish gets fewer."""
_HOPELESS, _TOO_HARD = 1.5, 0.2
"""A solve is given up at this many times the highest score; with this miss, a fresh draft is better than a change."""
_MOST_NUDGES, _SHORTLIST, _AT_THE_CRUX = 30, 4, 0.8


class Tuner:
    def __init__(
        self, aim: Aim, share: float, graded: Callable[[Draft, float], Estimate | None], uniqueness: Uniqueness | None
    ) -> None:
        """`graded` takes a draft and the highest score of any use, and gives None for one that will never do.

        With no `uniqueness` the rules are left to find out, which is as quick below the hard band.
        """
        self._aim, self._share, self._graded, self._uniqueness = aim, share, graded, uniqueness
        self._seen = set[frozenset[tuple[Spot, str]]]()

    def tuned(self, draft: Draft, others: Iterator[Draft]) -> Draft | None:
        """None if the band or a binding aim is missed. The `others` are tried while the draft is far from the aim.

        The clues stay near the share while that will do.
        """
        aim = self._aim
        if not (now := self._trial(draft, _HOPELESS * aim.high)):
            return None
        miss, failures = aim.miss(now), 0
        wish = max(1, _TRIALS[draft.request.band] * _SMALL // max(len(draft.cells), _SMALL))
        trials = _BINDING_TRIALS if aim.is_binding else wish * (draft.hard_trials if aim.moments else 1)
        for trial in range(trials + _TRIALS_FOR_BAND):
            in_band = aim.is_in_band(now)
            insists = aim.is_binding or not in_band or aim.lacks(now) > 0
            is_tired = failures > _PATIENCE * (1 + insists) if in_band else trial >= _TRIALS_FOR_BAND
            if not miss or trials <= 0 or is_tired:
                break
            failures += 1
            trials -= in_band * (1 if insists or not aim.moments else _SCORE_ALONE)
            loosening = trial // _LOOSEN_AFTER + _FAR * miss * (aim.is_binding and in_band)
            least, most = self._shares(draft, loosening * insists)
            is_far = not in_band if aim.band == Band.EXPERT else miss > _TOO_HARD and not aim.is_above(now)
            changed = (is_far and next(others, None)) or self._changed(draft, now, least, most)
            if not (changed and (new := self._trial(changed, aim.high * (1 + miss if in_band else _HOPELESS)))):
                continue
            if (not aim.is_in_band(new), nearer := aim.miss(new)) <= (not in_band, miss):
                draft, now, miss, failures = changed, new, nearer, failures if nearer == miss else 0
        return draft if aim.is_in_band(now) and not (miss and aim.is_binding) else None

    def _shares(self, draft: Draft, loosening: float) -> tuple[float, float]:
        """The least and the most. Only a binding aim is worth denser clues."""
        slack = draft.share_slack * (1 + loosening)
        most = self._share + (slack if self._aim.is_binding else draft.share_slack)
        return self._share - slack, min(most, max(draft.most_share, self._share))

    def _trial(self, draft: Draft, ceiling: float) -> Estimate | None:
        self._seen.add(frozenset(draft.clues.items()))
        return self._graded(draft, ceiling)

    def _changed(self, draft: Draft, now: Estimate, least: float, most: float) -> Draft | None:
        """With a share from `least` to `most`, or no further from them."""
        harder, limit = self._aim.is_above(now), max(most, draft.share)
        if not self._uniqueness:
            changed = draft.nudged(harder, may_add=draft.share < most, may_remove=draft.share > least)
            return changed if changed and self._is_worth_a_trial(changed, limit) else None
        proofs = self._proofs(self._uniqueness, draft, now, least, most)
        fresh = (proof for proof in proofs if self._is_worth_a_trial(proof.draft, limit))
        # With free clues a proof costs far less than an expert trial, so only the hardest of several changes gets one.
        is_choosy = harder and draft.clues_are_free and draft.request.band == Band.EXPERT
        best = max(islice(fresh, _SHORTLIST if is_choosy else 1), key=attrgetter("work"), default=None)
        return best.draft if best else None

    def _proofs(self, sat: Uniqueness, draft: Draft, now: Estimate, least: float, most: float) -> Iterator[Proof]:
        """Of changes that leave one solution."""
        harder, limit = self._aim.is_above(now), max(most, draft.share)
        for _ in range(_MOST_NUDGES):
            if not harder and now.crux and draft.rng.random() < _AT_THE_CRUX:
                changed = draft.eased(now.crux, may_add=draft.share < most)
                if changed and changed.share > limit and changed.clues_are_free:
                    yield from sat.without_one(changed, [o for o in changed.crowded_first() if o[0] in draft.clues])
                    continue
            else:
                changed = draft.nudged(harder, may_add=draft.share < most, may_remove=draft.share > least)
            if changed and (proof := sat.restored(changed, draft, limit)):
                yield proof

    def _is_worth_a_trial(self, draft: Draft, most: float) -> bool:
        return draft.share <= most and draft.fills_the_board and frozenset(draft.clues.items()) not in self._seen
