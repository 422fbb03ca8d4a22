"""From one loop to one candidate puzzle: made solvable, thinned, hardened and tuned."""

from collections.abc import Iterable
from functools import partial
from random import Random

from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ...rules.patterns.pattern import Pattern
from .aim import Aim
from .budgeted_solver import Attempt, BudgetedSolver
from .concealing import concealed
from .draft import Draft, Orbit
from .estimate import Estimate, estimate, of_steps
from .genres import MAKERS
from .planting import Planting, setting_for
from .request import Request
from .revealing import revealed
from .scaffold import Scaffold, scaffolded
from .sparse import settled, sparse_drafts
from .target import Target
from .tuning import Tuner
from .uniqueness import Uniqueness

_LARGE, _SHAKE_AFTER = 225, 10
_CELLS_PER_CHANGE, _OPEN_PER_CHANGE = 150, 70
_QUICK, _DENSER = 150, 0.055
_MOST_PASSES = 6
_MENDABLE = 60
"""A stall that leaves more marks undecided is seldom cured by a few small changes."""
_THINNING_CELLS = 5_000
"""On a large board, the search for more clues to remove ends once it has solved this many cells."""
_SYMMETRIC_EFFORT = 6
"""Fewer clues can be pared in pairs, so more are left to that search."""


class Setter:
    def __init__(
        self,
        request: Request,
        rules: Registry,
        target: Target,
        aim: Aim | None,
        solver: BudgetedSolver,
        uniqueness: Uniqueness,
        rng: Random,
    ) -> None:
        self._rules, self._uniqueness = rules.up_to(request.band), uniqueness
        self._aim = aim and aim._replace(band=Band.EASY if request.any_band else request.band)
        self.request, self.target, self.solver, self.rng = request, target, solver, rng
        self._kind = MAKERS[request.genre].draft
        self._share = self._kind.usual_share if request.clue_share is None else request.clue_share
        self._cells = request.rows * request.cols

    def rivals_of(self, rule: Rule | None) -> Registry | None:
        """The rules from which a planted pattern's result must be kept."""
        return self.target.too_few if rule and rule.is_pattern and self.request.band == rule.band else None

    def setting(self, rule: Rule) -> Scaffold | None:
        """A place for the rule's picture. If it has rivals, with the clues that lead a solve to it."""
        request, rivals, is_drawn = self.request, self.rivals_of(rule), isinstance(rule, Pattern)
        self.solver.spend(Puzzle.from_clues(request.genre, request.rows, request.cols, {}), 2)
        setting = setting_for(rule, request, self.rng, rivals if is_drawn else None)
        if not (setting and rivals):
            return setting
        start = setting if is_drawn else setting._replace(known=())
        tokens = list(filter(request.allows, self._kind.tokens)) or self._kind.tokens
        return scaffolded(start, rule, rivals.direct(), tokens, self.solver, self.rng)

    def candidate(
        self, rule: Rule | None = None, planted: Planting | None = None, styled: bool = True
    ) -> Puzzle | None:
        """The clues are chosen to call for the `rule`."""
        draft = self._kind(self.request, self.rng, planted)
        draft.is_styled = styled
        if planted and not planted.clues <= draft.clues.keys():  # the symmetry leaves no room for it
            self.solver.spend(draft.puzzle)
            return None
        if self._aim and self.request.band >= Band.HARD and not self.request.needs and self._cells <= _LARGE:
            return self._tuned_into_band(draft)
        full = self._solvable(draft)
        if full is None:
            return None
        if planted and (rivals := self.rivals_of(rule)):
            full = concealed(full, rivals, self.solver)
            if full is None or not self._finishes(full):
                return None
            thin, kept = self._thinned(self._pared(full))
        elif rule and rule.kind == "direct" and self.target.too_few and self.request.band == rule.band:
            thin, kept = self._built_round(rule, full), set[Orbit]()
        else:
            thin, kept = self._thinned(self._pared(full))
        if thin is None or self._is_too_dense(thin):
            return None
        hard = self._hardened(thin, kept)
        return self._tuned(self._topped_up(hard, full)) if hard and self._is_presentable(hard) else None

    def _tuned_into_band(self, draft: Draft) -> Puzzle | None:
        """The hard rules are asked only once the clues are few enough. On a large board too much then stalls."""
        uniqueness, quick = self._uniqueness, self.target.allowed.up_to(Band.MEDIUM)
        full = self._solvable(draft) if draft.clues_are_free else settled(draft, self._share, uniqueness, self.solver)
        if full is None:
            return None
        starts = filter(self._is_presentable, sparse_drafts(full, self._share, quick, uniqueness, self.solver))
        return self._tuned(first, starts) if (first := next(starts, None)) else None

    def _is_presentable(self, draft: Draft) -> bool:
        return draft.fills_the_board and draft.share <= max(draft.most_share, self._share)

    def _tuned(self, draft: Draft, others: Iterable[Draft] = ()) -> Puzzle | None:
        if not self._aim:
            return draft.puzzle
        is_slow = self.request.band >= Band.HARD or self.target.needs_what_if
        tuner = Tuner(self._aim, self._share, partial(self._graded, self._aim), self._uniqueness if is_slow else None)
        done = tuner.tuned(draft, iter(others))
        return done.puzzle if done else None

    def _graded(self, aim: Aim, draft: Draft, ceiling: float) -> Estimate | None:
        """Only a draft that seems to meet the aim gets a real solve. None if it has lost the needed technique."""
        is_guess = self.request.band == Band.EXPERT and not aim.is_binding
        rules = self._rules if self.target.needs_what_if else self.target.allowed
        rough = estimate(draft, rules.up_to(Band.HARD) if is_guess else rules, ceiling, self.solver, is_guess)
        if self.request.needs and not (rough.band and self._hard_enough(draft)):
            return None
        if is_guess or aim.miss(rough):
            return rough
        self.solver.spend(draft.puzzle, self.request.band**2 + 1)
        solve = self.solver.explained(draft.puzzle, self._rules)
        if solve.grade and self.request.needs in (None, *solve.grade.rules):
            return of_steps(solve.board, solve.steps, solve.grade)
        return None

    def _is_too_dense(self, draft: Draft) -> bool:
        """Symmetric clues go in pairs, and the easy rules can spare few. A small board is quick to begin again."""
        is_wish = self._aim and not self._aim.is_binding and draft.is_styled and self._cells <= _QUICK
        is_stiff = self.request.band == Band.EASY and draft.promised_share and self.request.placing != "none"
        return bool(is_wish and is_stiff) and self.request.clue_share is None and draft.share > self._share + _DENSER

    def _finishes(self, draft: Draft) -> bool:
        return self.solver.attempt(draft.puzzle, self.target.allowed).finished

    def _hard_enough(self, draft: Draft) -> bool:
        return self.target.too_few is None or not self._with_too_few(draft).finished

    def _with_too_few(self, draft: Draft) -> Attempt:
        assert self.target.too_few
        return self.solver.attempt(draft.puzzle, self.target.too_few, self.target.shown)

    def _solvable(self, draft: Draft) -> Draft | None:
        """Change the draft where the rules stall, until they finish it."""
        rules = self.target.allowed.up_to(Band.MEDIUM)  # quick to try; harder rules get their turn in thinning
        best, failures = self.solver.attempt(draft.puzzle, rules), 0
        patience, shakes = 30 + min(self._cells, _LARGE) // 8, max(0, self._cells - _LARGE) // 5
        while not best.finished and failures < patience and draft.clues:
            changes = 1
            if self._cells > _LARGE:
                changes += best.undecided // _OPEN_PER_CHANGE >> failures // 2
            elif failures < 3 and len(best.stuck) > 30:
                changes += self._cells // _CELLS_PER_CHANGE
            changed = draft.strengthened([self.rng.choice(best.stuck) for _ in range(changes)], best)
            failures += 1
            if changed:
                attempt = self.solver.attempt(changed.puzzle, rules)
                gain = best.undecided - attempt.undecided - draft.clue_cost * (len(changed.clues) - len(draft.clues))
                if gain >= 0 or attempt.finished:
                    draft, best, failures = changed, attempt, 0 if gain else failures
            if shakes and failures == _SHAKE_AFTER and not best.finished:  # a large board is slow to begin again
                shakes, failures = shakes - 1, 0
                if shaken := draft.shaken(self.rng.choice(best.stuck)):
                    draft, best = shaken, self.solver.attempt(shaken.puzzle, rules)
        return draft if best.finished else None

    def _built_round(self, rule: Rule, full: Draft) -> Draft | None:
        """Few clues, chosen so that a solve stalls where the rule goes on."""
        best, rank = None, max((rule.band, rule.effort), (Band.HARD, 0))
        rules = Registry(other for other in self.target.allowed if (other.band, other.effort) <= rank)
        for _ in range(_MOST_PASSES):
            self.solver.spend(full.puzzle, 2 + 2 * rule.band)
            if cells := revealed(best or full, rules, rule, eager=self.target.shown is not None):
                best = full.only(cells)
                if self._hard_enough(best):
                    break
        return best if best and self._finishes(best) else None

    def _pared(self, full: Draft) -> Draft:
        """Remove at once, down to the share, clues that a few solves could do without."""
        if not (full.clues_are_free and full.is_styled):
            return full
        rules, wanted, least = self.target.allowed.up_to(Band.MEDIUM), round(self._share * self._cells), full
        for _ in range(_MOST_PASSES):
            if len(least.clues) <= wanted:
                break
            self.solver.spend(least.puzzle, 4)
            if not (cells := revealed(least, rules)):
                break
            least = least.only(cells)
        fewer = full.down_to(self._share, keep=least.clues)
        return fewer if fewer and self._finishes(fewer) else full

    def _thinned(self, draft: Draft) -> tuple[Draft, set[Orbit]]:
        """Remove clues down to the share. Also returns those that had to stay.

        While removals keep succeeding, several are tried at once.
        """
        queue, kept = draft.crowded_first(), set[Orbit]()
        batch, tries = max(1, len(queue) // 10), 0
        is_hurried = self._cells > _LARGE and self.request.clue_share is None
        effort = _THINNING_CELLS * (1 if self.request.placing == "none" else _SYMMETRIC_EFFORT)
        is_slow = is_hurried or self.request.band > Band.MEDIUM  # hard rules stall slowly
        mendings = 0 if is_slow or (self.request.needs and draft.clues_are_free) else draft.mendings
        while queue and (spare := round((draft.share - self._share) * self._cells / len(queue[0]))) > 0:
            batch, tries = min(batch, spare), tries + 1
            if is_hurried and tries * self._cells > effort and draft.share <= draft.most_share:
                break
            fewer = draft.without(queue[:batch])
            if fewer and (fewer := self._mended(fewer, mendings if batch == 1 else 0)):
                draft, queue, batch = fewer, queue[batch:], batch + (self.rng.random() < 0.5)
            elif batch > 1:
                batch //= 2
            else:
                kept.add(queue.pop(0))
        return draft, kept

    def _mended(self, draft: Draft, tries: int) -> Draft | None:
        """The draft if the rules finish it, or else one near it with no more clues."""
        best = self.solver.attempt(draft.puzzle, self.target.allowed)
        for _ in range(tries):
            if best.finished or best.undecided > _MENDABLE:
                break
            if changed := draft.mended(self.rng.choice(best.stuck), best):
                attempt = self.solver.attempt(changed.puzzle, self.target.allowed)
                if attempt.undecided <= best.undecided:
                    draft, best = changed, attempt
        return draft if best.finished else None

    def _still_fair(self, draft: Draft) -> bool:
        if self.target.needs_what_if or self.request.band >= Band.HARD:
            if not self._uniqueness.holds(draft):  # far quicker than waiting for the hard rules to stall
                return False
        return self.target.needs_what_if or self._finishes(draft)

    def _if_fair(self, draft: Draft) -> Attempt | None:
        """How the easier rules fare, unless the draft is beyond the band. The cheapest questions come first."""
        if self.target.shown or any(rule.kind != "direct" for rule in self.target.too_few or ()):
            return self._with_too_few(draft) if self._still_fair(draft) else None
        if not self._uniqueness.holds(draft):
            return None
        attempt = self._with_too_few(draft)
        return attempt if attempt.finished or self.target.needs_what_if or self._finishes(draft) else None

    def _hardened(self, draft: Draft, kept: set[Orbit]) -> Draft | None:
        """Remove more clues, then vary the draft, until the easier rules stall."""
        if self.target.too_few is None:
            return draft
        best = self._with_too_few(draft)
        for orbit in draft.crowded_first():
            if best.finished and (self.target.needs_what_if or orbit not in kept):
                if (fewer := draft.without([orbit])) and (attempt := self._if_fair(fewer)):
                    draft, best = fewer, attempt
        for _ in range(150):
            if not best.finished or not (varied := draft.varied()):
                break
            varied = varied if varied.clues != draft.clues else None
            if varied and (self.target.shown or self.request.band >= Band.HARD or self.target.needs_what_if):
                proof = self._uniqueness.restored(varied, draft, max(draft.share, self._share))
                varied = proof.draft if proof else None
            if varied and varied.clues and varied.share <= max(draft.share, self._share):
                attempt = self._with_too_few(varied)
                if attempt.strain >= best.strain if attempt.finished else self._still_fair(varied):
                    draft, best = varied, attempt
        return None if best.finished else draft

    def _topped_up(self, draft: Draft, full: Draft) -> Draft:
        """Put back clues that were removed beyond the share, where the puzzle stays as hard."""
        if draft.polygon is not full.polygon:
            return draft
        missing = [orbit for orbit in full.crowded_first() if orbit[0] not in draft.clues]
        for orbit in reversed(missing.copy()):
            if round((self._share - draft.share) * self._cells / len(orbit)) <= 0:
                break
            fuller = full.without(other for other in missing if other != orbit)
            if fuller and self._hard_enough(fuller):
                draft = fuller
                missing.remove(orbit)
        return draft
