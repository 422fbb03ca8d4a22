"""Finding the positions in a solve that suit a technique."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark
from ...puzzles.library import library
from ...puzzles.puzzle import TURNS, Puzzle
from ...puzzles.search.deadline import OutOfTimeError, time_limit
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import ROUTINE, Band, Rule
from ...solver.engine.engine import Engine
from ...solver.engine.step_finder import StepFinder
from ...solver.generator.request import GenerationError, Request
from ...solver.generator.setter import generate
from .drills import Drill, bundled_for, runs_ahead
from .ledger import Ledger

Rank = tuple[int, ...]
"""The lower, the better a drill."""
LARGEST = 100
_LONGEST_CHAIN = 3
_SEARCH_SECONDS, _FRESH_SIDE = 1.5, 6


def drills_in(puzzle: Puzzle, start: Sequence[Fact] = (), only: Rule | None = None) -> Iterator[tuple[Rank, Drill]]:
    """The positions of one solve, each for every technique that applies there while no easier band does.

    One that needs no other new idea ranks best; then one on a small board, where it is the very easiest step.
    """
    board, looked = Board(puzzle), set[Rule]()
    rules = built_in_rules().assuming_unique(bool(only and only.assumes_unique))
    for easiest, marks in _positions(board, rules.up_to(only.band) if only else rules, start):
        if (easiest.band == Band.EASY and easiest in looked) or (only and easiest.band != only.band):
            continue
        if easiest.effort == ROUTINE and len(marks) < len(board.markable) // 8:
            continue
        looked.add(easiest)
        alike = [rule for rule in rules if rule.kind == easiest.kind == "what-if" and rule.band == easiest.band]
        is_plain = easiest.band == Band.EASY or bool(alike)
        found: dict[Rule, tuple[bool, int]] = dict.fromkeys((easiest, *alike) if is_plain else (), (False, 0))
        if easiest.kind == "direct" and (easiest.band > Band.EASY or only):
            for lead in StepFinder(board, rules.direct().up_to(easiest.band), marks, take_obvious=False).direct():
                chain = [step.rule for step in (*lead.before, lead.step)]
                for rule in chain:
                    cost = runs_ahead(rule, chain), len(lead.before)
                    found[rule] = min(found.get(rule, cost), cost)
        for rule, (is_ahead, notes) in found.items():
            if rule.band == easiest.band and only in (None, rule):
                crowding = len(marks) // 4 if rule.band == Band.EASY else 0  # a beginner cannot yet read old marks
                rank = (
                    is_ahead,
                    notes > _LONGEST_CHAIN,
                    rule.effort > easiest.effort,
                    crowding,
                    len(board.markable),
                    notes,
                )
                yield (*rank, rule is not easiest), Drill.at(rule, board, marks)


def fresh_drills(
    rule: Rule, genre: str, wanted: int, ledger: Ledger, rng: Random, shown: Collection[Drill] = ()
) -> list[Drill]:
    """Positions that the learner has not met: bundled ones, then some from library puzzles and new ones.

    Failing those, the ones met longest ago, turned another way up. `shown` are a lesson's examples.
    """
    stock = [drill for drill in bundled_for(rule.id, genre) if drill not in shown]
    boards = {url for url, _ in ledger.seen}
    chosen = sorted((drill for drill in stock if drill.key not in ledger.seen), key=lambda drill: drill.url in boards)
    del chosen[wanted:]
    if bundled_for(rule.id, genre) and len(chosen) < wanted:
        with suppress(OutOfTimeError, GenerationError), time_limit(_SEARCH_SECONDS):
            for puzzle in _puzzles_for(rule, genre, rng):
                best = min(drills_in(puzzle, only=rule), key=lambda found: found[0], default=None)
                if best and best[1].key not in ledger.seen and best[1] not in (*stock, *shown) and best[1].hints:
                    chosen.append(best[1])
                if len(chosen) == wanted:
                    break
    old = sorted((drill for drill in stock if drill.key in ledger.seen), key=lambda drill: ledger.seen[drill.key])
    return [*chosen, *(replace(drill, turn=rng.randrange(1, len(TURNS))) for drill in (*old, *shown))][:wanted]


def _puzzles_for(rule: Rule, genre: str, rng: Random) -> Iterator[Puzzle]:
    """From the library and newly made, by turns."""
    stock = [p for p, band in library() if p.genre == genre and band == str(rule.band) and p.rows * p.cols <= LARGEST]
    request = Request(genre, _FRESH_SIDE, _FRESH_SIDE, rule.band, needs=rule.id if rule.is_pattern else None)
    for number, puzzle in enumerate(rng.sample(stock, len(stock))):
        yield puzzle
        if number % 3 == 2:
            yield generate(request, rng.getrandbits(32)).puzzle


def _positions(board: Board, rules: Registry, start: Sequence[Fact]) -> Iterator[tuple[Rule, list[Fact]]]:
    """Each step's rule, and the marks before it."""
    marks = list(start)
    for step in Engine(board, rules, start).run():
        if not step.rule.makes_notes:
            yield step.rule, list(marks)
            marks += (fact for fact in step.finds if is_mark(board, fact))
