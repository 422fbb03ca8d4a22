from copy import copy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from looptutor.puzzles import Board, is_solution
from looptutor.puzzles.facts import CONTRADICTION, to_answer
from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.puzzle import TURNS
from looptutor.rules import Band, Registry, built_in_rules
from looptutor.rules.core.deduction import load_of
from looptutor.rules.loop.common.suppositions import SHORT
from looptutor.solver import explain, solve
from looptutor.solver.checks import verifier as verified
from looptutor.solver.checks.soundness import Prover
from looptutor.solver.engine.engine import Engine
from looptutor.solver.propagation import site_cache, watchlist
from looptutor.solver.sampling.boards import random_facts, random_puzzle
from looptutor.tutor.story.ideas import ideas

RULES = built_in_rules()
BASIC = Registry(rule for rule in RULES if rule.band == Band.EASY and not rule.is_pattern).without("corner-or-corridor")


def unique_puzzles(genre, count):
    puzzles = (random_puzzle(genre, Random(seed))[0] for seed in range(10**6))
    found = (puzzle for puzzle in puzzles if puzzle.rows * puzzle.cols > 20 and solve(puzzle).status == "unique")
    return [next(found) for _ in range(count)]


def state(position):
    return {name: copy(value) for name, value in vars(position).items() if name != "board"}


@pytest.mark.parametrize("genre", GENRES)
@given(seed=st.integers(0, 10**9))
def test_undoing_a_what_if_restores_the_state_exactly(genre, seed):
    rng = Random(seed)
    puzzle, answer = random_puzzle(genre, rng)
    board = Board(puzzle)
    engine = Engine(board, RULES, random_facts(board, answer, rng))
    before, places = state(engine.position), engine.position.undecided()
    for place in rng.sample(places, min(6, len(places))):
        engine.lookahead.prober(Band.HARD).suppose((rng.choice((place, -place)),), moves=rng.choice((3, 400)))
        assert state(engine.position) == before


def test_the_worked_masyu_needs_only_direct_steps_and_few_paragraphs():
    result = explain(read_puzzle("https://puzz.link/p?mashu/5/5/if06943ai"))
    assert result.finished
    assert {step.rule.kind for step in result.steps} == {"direct"}
    assert len(ideas(result.board, result.steps)) < 25


def test_a_named_pattern_goes_before_the_basic_steps_that_it_abbreviates():
    board = Board(read_puzzle("- - - -\n- 3 0 -\n- - - -\n- - - 1"))
    fired = [step.rule.id for step in Engine(board, RULES.up_to(Band.EASY)).run()]
    assert "three-beside-zero" in fired
    assert "clue-needs-rest" not in fired[: fired.index("three-beside-zero")]


def test_among_equal_steps_the_nearest_comes_next():
    board = Board(read_puzzle("- - - - - - - - -\n- 0 - - 0 - - 0 -\n- - - - - - - - -"))
    columns = [board.spot(step.clues[0])[1] for step in Engine(board, Registry([RULES["zero"]])).run()]
    assert columns in ([2, 5, 8], [8, 5, 2])


@pytest.mark.parametrize("genre", GENRES)
def test_no_easier_step_is_ever_passed_over(genre):
    for puzzle in unique_puzzles(genre, 3):
        board, known = Board(puzzle), []
        for step in Engine(board, RULES).run():
            if not step.rule.makes_notes:
                easier = Registry(r for r in RULES.direct() if (r.band, r.effort) < (step.rule.band, step.rule.effort))
                assert not Engine(board, easier, known).offers()
            known += step.finds


@pytest.mark.parametrize("genre", GENRES)
def test_a_hard_what_if_is_short_and_holds_only_the_steps_it_uses(genre):
    rules, seen = BASIC.plus(RULES["what-if"]), 0
    for puzzle in unique_puzzles(genre, 6):
        for step in Engine(Board(puzzle), rules).run():
            if step.cases:
                seen += 1
                assert step.length <= SHORT.length
                assert load_of(step.cases) <= SHORT.load
                moves = step.cases[0].steps
                used = {CONTRADICTION, *(fact for move in moves for fact in move.uses)}
                assert moves[-1].finds == (CONTRADICTION,)
                assert all(used.intersection(move.finds) for move in moves)
    assert seen


@pytest.mark.parametrize("genre", GENRES)
def test_search_decides_one_mark_proves_it_and_hands_back(genre):
    searches = 0
    for puzzle in unique_puzzles(genre, 6):
        result = explain(puzzle, BASIC.plus(RULES["search"]))
        assert is_solution(puzzle, to_answer(result.board, (fact for step in result.steps for fact in step.finds)))
        with Prover(result.board) as prover:
            for step in (step for step in result.steps if step.rule.kind == "search"):
                searches += 1
                assert len(step.finds) == 1
                assert 0 < step.nodes <= result.grade.search_nodes
                assert result.grade.band == Band.EXTREME
                prover.check(step.rule, step)
    assert searches


def test_a_search_that_takes_from_the_answer_says_so(monkeypatch):
    monkeypatch.setattr(verified, "SEARCH_BUDGET", 0)
    result = explain(unique_puzzles("slitherlink", 1)[0], Registry([RULES["full-point"], RULES["search"]]))
    assert result.finished
    assert "taken from the verified answer" in result.sentence(result.steps[0])


@pytest.mark.parametrize("genre", GENRES)
def test_the_steps_are_the_same_however_the_puzzle_is_turned(genre):
    for puzzle in unique_puzzles(genre, 2):
        runs = {tuple((step.rule.id, step.finds) for step in explain(puzzle.turned(turn)).steps) for turn in TURNS}
        assert len(runs) == 1


@pytest.mark.parametrize("genre", GENRES)
def test_remembering_what_sites_find_changes_no_step(genre, monkeypatch):
    puzzles = unique_puzzles(genre, 8)
    remembered = [explain(puzzle).steps for puzzle in puzzles]
    monkeypatch.setattr(watchlist, "_quiet_states", {})
    monkeypatch.setattr(watchlist, "_QUIET_LIMIT", 0)
    monkeypatch.setattr(site_cache, "_MOST_STATES", 0)
    assert [explain(puzzle).steps for puzzle in puzzles] == remembered
