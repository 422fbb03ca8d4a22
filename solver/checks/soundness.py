"""A soundness check for any rule: each deduction must follow, by SAT, from nothing but what it cites."""

from collections.abc import Iterable, Iterator
from random import Random

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth, spell
from ...puzzles.formats import to_url
from ...rules.core.deduction import Deduction
from ...rules.core.position import Moment, Position
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import AreaRule, Band, Rule
from ...rules.core.what_if import WhatIfRule
from ..engine.engine import Engine
from ..engine.examples import example_steps
from ..proof.prover import Prover, UnsoundError
from ..proof.verdict import verdict_of
from ..sampling.boards import random_facts, random_puzzle

_SHARES_KNOWN = (0, 0.3, 0.5, 0.7, 0.85)


def deductions(rule: Rule, position: Position) -> Iterator[Deduction]:
    """All that a direct rule finds in one position."""
    board = position.board
    for site in rule.sites(board):
        yield from rule.find(position, site)
    if isinstance(rule, AreaRule):
        yield from rule.survey(position, Moment())


def check_position(rule: Rule, board: Board, facts: Iterable[Fact], prover: Prover) -> int:
    """Prove all that `rule` finds from `facts`, and again once the easy rules have run. Returns how much that was."""
    helpers = built_in_rules().direct().up_to(Band.HARD if isinstance(rule, WhatIfRule) else Band.EASY)
    engine = Engine(board, Registry([*(r for r in helpers if r.id != rule.id)]), facts)
    found = _cited_truly(rule, engine.position)
    for _ in engine.run():
        pass
    if isinstance(rule, WhatIfRule) and not (engine.broken or engine.finished):
        engine = Engine(board, helpers.plus(rule), engine.position.trail)
        found += [offer.deduction for offer in engine.what_if_offers(rule.band)[:5]]
    found += _cited_truly(rule, engine.position)
    for deduction in found:
        prover.check(rule, deduction)
    return len(found)


def check_soundness(rule: Rule, boards: int = 60, seed: int = 0) -> int:
    """Try `rule` on its example and on random boards with one, many and no solutions.

    Raises `UnsoundError` at the first deduction that does not follow from its evidence. Returns the number proved.
    A rule that `assumes_unique` is tried only on boards with one solution, and checked against that solution.
    """
    if rule.assumes_unique:
        return _check_on_unique_boards(rule, boards, Random(seed))
    rng, proved = Random(seed), 0
    if example := rule.example:
        with Prover(example.board) as prover:
            for step in example_steps(rule):
                prover.check(rule, step)
                proved += 1
    for number in range(boards):
        puzzle, answer = random_puzzle(rule.genres[number % len(rule.genres)], rng)
        board = Board(puzzle)
        with Prover(board) as prover:
            proved += check_position(rule, board, random_facts(board, answer, rng), prover)
    return proved


def check_against(rule: Rule, truth: Truth, facts: Iterable[Fact]) -> int:
    """Check all that `rule` finds from `facts` against the only solution. Returns how much that was."""
    board = truth.board
    found = _cited_truly(rule, Position(board, facts))
    for fact in (fact for deduction in found for fact in deduction.finds):
        if fact not in truth:
            raise UnsoundError(
                f"rule {rule.id!r} finds '{spell(board, fact)}' on {to_url(board.puzzle)}, "
                "which contradicts its only solution"
            )
    return len(found)


def _check_on_unique_boards(rule: Rule, boards: int, rng: Random) -> int:
    example_steps(rule)  # raises unless the rule finds what its example shows
    checked = 0
    for number in range(boards):
        truth = random_proper_puzzle(rule.genres[number % len(rule.genres)], rng)
        marks = [place if place in truth else -place for place in truth.board.markable]
        for share in _SHARES_KNOWN:
            checked += check_against(rule, truth, [mark for mark in marks if rng.random() < share])
    return checked


def random_proper_puzzle(genre: str, rng: Random) -> Truth:
    """A random board with one solution, and that solution."""
    while True:
        board = Board(random_puzzle(genre, rng)[0])
        if (verdict := verdict_of(board)).status == "unique":
            return Truth(board, verdict.answers[0])


def _cited_truly(rule: Rule, position: Position) -> list[Deduction]:
    found = list(deductions(rule, position))
    for fact in (fact for deduction in found for fact in deduction.uses):
        if not (position.holds(fact) or position.is_given(fact)):
            raise UnsoundError(f"rule {rule.id!r} cites '{spell(position.board, fact)}', which is not known")
    return found
