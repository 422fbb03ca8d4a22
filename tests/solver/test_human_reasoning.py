"""What-ifs suppose what a person would, and every case has its reason."""

from functools import cache

import pytest
from explained import explained

from looptutor.puzzles import Board
from looptutor.puzzles.facts import CONTRADICTION, is_mark
from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Band, Example, Position, built_in_rules
from looptutor.rules.wording.sentences import sentence
from looptutor.rules.wording.words import Words, capitalised
from looptutor.solver.checks.soundness import deductions
from looptutor.solver.engine.choosing import Chooser
from looptutor.solver.engine.engine import Engine
from looptutor.solver.engine.examples import example_steps
from looptutor.solver.engine.retrace import retraced, total_strain
from looptutor.solver.proof.prover import Prover

RULES = built_in_rules()
each_genre = pytest.mark.parametrize("genre", GENRES)


def experts(genre):
    return [e.puzzle for e in library() if (e.puzzle.genre, e.band) == (genre, "expert") and e.puzzle.rows <= 8]


@cache
def solved(genre):
    return [explained(puzzle) for puzzle in experts(genre)]


def said(rule_id, example):
    position = Position(example.board, example.known)
    return [capitalised(Words(example.board).fill(found.why)) for found in deductions(RULES[rule_id], position)]


@each_genre
def test_nearly_every_supposition_is_an_option_or_a_cell_and_not_a_bare_edge(genre):
    cases = [(result.board, case) for result in solved(genre) for step in result.steps for case in step.cases]
    bare = [case for board, case in cases if case.name is None and board.is_edge(abs(case.assume[0]))]
    assert len(cases) >= 10
    assert len(bare) <= len(cases) // 10


@each_genre
def test_a_case_fails_or_gives_all_that_its_step_finds(genre):
    split = [step for result in solved(genre) for step in result.steps if len(step.cases) > 1]
    for step in [*split, *example_steps(RULES["every-option"])]:
        for case in step.cases:
            reached = {*case.assume, *(fact for move in case.steps for fact in move.finds)}
            assert CONTRADICTION in reached or reached.issuperset(step.finds)


def test_a_failed_option_of_two_gives_the_whole_of_the_other():
    [step] = example_steps(RULES["long-what-if"])
    assert len(step.finds) == 2
    assert "Suppose the 2 at r6c3 takes its top side." in sentence(Words(RULES["long-what-if"].example.board), step)


def test_the_closing_sentence_tells_failed_cases_from_those_that_agree():
    for rule_id, closing in (
        ("either-way", "Both cases give the same"),
        ("every-option", "The cases that do not fail"),
    ):
        [step] = example_steps(RULES[rule_id])
        assert closing in sentence(Words(RULES[rule_id].example.board), step)


def test_a_pearls_options_are_each_named_with_their_fate():
    assert (
        "Try both ways at the black pearl at r3c4. An arm right would leave no straight way through the "
        "white pearl at r4c5. That leaves only an arm left."
    ) in said("pearl-options", RULES["pearl-options"].example)


def test_options_that_agree_are_all_listed():
    corner = Example("slitherlink", ".   .   .\n      1\n.   .   .\n\n.   .   .")
    [text] = said("clue-options", corner)
    assert all(f"aking its {side} side" in text for side in ("top", "right", "bottom", "left"))


def test_a_pearl_with_no_shape_is_a_contradiction():
    steps = list(Engine(Board(read_puzzle("w--\n---\n---")), RULES).run())
    assert steps[-1].finds == (CONTRADICTION,)


def test_no_fence_circles_a_single_dot():
    board = Board(read_puzzle("---\n---\n---", "slitherlink"))
    dot = board.at(2, 2)
    line, way_on, *crosses = board.around(dot)
    position = Position(board, [line, *(-edge for edge in crosses)])
    assert way_on in {fact for found in deductions(RULES["one-way-on"], position) for fact in found.finds}
    for rule in RULES.direct():
        if rule.family == "Parity" and "slitherlink" in rule.genres:
            assert not list(deductions(rule, position)), rule


def test_hindsight_drops_what_ifs_and_leaves_a_whole_true_proof():
    lighter = 0
    for puzzle in (e.puzzle for e in library() if e.band == "expert" and e.puzzle.rows == 10):
        board = Board(puzzle)
        first = list(Chooser(Engine(board, RULES)).run())
        again = retraced(first, lambda known, board=board: Engine(board, RULES, known))
        if again is None:
            continue
        lighter += 1
        assert total_strain(again) < total_strain(first)
        known = set(Position(board).trail)
        with Prover(board) as prover:
            for step in again:
                assert all(fact in known or Position(board).holds(fact) for fact in step.uses)
                if step.cases:
                    prover.check(step.rule, step)
                known.update(step.finds)
        assert {f for f in known if is_mark(board, f)} >= {f for s in first for f in s.finds if is_mark(board, f)}
        if lighter == 2:
            break
    assert lighter


def test_every_rule_has_a_family_and_a_learner_meets_few_of_them():
    assert all(rule.family for rule in RULES)
    for genre in GENRES:
        rules = [rule for rule in RULES if genre in rule.genres and rule.band < Band.EXTREME]
        assert 2 * len({rule.family for rule in rules}) < len(rules)


def test_a_count_says_why_a_cell_is_needed():
    assert said("wall-rule", RULES["wall-rule"].example)[0].endswith("Without r1c4 or r1c7, too few would fit.")
