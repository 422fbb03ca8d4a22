"""All that a setter wants to know of a draft, in stages that each add to the last."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import to_mark
from ...puzzles.marks import Mark, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.collector import fewer_collections
from ...puzzles.search.deadline import OutOfTimeError, check_time, time_limit
from ...puzzles.search.sat import LoopSat
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band, Rule
from ..checks.verifier import despite_faults
from ..proof.verdict import Verdict, verdict_of
from .clue_changes import ClueSearch, without_clue
from .reach import BandReach, band_of, reach_of
from .repairs import Repair, RepairSearch
from .survey import Lines, Survey, marks_of, some_solutions, survey

CAP = 1000
_GRADED_CELLS, _ALWAYS_GRADED = 12_000, 10
"""Changes get a band until their boards have so many cells in all."""


class ClueChange(NamedTuple):
    cell: Spot
    clue: str
    band: Band | None = None
    """The puzzle's band with the clue added, or removed. None if there were too many to grade."""


class Bypass(NamedTuple):
    rule: Rule
    is_used: bool
    band_without: Band | None
    """The band that finds as much without it. None if no technique does."""
    is_possible: bool
    """Whether that is no harder than with it."""


@dataclass(frozen=True)
class Check:
    board: Board
    verdict: Verdict
    survey: Survey
    solutions: int = 0
    capped: bool = False
    """Whether there are more solutions than that."""
    reach: BandReach | None = None
    fixes: list[ClueChange] = field(default_factory=list[ClueChange])
    spare: list[ClueChange] = field(default_factory=list[ClueChange])
    bypass: Bypass | None = None
    complete: bool = False
    """False if a budget, or the time limit, cut a list short."""
    warnings: tuple[str, ...] = ()
    repairs: list[Repair] = field(default_factory=list[Repair])
    """With no solution: each single change that gives it one."""

    @property
    def forced(self) -> list[Mark]:
        return sorted(to_mark(self.board, fact) for fact in self.survey.forced)


def check(
    puzzle: Puzzle,
    *,
    cap: int = CAP,
    bypass: str | None = None,
    rules: Registry | None = None,
    timeout: float | None = None,
) -> Check:
    """What a draft forces, and which clues to add, spare or change. `bypass` names a technique to try without."""
    rules = (rules or built_in_rules()).assuming_unique(False)
    if bypass is not None and puzzle.genre not in rules[bypass].genres:
        raise PuzzleError(f"{bypass!r} is not a {Board(puzzle).genre.name} technique")
    if cap < 2:
        raise PuzzleError(f"a cap of {cap} cannot tell one solution from several; it must be at least 2")
    with time_limit(timeout), fewer_collections():
        stages = checks_of(puzzle, rules, cap, bypass, faults := list[str]())
        latest = next(stages)
        with suppress(OutOfTimeError):
            for stage in stages:
                latest = stage
        return replace(latest, warnings=tuple(dict.fromkeys(faults)))


def checks_of(
    puzzle: Puzzle, rules: Registry, cap: int = CAP, bypass: str | None = None, faults: list[str] | None = None
) -> Iterator[Check]:
    """First what is forced; then the count; then each band's reach; then the clues; then their bands.

    `faults` is told of each faulty rule, even if time then runs out.
    """
    board = Board(puzzle)
    verdict = verdict_of(board)
    is_many = verdict.status == "many"
    found = survey(board) if is_many else _plain_survey(board, verdict)
    known = Check(
        board, verdict, found, max(len(found.samples), len(verdict.answers)), verdict.status in ("many", "unknown")
    )
    yield known
    if verdict.status == "none":
        yield _with_repairs(known)
    if verdict.status in ("none", "unknown"):
        return
    samples, are_all = list(found.samples), not is_many
    if is_many:
        with LoopSat(board, loose=True) as sat:
            counted, are_all = some_solutions(sat, cap)
        samples = counted if are_all else [*samples, *(lines for lines in counted if lines not in found.samples)]
        yield (known := replace(known, solutions=min(cap, len(samples)), capped=not are_all))
    check_time()
    known = _with_reach(known, rules, bypass, faults)
    yield known
    known, is_whole = _with_changes(known, samples, are_all)
    yield known
    check_time()
    known, _ = despite_faults(rules, partial(_graded, known), faults)
    yield replace(known, complete=is_whole and found.is_complete and (are_all or known.solutions == cap))


def _plain_survey(board: Board, verdict: Verdict) -> Survey:
    if verdict.status != "unique":
        return Survey(board, frozenset(), frozenset(), [])
    lines = [(board.point(a) + board.point(b)) // 2 for a, b in verdict.answers[0].lines]
    return Survey(board, frozenset(marks_of(board, lines)), frozenset(), [lines])


def _with_repairs(known: Check) -> Check:
    search, repairs, is_whole = RepairSearch(known.board), list[Repair](), False
    with suppress(OutOfTimeError):
        repairs += search.repairs(known.verdict.clash)
        is_whole = search.is_complete
    return replace(known, repairs=repairs, complete=is_whole)


def _with_reach(known: Check, rules: Registry, bypass: str | None, faults: list[str] | None) -> Check:
    reach, warnings = despite_faults(rules, lambda rules: reach_of(known.survey, rules), faults)
    known = replace(known, reach=reach, warnings=warnings)
    if bypass is None:
        return known
    other, _ = despite_faults(rules.without(bypass), lambda rules: reach_of(known.survey, rules))
    band = other.band if other.bands.keys() >= reach.bands.keys() else None
    is_used = any(bypass in _rule_ids(step) for step in reach.steps)
    return replace(known, bypass=Bypass(rules[bypass], is_used, band, band is not None and band <= reach.band))


def _rule_ids(step: Step) -> set[str]:
    return {step.rule.id}.union(*(_rule_ids(move) for case in step.cases for move in case.steps))


def _with_changes(known: Check, samples: list[Lines], are_all: bool) -> tuple[Check, bool]:
    search, clues = ClueSearch(known.board), known.board.puzzle.clues
    changes, is_whole = list[ClueChange](), False
    with suppress(OutOfTimeError):
        if known.verdict.status == "many":
            changes += (ClueChange(*fix) for fix in search.fixes(samples, are_all))
        else:
            changes += (ClueChange(spot, clues[spot]) for spot in search.spare(samples[0]))
        is_whole = search.is_complete
    return replace(known, fixes=changes) if known.verdict.status == "many" else replace(known, spare=changes), is_whole


def _graded(known: Check, rules: Registry) -> Check:
    puzzle = known.board.puzzle
    most = max(_ALWAYS_GRADED, _GRADED_CELLS // (puzzle.rows * puzzle.cols))
    fixes = [fix._replace(band=band_of(puzzle.with_clues({fix.cell: fix.clue}), rules)) for fix in known.fixes[:most]]
    spare = [each._replace(band=band_of(without_clue(puzzle, each.cell), rules)) for each in known.spare[:most]]
    return replace(known, fixes=[*fixes, *known.fixes[most:]], spare=[*spare, *known.spare[most:]])
