"""Writes the bundled drills afresh: `python -m looptutor.tutor.learn.rebuild_drills`.

It solves our own puzzles and keeps, for each technique, the positions in which no easier band has a step,
preferring those where the technique is the very easiest step, on small boards. A rare technique keeps those of its
present drills that still hold, as new ones take minutes to find.
"""

import json
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth, is_mark
from ...puzzles.formats import to_url
from ...puzzles.library import library
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import ROUTINE, Band, Rule
from ...solver.engine.engine import Engine
from ...solver.engine.step_finder import StepFinder
from ...solver.generator.planted import planted
from ...solver.proof.verdict import verdict_of
from .drills import FILE_NAME, Drill, all_drills, markable

PER_RULE = 5
_LARGEST = 100
_MOST_TRIES, _MOST_PLANTED = 6000, 600

Ranked = dict[tuple[str, str], dict[str, tuple[tuple[int, ...], Drill]]]
"""By rule and genre, then by puzzle: the best drill, after its rank."""


def positions(board: Board, start: list[Fact]) -> Iterator[tuple[Rule, list[Fact]]]:
    """Each step's rule, and the marks before it."""
    marks = list(start)
    for step in Engine(board, built_in_rules(), start).run():
        if not step.rule.makes_notes:
            yield step.rule, list(marks)
            marks += (fact for fact in step.finds if is_mark(board, fact))


def collect(ranked: Ranked, puzzle: Puzzle, start: list[Fact], only: Rule | None = None) -> None:
    rules, board, url = built_in_rules(), Board(puzzle), to_url(puzzle)
    places, looked = markable(board), set[str]()
    for easiest, marks in positions(board, start):
        if (easiest.band == Band.EASY and easiest.id in looked) or (only and easiest.band != only.band):
            continue
        if easiest.effort == ROUTINE and len(marks) < len(places) // 8:
            continue
        looked.add(easiest.id)
        known = set(marks)
        position = "".join("+" if place in known else "x" if -place in known else "." for place in places)
        found = {easiest: 0} | {r: 0 for r in rules if r.kind == easiest.kind == "what-if" and r.band == easiest.band}
        if easiest.kind == "direct" and (easiest.band > Band.EASY or only):
            for lead in StepFinder(board, rules.direct().up_to(easiest.band), marks, take_obvious=False).direct():
                for step in (lead.step, *lead.before):
                    found[step.rule] = min(found.get(step.rule, 99), len(lead.before))
        for rule, notes in found.items():
            rank = (rule.effort > easiest.effort, notes > 3, len(places), notes, rule is not easiest)
            best = ranked.setdefault((rule.id, puzzle.genre), {})
            if rule.band == easiest.band and (url not in best or rank < best[url][0]):
                best[url] = rank, Drill(rule.id, url, position)


def chosen(ranked: Ranked, rule: Rule) -> list[Drill]:
    """Up to five in each of the rule's genres."""
    drills: list[Drill] = []
    for genre in rule.genres:
        candidates = (drill for _, drill in sorted(ranked.get((rule.id, genre), {}).values(), key=lambda pair: pair[0]))
        drills += (drill for _, drill in zip(range(PER_RULE), (d for d in candidates if d.leads), strict=False))
    return drills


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
    board, rules = Board(puzzle), built_in_rules().direct().up_to(rule.band)
    truth = Truth(board, verdict_of(board).answers[0])
    engine = Engine(board, Registry(other for other in rules if other.band < rule.band or other is rule))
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


def further_position(rule: Rule, number: int, rng: Random) -> tuple[Puzzle, list[Fact]] | None:
    """For a rare technique, in turn: a puzzle built round its example, and a bundled one, part solved."""
    assert rule.example
    if number % 2 == 0 and number < _MOST_PLANTED:
        return planted(rule.example, rng)
    hard = [e.puzzle for e in library() if e.puzzle.genre == rule.example.genre and e.band in ("hard", "expert")]
    puzzle = rng.choice(hard)
    return (puzzle, marks) if (marks := stray_position(rule, puzzle, rng)) else None


def main() -> None:
    ranked: Ranked = {}
    for entry in library():
        if entry.puzzle.rows * entry.puzzle.cols <= (_LARGEST if entry.band in ("hard", "expert") else 49):
            collect(ranked, entry.puzzle, [])
    lines: list[str] = []
    for rule in built_in_rules():
        rng, tries = Random(rule.id), count()
        if len(chosen(ranked, rule)) < PER_RULE:
            for old in all_drills():
                if old.rule_id == rule.id:
                    collect(ranked, old.puzzle, list(old.facts), only=rule)
        while rule.example and len(chosen(ranked, rule)) < PER_RULE and (number := next(tries)) < _MOST_TRIES:
            if made := further_position(rule, number, rng):
                collect(ranked, *made, only=rule)
        drills = chosen(ranked, rule)
        print(f"{rule.id}: {len(drills)} drills", file=sys.stderr, flush=True)
        lines += (json.dumps([drill.rule_id, drill.url, drill.position]) + "\n" for drill in drills)
    Path(__file__).with_name(FILE_NAME).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
