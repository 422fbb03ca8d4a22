"""From a request to a puzzle: draft a loop, make it solvable, thin its clues, then raise it to the band."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from random import Random

from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band, Rule
from ..explanation import Explanation, explain
from ..limits.collector import fewer_collections
from ..limits.deadline import OutOfTimeError
from .draft import Draft, Orbit
from .judge import Attempt, Judge, OutOfWorkError
from .masyu import MasyuDraft
from .planting import can_plant, planting
from .request import GenerationError, Request
from .slitherlink import SlitherlinkDraft
from .target import Target, target_of
from .yajilin import YajilinDraft

DRAFTS: dict[str, type[Draft]] = {"slitherlink": SlitherlinkDraft, "masyu": MasyuDraft, "yajilin": YajilinDraft}
_LARGE, _SHAKE_AFTER = 225, 10
_CELLS_PER_CHANGE = 150
_LEAST_COVER = 0.6


@dataclass(frozen=True)
class Generated:
    request: Request
    seed: int
    number: int
    """Its place in the seed's series, from 1."""
    explanation: Explanation

    @property
    def puzzle(self) -> Puzzle:
        return self.explanation.puzzle

    @property
    def clue_share(self) -> float:
        return len(self.puzzle.clues) / (self.puzzle.rows * self.puzzle.cols)


@fewer_collections()
def generate(
    request: Request,
    seed: int,
    number: int = 1,
    rules: Registry | None = None,
    on_work: Callable[[float], None] | None = None,
) -> Generated:
    """The puzzle at place `number` in the seed's series. It has one solution and exactly the band asked for.

    Raises `GenerationError` when the work budget runs out first. After each trial, `on_work` is told the share of
    the budget that is spent, and may raise to stop the work.
    """
    rules = (rules or built_in_rules()).assuming_unique(False)
    cells = request.rows * request.cols
    rng = Random(f"{seed}/{number}/{request.genre}/{request.rows}x{request.cols}/{request.band}")
    needed = rules[request.needs] if request.needs else None
    to_plant = needed if needed and can_plant(needed, request.genre) else None
    # Unless it is a pattern, a technique's example is only one of the ways in which it can arise.
    plants = cycle([to_plant] if needed and needed.is_pattern else [None, to_plant])
    try:
        setter = _Setter(request, target_of(request, rules), Judge(600_000 + 6_000 * cells, on_work), rng)
        while True:
            if puzzle := setter.candidate(next(plants)):
                setter.judge.spend(puzzle, 10 * request.band)
                explanation = explain(puzzle, rules.up_to(request.band))
                grade = explanation.grade
                if grade and grade.band == request.band and request.needs in (None, *grade.rules):
                    return Generated(request, seed, number, explanation)
    except OutOfWorkError:
        raise GenerationError(_failure(request)) from None
    except OutOfTimeError:
        raise GenerationError("no puzzle was found within the time limit; try a longer --timeout") from None


def _failure(request: Request) -> str:
    wish = f"{request.band} {request.rows}x{request.cols} {GENRES[request.genre].name}"
    cells, ideas = request.rows * request.cols, list[str]()
    if not 100 <= cells <= 400:
        ideas.append("a larger --size" if cells < 100 else "a smaller --size")
    if request.symmetry != "none":
        ideas.append("no --symmetry")
    if request.clue_share is not None:
        ideas.append("another --clue-share")
    ideas += ["another --seed", "another technique" if request.needs else "another --difficulty"]
    needs = f" that needs {request.needs!r}" if request.needs else ""
    return f"found no {wish}{needs} within the work budget; try {', '.join(ideas[:-1])} or {ideas[-1]}"


class _Setter:
    def __init__(self, request: Request, target: Target, judge: Judge, rng: Random) -> None:
        self.request, self.target, self.judge, self.rng = request, target, judge, rng
        self._kind = DRAFTS[request.genre]
        self._share = self._kind.usual_share if request.clue_share is None else request.clue_share
        self._cells = request.rows * request.cols

    def candidate(self, to_plant: Rule | None) -> Puzzle | None:
        planted = to_plant and planting(to_plant, self.request, self.rng)
        if to_plant and not planted:
            self.judge.spend(Puzzle.from_clues(self.request.genre, self.request.rows, self.request.cols, {}))
            return None
        draft = self._kind(self.request, self.rng, planted)
        if planted and not planted.clues <= draft.clues.keys():  # the symmetry leaves no room for it
            self.judge.spend(draft.puzzle)
            return None
        full = self._solvable(draft)
        if full is None:
            return None
        thin, kept = self._thinned(full)
        hard = self._hardened(thin, kept)
        if hard is None or not self._looks_made(hard):
            return None
        return self._topped_up(hard, full).puzzle

    def _finishes(self, draft: Draft) -> bool:
        return self.judge.attempt(draft.puzzle, self.target.allowed).finished

    def _hard_enough(self, draft: Draft) -> bool:
        return self.target.too_few is None or not self._with_too_few(draft).finished

    def _with_too_few(self, draft: Draft) -> Attempt:
        assert self.target.too_few
        return self.judge.attempt(draft.puzzle, self.target.too_few, self.target.shown)

    def _solvable(self, draft: Draft) -> Draft | None:
        """Change the draft where the rules stall, until they finish it."""
        rules = self.target.allowed.up_to(Band.MEDIUM)  # quick to try; harder rules get their turn in thinning
        best, failures = self.judge.attempt(draft.puzzle, rules), 0
        patience, shakes = 30 + min(self._cells, _LARGE) // 8, max(0, self._cells - _LARGE) // 5
        while not best.finished and failures < patience and draft.clues:
            changes = 1
            if failures < 3 and len(best.stuck) > 30:
                changes += self._cells // _CELLS_PER_CHANGE
            changed = draft.strengthened([self.rng.choice(best.stuck) for _ in range(changes)], best)
            failures += 1
            if changed:
                attempt = self.judge.attempt(changed.puzzle, rules)
                gain = best.undecided - attempt.undecided - draft.clue_cost * (len(changed.clues) - len(draft.clues))
                if gain >= 0 or attempt.finished:
                    draft, best, failures = changed, attempt, 0 if gain else failures
            if shakes and failures == _SHAKE_AFTER and not best.finished:  # a large board is slow to begin again
                shakes, failures = shakes - 1, 0
                if shaken := draft.shaken(self.rng.choice(best.stuck)):
                    draft, best = shaken, self.judge.attempt(shaken.puzzle, rules)
        return draft if best.finished else None

    def _thinned(self, draft: Draft) -> tuple[Draft, set[Orbit]]:
        """Remove clues down to the share. Also returns those that had to stay.

        While removals keep succeeding, several are tried at once.
        """
        queue, kept = draft.crowded_first(), set[Orbit]()
        batch = max(1, len(queue) // 10)
        while queue and (spare := round((draft.share - self._share) * self._cells / len(queue[0]))) > 0:
            batch = min(batch, spare)
            fewer = draft.without(queue[:batch])
            if fewer and self._finishes(fewer):
                draft, queue, batch = fewer, queue[batch:], batch + (self.rng.random() < 0.5)
            elif batch > 1:
                batch //= 2
            else:
                kept.add(queue.pop(0))
        return draft, kept

    def _still_fair(self, draft: Draft) -> bool:
        if self.target.needs_what_if or self.request.band >= Band.HARD:
            if not self.judge.is_unique(draft.puzzle):  # far quicker than waiting for the hard rules to stall
                return False
        return self.target.needs_what_if or self._finishes(draft)

    def _hardened(self, draft: Draft, kept: set[Orbit]) -> Draft | None:
        """Remove more clues, then vary the draft, until the easier rules stall."""
        if self.target.too_few is None:
            return draft
        best = self._with_too_few(draft)
        for orbit in draft.crowded_first():
            if best.finished and (self.target.needs_what_if or orbit not in kept):
                if (fewer := draft.without([orbit])) and self._still_fair(fewer):
                    draft, best = fewer, self._with_too_few(fewer)
        for _ in range(150):
            if not best.finished or not (varied := draft.varied()):
                break
            if varied.clues and varied.share <= max(draft.share, self._share) and self.judge.is_unique(varied.puzzle):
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

    def _looks_made(self, draft: Draft) -> bool:
        """The loop winds over the whole board, and clues do not crowd it."""
        visited = [point for point, exits in draft.polygon.exits.items() if exits]
        spans = [max(axis) - min(axis) for axis in zip(*visited, strict=True)]
        reaches_the_sides = spans[0] >= draft.polygon.rows and spans[1] >= draft.polygon.cols
        covered = len(visited) >= _LEAST_COVER * len(draft.polygon.exits)
        return reaches_the_sides and covered and draft.share <= max(draft.most_share, self._share)
