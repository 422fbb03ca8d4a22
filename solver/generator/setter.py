"""From a request to a puzzle: ask for candidates until a real solve accepts one."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from random import Random

from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.collector import fewer_collections
from ...puzzles.search.deadline import OutOfTimeError
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band
from ...rules.patterns.pattern import Pattern
from ..explanation import Explanation, explain
from ..grading import Grade
from .aim import aim_of, levels_named
from .budgeted_solver import BudgetedSolver, OutOfWorkError
from .candidate import Setter
from .filling import fillings
from .planting import can_plant, planting
from .request import GenerationError, Request
from .scaffold import Scaffold
from .target import Target, bands_for, plainer, target_of
from .uniqueness import Uniqueness

_LOOPS_PER_SCAFFOLD, _STYLED_TRIES = 4, 12
_INSIST, _PLAIN_TRIES = 500, 12
"""The work for each cell that goes into making a pattern necessary, and the drafts that get the plainer rules."""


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
    """The puzzle at place `number` in the seed's series. It has one solution and the band and level asked for.

    Raises `GenerationError` when the work budget runs out first. After each trial, `on_work` is told the share of
    the budget that is spent, and may raise to stop the work.
    """
    rules = (rules or built_in_rules()).assuming_unique(False)
    cells = request.rows * request.cols
    level = "" if request.level is None else f"/{list(request.levels)}"
    rng = Random(f"{seed}/{number}/{request.genre}/{request.rows}x{request.cols}/{request.band}{level}")
    target, solver = target_of(request, rules), BudgetedSolver(600_000 + 6_000 * cells, on_work)
    uniqueness = Uniqueness(solver)
    if request.layout:
        candidates = fillings(request, target, solver, rng)
    else:
        candidates = _candidates(request, rules, solver, uniqueness, rng, plain=(seed + number) % 2 == 0)
    highest = Band.EXPERT if request.any_band else request.band
    try:
        with closing(uniqueness), closing(candidates):
            for puzzle in candidates:
                solver.spend(puzzle, 10 * highest)
                if request.layout and _is_bypassed(puzzle, request, target):
                    continue
                explanation = solver.explained(puzzle, rules.up_to(highest))
                grade = explanation.grade
                if grade and grade.level in request.levels and _is_of_the_kind(grade, request):
                    return Generated(request, seed, number, explanation)
    except OutOfWorkError:
        raise GenerationError(_failure(request)) from None
    except OutOfTimeError:
        raise GenerationError("no puzzle was found within the time limit; try a longer --timeout") from None
    raise GenerationError(_failure(request, is_hopeless=True))


def _is_of_the_kind(grade: Grade, request: Request) -> bool:
    return (request.any_band or grade.band == request.band) and request.needs in (None, *grade.rules)


def _candidates(
    asked: Request, rules: Registry, solver: BudgetedSolver, uniqueness: Uniqueness, rng: Random, plain: bool
) -> Generator[Puzzle, None, None]:
    needed = rules[asked.needs] if asked.needs else None
    to_plant = needed if needed and can_plant(needed, asked.genre) else None
    is_pattern = bool(needed and needed.is_pattern)
    targets = cache(partial(target_of, rules=rules))
    setting: Scaffold | None = None
    uses = 0
    for draft in count():
        band, aim = aim_of(asked, bands_for(asked, rules), rng)
        request = asked if asked.level is None else _narrowed(asked, band)
        is_tired = solver.spent > _INSIST * request.rows * request.cols
        target = targets(request, necessary=not (is_pattern and is_tired))
        if plain and draft < _PLAIN_TRIES and not is_tired and asked.level is None:
            target = plainer(target, request)
        setter = Setter(request, rules, target, aim, solver, uniqueness, rng)
        # Unless it is drawn as shapes, a technique's example is only one of the ways in which it can arise.
        if to_plant and (isinstance(to_plant, Pattern) or uses or draft % 2 == 1):
            if not uses:
                setting = setter.setting(to_plant)
                uses = _LOOPS_PER_SCAFFOLD if setting and setter.rivals_of(to_plant) else 1
            planted, uses = setting and planting(setting, rng), uses - 1
            if not planted:
                uses = 0
                continue
            puzzle = setter.candidate(to_plant, planted)
        else:
            # On a small board, the usual style may leave no puzzle of the band.
            puzzle = setter.candidate(to_plant if is_pattern else None, styled=draft < _STYLED_TRIES or bool(needed))
        if puzzle and not _is_bypassed(puzzle, request, target):
            yield puzzle


def _narrowed(request: Request, band: Band) -> Request:
    """An expert puzzle is slow to find outright, so that band is left for the tuning to reach if it must."""
    return replace(request, band=band, any_band=request.any_band and band == Band.EXPERT and not request.needs)


def _is_bypassed(puzzle: Puzzle, request: Request, target: Target) -> bool:
    """The budgeted solver takes steps in another order than a real solve, which now and then gets further."""
    return bool(request.needs and target.too_few and not target.shown and explain(puzzle, target.too_few).finished)


def _failure(request: Request, is_hopeless: bool = False) -> str:
    band = "" if request.any_band else f"{request.band} "
    fact = f"{band}{request.rows}x{request.cols} {GENRES[request.genre].name}"
    cells, ideas = request.rows * request.cols, list[str]()
    if request.layout:
        fact = f"{GENRES[request.genre].name} with this layout" if request.any_band else f"{fact} with this layout"
        ideas.append("a layout with more clues or smaller gaps")
    elif not 100 <= cells <= 400:
        ideas.append("a larger --size" if cells < 100 else "a smaller --size")
    if request.placing != "none" and not request.layout:
        ideas.append("--symmetry none")
    if request.theme.values:
        ideas.append("more --clues")
    if request.level is not None:
        fact += f" at {levels_named(request.levels)}"
        ideas.append("another --level")
    if request.clue_share is not None:
        ideas.append("another --clue-share")
    if not is_hopeless:
        ideas.append("another --seed")
    if request.needs or not request.any_band:
        ideas.append("another technique" if request.needs else "another --difficulty")
    needs = f" that needs {request.needs!r}" if request.needs else ""
    budget = "" if is_hopeless else " within the work budget"
    return f"found no {fact}{needs}{budget}; try {' or '.join(filter(None, (', '.join(ideas[:-1]), ideas[-1])))}"
