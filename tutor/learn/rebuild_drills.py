"""Writes the bundled drills afresh: `python -m looptutor.tutor.learn.rebuild_drills [RULE... | easy]`.

It solves our own puzzles, and keeps the best positions for each technique in each of its genres. A rare technique
keeps those of its present drills that still hold, as new ones take minutes to find.
"""

import sys
from collections.abc import Collection
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from random import Random

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact, Truth, is_mark
from ...puzzles.genres import GENRES
from ...puzzles.library import library
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Band, Rule
from ...solver.calls import generate
from ...solver.engine.engine import Engine
from ...solver.engine.step_finder import StepFinder
from ...solver.proof.verdict import verdict_of
from .drills import DRILLS, Drill, bundled_for, bundled_line
from .finding import LARGEST, Rank, drills_in
from .round_an_example import puzzle_round

_ENOUGH, _MOST = 6, 9
_SMALL_BOARDS = 70
"""Made for each genre, so that the first lessons do not repeat the library's few."""
_MOST_TRIES, _SECONDS = 120, 10

Ranked = dict[tuple[str, str], dict[str, tuple[Rank, Drill]]]
"""By rule and genre, then by puzzle: the best drill, after its rank."""


def collect(ranked: Ranked, puzzle: Puzzle, start: list[Fact], only: Rule | None = None) -> None:
    for rank, drill in drills_in(puzzle, start, only):
        best = ranked.setdefault((drill.rule_id, puzzle.genre), {})
        if drill.url not in best or rank < best[drill.url][0]:
            best[drill.url] = rank, drill


def chosen(ranked: Ranked, rule: Rule, genre: str, used: Collection[str] = ()) -> list[Drill]:
    """Among those that are as plain, a board that is not `used` by another technique goes first."""
    pairs = sorted(
        ranked.get((rule.id, genre), {}).values(), key=lambda pair: (pair[0][:3], pair[1].url in used, pair[0])
    )
    return list(islice((drill for _, drill in pairs if drill.hints), _MOST))


def stalled(rule: Rule, board: Board, marks: list[Fact]) -> Engine:
    """After all that the easier bands find."""
    engine = Engine(board, Registry(other for other in built_in_rules().direct() if other.band < rule.band), marks)
    while not engine.finished and (offers := engine.offers()):
        engine.rush(offers)
    return engine


def is_open_to(rule: Rule, engine: Engine, rules: Registry) -> bool:
    marks = [fact for fact in engine.position.trail if is_mark(engine.board, fact)]
    return any(lead.involves(rule) for lead in StepFinder(engine.board, rules, marks, take_obvious=False).direct())


def stray_position(rule: Rule, puzzle: Puzzle, rng: Random) -> list[Fact] | None:
    """Make a true move anywhere each time the easier bands stall, until `rule` fires and leads to a mark."""
    board, rules = Board(puzzle), built_in_rules().assuming_unique(rule.assumes_unique).direct().up_to(rule.band)
    truth = Truth(board, verdict_of(board).answers[0])
    engine = Engine(
        board, Registry(other for other in rules if other.band < rule.band or other is rule).assuming_unique()
    )
    position = engine.position

    def true_moves() -> list[Fact]:
        return [place if place in truth else -place for place in position.undecided()]

    while not engine.finished:
        if not (offers := engine.offers()):
            position.add(rng.choice(true_moves()))
        elif offers[0].rule is not rule:
            engine.rush(offers)
        else:  # a note may need one more move before it is of use
            marks = [fact for fact in position.trail if is_mark(board, fact)]
            starts = [marks, *([*marks, move] for move in true_moves() if rule.makes_notes)]
            return next((start for start in starts if is_open_to(rule, stalled(rule, board, start), rules)), None)
    return None


def further_position(rule: Rule, genre: str, number: int, rng: Random) -> tuple[Puzzle, list[Fact]] | None:
    """For a rare what-if, a new puzzle. For another technique, also one built round its example, or part solved."""
    if rule.kind != "direct" or (number % 3 == 2 and number > _MOST_TRIES // 2 and rule.genres == (genre,)):
        with suppress(PuzzleError):
            return generate(genre, 8 if rule.kind == "direct" else 7, needs=rule.id, seed=number, timeout=_SECONDS), []
        return None
    if number % 2 == 0 and rule.example and rule.example.genre == genre:
        return puzzle_round(rule.example, rng)
    stock = [p for p, band in library() if p.genre == genre and Band[band.upper()] >= min(rule.band, Band.HARD)]
    puzzle = rng.choice([puzzle for puzzle in stock if puzzle.rows * puzzle.cols <= LARGEST])
    return (puzzle, marks) if (marks := stray_position(rule, puzzle, rng)) else None


def main() -> None:
    ranked: Ranked = {}
    only = sys.argv[1:]
    for puzzle, band in () if only else library():
        if puzzle.rows * puzzle.cols <= (LARGEST if band in ("hard", "expert") else 49):
            collect(ranked, puzzle, [])
    if not only or "easy" in only:
        only += (rule.id for rule in built_in_rules() if only and rule.band == Band.EASY)
        for genre, seed in product(GENRES, range(_SMALL_BOARDS)):
            collect(ranked, generate(genre, 5 + seed % 3 // 2, "easy", seed=seed), [])
    lines: list[str] = []
    used: set[str] = set()
    for rule in (rule for rule in built_in_rules().assuming_unique() if rule.kind != "search"):
        for genre in rule.genres:
            if only and rule.id not in only:
                lines += map(bundled_line, bundled_for(rule.id, genre))
                continue
            rng = Random(rule.id)
            for old in bundled_for(rule.id, genre) if len(chosen(ranked, rule, genre)) < _MOST else ():
                collect(ranked, old.puzzle, list(old.facts), only=rule)
            for number in range(_MOST_TRIES):
                if len(chosen(ranked, rule, genre)) >= _ENOUGH:
                    break
                if made := further_position(rule, genre, number, rng):
                    collect(ranked, *made, only=rule)
            drills = chosen(ranked, rule, genre, used)
            used.update(drill.url for drill in drills[:4] if rule.effort)
            print(f"{rule.id}, {genre}: {len(drills)} drills", file=sys.stderr, flush=True)
            lines += map(bundled_line, drills)
    Path(__file__).with_name(DRILLS).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
