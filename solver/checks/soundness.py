"""A soundness check for any rule: each deduction must follow, by SAT, from nothing but what it cites."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from warnings import warn

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact, Truth, kind_of, place_of, spell
from ...puzzles.formats import to_url
from ...puzzles.search.deadline import UndecidedError
from ...rules.core.deduction import Deduction, Step
from ...rules.core.position import Moment, Position
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import AreaRule, Band, Rule
from ...rules.core.what_if import WhatIfRule
from ...rules.plugins.attributes import check_attributes
from ...rules.plugins.guard import RuleFaultError, is_built_in, with_guarded_calls
from ..engine.engine import Engine
from ..engine.examples import example_steps
from ..proof.prover import Prover, UnsoundError
from ..proof.verdict import verdict_of
from ..sampling.boards import random_facts, random_puzzle, with_scattered_clues

_SHARES_KNOWN = (0, 0.3, 0.5, 0.7, 0.85)
_LARGER_BOARDS_EACH = 4
_LARGER_SIDES = (6, 10)
_PROOFS_OF_A_FORM = 40


def deductions(rule: Rule, position: Position) -> Iterator[Deduction]:
    """All that a direct rule finds in one position."""
    board = position.board
    for site in rule.sites(board):
        yield from rule.find(position, site)
    if isinstance(rule, AreaRule):
        yield from rule.survey(position, Moment())


def check_soundness(rule: Rule, boards: int = 60, seed: int = 0) -> int:
    """Try `rule` on its example and on random boards with one, many and no solutions.

    For each of the `boards` small ones, a plug-in also gets several larger ones, most with clues scattered at random.
    Raises `UnsoundError` at the first deduction that does not follow from its evidence. Returns the number proved,
    and gives a `UserWarning` if that shows nothing.
    A rule that `assumes_unique` is tried only on boards with one solution, and checked against that solution.
    """
    check_attributes(rule, ("id", "genres", "example"))
    tried = rule if is_built_in(rule) else with_guarded_calls(rule)
    try:
        if rule.assumes_unique:
            proved = _check_on_unique_boards(tried, boards, Random(seed))
            is_telling = proved > 0
        else:
            proved, is_telling = _check_on_any_boards(tried, boards, Random(seed))
    except RuleFaultError as fault:
        raise UnsoundError(str(fault)) from fault.__cause__
    if not is_telling:
        reason = "it fired only where no loop fits what it cites" if proved else "it never fired"
        advice = "Give it an example on which it fires, or raise boards="
        warn(f"nothing was proved about rule {rule.id!r}: {reason}. {advice}", stacklevel=2)
    return proved


class _Tally:
    """Proves deductions, and counts them."""

    def __init__(self, rule: Rule) -> None:
        self._rule, self.proved = rule, 0
        self.is_telling = False
        """Whether any proof could have failed. Anything follows from evidence that no loop fits."""
        self._forms = Counter[Hashable]()

    def prove(self, board: Board, found: Sequence[Deduction | Step]) -> None:
        if not found:
            return
        with Prover(board) as prover:
            for deduction in found:
                prover.check(self._rule, deduction)
                self.proved += 1
                self._forms[_form(board, deduction)] += 1
                self.is_telling = (
                    self.is_telling
                    or CONTRADICTION in deduction.finds
                    or not prover.entails(deduction.clues, deduction.uses, CONTRADICTION)
                )

    def least_tried(self, board: Board, found: Iterable[Deduction]) -> list[Deduction]:
        """One of each form, unless it has been proved often, so that the time goes to a rule's rare branches."""
        by_form = {_form(board, deduction): deduction for deduction in found}
        return [
            found for form, found in by_form.items() if self._forms[form] < _PROOFS_OF_A_FORM or not self.is_telling
        ]


def _form(board: Board, deduction: Deduction | Step) -> Hashable:
    """What deductions share if they differ only in where they are and which way they face."""
    first = place_of(board, deduction.finds[0]) if deduction.finds else 0
    clues = sorted((board.clues.get(clue, ""), board.distance(clue, first)) for clue in deduction.clues)
    finds, uses = (sorted(kind_of(board, fact) for fact in facts) for facts in (deduction.finds, deduction.uses))
    return tuple(clues), tuple(finds), tuple(uses)


def _check_on_any_boards(rule: Rule, boards: int, rng: Random) -> tuple[int, bool]:
    tally = _Tally(rule)
    if rule.example:
        tally.prove(rule.example.board, example_steps(rule))
    for genre in islice(cycle(rule.genres), boards):
        puzzle, answer = random_puzzle(genre, rng)
        board = Board(puzzle)
        tally.prove(board, _found_from(rule, board, random_facts(board, answer, rng)))
    for genre in islice(cycle(rule.genres), _LARGER_BOARDS_EACH * boards):
        if is_built_in(rule) and tally.is_telling:  # whole puzzles put these to the test as well
            break
        puzzle, answer = random_puzzle(genre, rng, _LARGER_SIDES)
        is_scattered = rng.random() < 0.75
        board = Board(with_scattered_clues(puzzle, rng) if is_scattered else puzzle)
        facts = random_facts(board, answer, rng)
        # The easy rules would only break a board of scattered clues.
        found = _cited_truly(rule, Position(board, facts)) if is_scattered else _found_from(rule, board, facts)
        rng.shuffle(found)
        with suppress(UndecidedError):
            tally.prove(board, tally.least_tried(board, found))
    return tally.proved, tally.is_telling


def _found_from(rule: Rule, board: Board, facts: Iterable[Fact]) -> list[Deduction]:
    """All that `rule` finds from `facts`, and again once the easy rules have run."""
    helpers = built_in_rules().direct().up_to(Band.HARD if isinstance(rule, WhatIfRule) else Band.EASY)
    engine = Engine(board, Registry([*(r for r in helpers if r.id != rule.id)]), facts)
    found = _cited_truly(rule, engine.position)
    for _ in engine.run():
        pass
    if isinstance(rule, WhatIfRule) and not (engine.broken or engine.finished):
        engine = Engine(board, Registry([*helpers, rule]), engine.position.trail)
        found += [offer.deduction for offer in engine.what_if_offers(rule.band)[:5]]
    return found + _cited_truly(rule, engine.position)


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
