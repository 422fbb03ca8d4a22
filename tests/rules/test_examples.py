"""Every rule fires on its picture, and holds back when a piece that it needs is missing."""

from itertools import product

import pytest

from looptutor.puzzles import Board, Puzzle
from looptutor.puzzles.facts import to_fact, to_mark
from looptutor.rules import Example, Pattern, Position, Registry, built_in_rules
from looptutor.rules.wording.sentences import sentence
from looptutor.rules.wording.words import Words
from looptutor.solver.checks.soundness import Prover, deductions
from looptutor.solver.engine.engine import Engine
from looptutor.solver.engine.examples import example_steps

RULES = [rule for rule in built_in_rules() if rule.kind != "search"]
each_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)


def finds(rule, board, facts):
    if rule.kind == "direct":
        found = deductions(rule, Position(board, facts))
    else:
        engine = Engine(board, Registry([*built_in_rules().direct(), rule]), facts)
        found = [offer.deduction for offer in engine.what_if_offers(rule.band)]
    return {fact for deduction in found for fact in deduction.finds}


def near_misses(example):
    """The example with a fact, a clue or both gone; also with the border further off."""
    puzzle = example.board.puzzle
    for shift in (0, 2):

        def moved(facts, shift=shift):
            marks = (to_mark(example.board, fact) for fact in facts)
            return [mark._replace(spots=tuple((r + shift, c + shift) for r, c in mark.spots)) for mark in marks]

        known = example.known
        fewer_facts = [known, [], *(known[:i] + known[i + 1 :] for i in range(len(known)))]
        variants = [(facts, None) for facts in fewer_facts] + list(product((known, []), puzzle.clues))
        for facts, dropped in variants:
            clues = {(r + shift, c + shift): token for (r, c), token in puzzle.clues.items() if (r, c) != dropped}
            size = puzzle.rows + 2 * shift, puzzle.cols + 2 * shift
            yield Puzzle.from_clues(puzzle.genre, *size, clues), moved(facts), moved(example.found)


@each_rule
def test_fires_on_its_example(rule):
    steps = example_steps(rule)
    assert steps
    assert {fact for step in steps for fact in step.finds} == set(rule.example.found)
    for step in steps:
        text = sentence(Words(rule.example.board), step)
        assert text.endswith(".")
        assert "{" not in text


@each_rule
def test_holds_back_on_a_near_miss(rule):
    misses = 0
    for puzzle, known, found in near_misses(rule.example):
        board = Board(puzzle)
        facts, wanted = ([to_fact(board, mark) for mark in marks] for marks in (known, found))
        with Prover(board) as prover:
            unforced = {fact for fact in wanted if not prover.entails(board.clues, facts, fact)}
        if unforced:
            misses += 1
            assert not unforced & finds(rule, board, facts)
        if misses == (12 if rule.kind == "direct" else 2):
            break
    assert misses


@pytest.mark.parametrize("rule", [rule for rule in RULES if isinstance(rule, Pattern)], ids=lambda rule: rule.id)
def test_each_shape_of_a_pattern_is_proved_in_open_country(rule):
    for shape in rule.shapes:
        example = Example(rule.genres[0], shape.picture, margin=2)
        with Prover(example.board) as prover:
            loop_goes_elsewhere = [example.board.at(0, 1)] if shape.unless_loop_round else []
            uses = example.known + loop_goes_elsewhere
            assert prover.find_loop(facts=uses)
            assert all(prover.entails(example.board.clues, uses, fact) for fact in example.found), shape.picture


@pytest.mark.parametrize("rule", list(built_in_rules()), ids=lambda rule: rule.id)
def test_has_a_lesson(rule):
    assert type(rule).__doc__
    assert rule.summary.endswith(".")
