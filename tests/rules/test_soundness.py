"""No rule ever removes a solution, and each step is proved by what it cites."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from looptutor.puzzles import Board
from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band, Deduction, Example, Position, Rule, Site, built_in_rules, say
from looptutor.solver import solve
from looptutor.solver.checks.soundness import Prover, UnsoundError, check_soundness, deductions
from looptutor.solver.engine.engine import Engine
from looptutor.solver.sampling.boards import random_facts, random_puzzle

seeds = st.integers(0, 10**9)


@pytest.mark.parametrize("rule", [r for r in built_in_rules() if r.kind != "search"], ids=lambda rule: rule.id)
def test_each_rule_passes_the_soundness_check(rule):
    assert check_soundness(rule, boards=12) > 0


@pytest.mark.parametrize("genre", GENRES)
@settings(max_examples=60)
@given(seed=seeds)
def test_whatever_a_rule_finds_in_any_position_is_forced(genre, seed):
    rng = Random(seed)
    puzzle, answer = random_puzzle(genre, rng)
    board = Board(puzzle)
    position = Engine(board, built_in_rules(), random_facts(board, answer, rng)).position
    with Prover(board) as prover:
        for rule in built_in_rules().direct().for_genre(genre):
            for deduction in deductions(rule, position):
                assert all(position.holds(fact) or position.is_given(fact) for fact in deduction.uses)
                prover.check(rule, deduction)


@pytest.mark.parametrize("genre", GENRES)
@settings(max_examples=25)
@given(seed=seeds)
def test_every_step_of_a_whole_run_is_forced(genre, seed):
    board = Board(random_puzzle(genre, Random(seed))[0])
    known = set()
    with Prover(board) as prover:
        for step in Engine(board, built_in_rules()).run():
            assert known.issuperset(step.uses)
            assert known.isdisjoint(step.finds)
            known.update(step.finds)
            prover.check(step.rule, step)


@pytest.mark.parametrize("genre", GENRES)
def test_the_random_boards_have_none_one_and_many_solutions(genre):
    verdicts = Counter(solve(random_puzzle(genre, Random(seed))[0]).status for seed in range(60))
    assert set(verdicts) == {"none", "unique", "many"}


def test_the_check_catches_a_rule_that_cites_too_little():
    class Forgetful(Rule):
        id, name, band, genres = "forgetful", "Forgetful", Band.EASY, ("slitherlink",)

        def sites(self, board):
            return [Site(clue, ()) for clue in board.clued("0")]

        def find(self, position, site):
            yield Deduction([-(site.at + 1)], say("A 0."))

    with pytest.raises(UnsoundError, match="'forgetful' finds 'cross"):
        check_soundness(Forgetful())


def test_a_starved_arrow_counts_a_shaded_cell_whose_crosses_are_not_drawn_yet():
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .   .

        .   .   .   .   .   .   .

        2>  .   .   o   #   o   o
                    x
        .   .   .   .   .   .   .

        .   .   .   .   .   .   .
        """,
    )
    rule, board = built_in_rules()["starved-arrow"], example.board
    found = {fact for deduction in deductions(rule, Position(board, example.known)) for fact in deduction.finds}
    assert -board.cell((3, 3)) not in found
