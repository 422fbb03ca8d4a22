import json
from collections import Counter
from contextlib import closing
from itertools import product
from random import Random

import pytest

from looptutor.puzzles import Board, PuzzleError
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Band, built_in_rules
from looptutor.solver import GenerationError, calls, explain, grade, solve
from looptutor.solver.engine.engine import Engine
from looptutor.solver.generator import setter, uniqueness
from looptutor.solver.generator.budgeted_solver import BudgetedSolver
from looptutor.solver.generator.concealing import concealed
from looptutor.solver.generator.estimate import estimate
from looptutor.solver.generator.genres import MAKERS
from looptutor.solver.generator.planting import planting, setting_for
from looptutor.solver.generator.request import Request
from looptutor.solver.generator.scaffold import news_at_stall, scaffolded
from looptutor.solver.generator.setter import generate
from looptutor.solver.generator.sparse import settled
from looptutor.solver.generator.target import target_of
from looptutor.solver.generator.uniqueness import Proof, Uniqueness
from looptutor.solver.sampling.loops import Polygon
from looptutor.tutor.cli import main

RULES = built_in_rules()


@pytest.mark.parametrize("band", list(Band)[:-1], ids=str)
@pytest.mark.parametrize("genre", GENRES)
def test_one_solution_and_the_lowest_band_that_finishes_it(genre, band):
    puzzle = generate(Request(genre, 7, 8, band), seed=3).puzzle
    assert (puzzle.rows, puzzle.cols, solve(puzzle).status) == (7, 8, "unique")
    assert explain(puzzle).grade.band == band
    assert band == Band.EASY or not explain(puzzle, RULES.up_to(Band(band - 1))).finished


@pytest.mark.parametrize("symmetry", ["rotational", "mirror"])
@pytest.mark.parametrize("genre", GENRES)
def test_symmetry_holds_for_the_places_of_the_clues(genre, symmetry):
    cells = generate(Request(genre, 7, 7, Band.MEDIUM, symmetry), seed=1).puzzle.clues.keys()
    assert {(8 - r if symmetry == "rotational" else r, 8 - c) for r, c in cells} == cells


@pytest.mark.parametrize("genre", GENRES)
def test_a_shaken_draft_is_another_puzzle_with_a_solution(genre):
    draft = MAKERS[genre].draft(Request(genre, 8, 8, Band.EASY), Random(1))
    shaken = [twin for spot in ((2, 2), (4, 5), (7, 3)) if (twin := draft.shaken(spot))]
    assert any(twin.clues != draft.clues for twin in shaken)
    assert all(solve(twin.puzzle).answers for twin in shaken)


def test_the_clue_share_is_met_or_the_shortfall_is_told(capsys):
    assert generate(Request("slitherlink", 6, 6, Band.EASY, "none", clue_share=0.75), seed=1).clue_share == 0.75
    assert main(["generate", "slitherlink", "--size", "5x5", "--clue-share", "0.05", "--seed", "1"]) == 0
    assert "not 5%" in capsys.readouterr().err


@pytest.mark.parametrize(("genre", "rule"), [("masyu", "white-nearby-turn"), ("yajilin", "would-branch")])
def test_a_needed_technique_cannot_be_done_without(genre, rule):
    band = RULES[rule].band
    made = generate(Request(genre, 7, 7, band, needs=rule), seed=1)
    assert rule in made.explanation.grade.rules
    assert not explain(made.puzzle, RULES.up_to(band).without(rule)).finished


def test_a_needed_shortcut_is_used():
    made = generate(Request("slitherlink", 6, 6, Band.EASY, needs="three-beside-zero"), seed=1)
    assert "three-beside-zero" in made.explanation.grade.rules


def test_a_spent_budget_is_an_error_with_a_suggestion(monkeypatch):
    monkeypatch.setattr(setter, "BudgetedSolver", lambda budget, on_work: BudgetedSolver(5_000))
    with pytest.raises(GenerationError, match=r"no expert 4x4 Masyu.*a larger --size"):
        generate(Request("masyu", 4, 4, Band.EXPERT), seed=1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rows": 3}, "4 to 30"),
        ({"band": Band.EXTREME}, "try expert"),
        ({"level": 11}, "from 1 to 10"),
        ({"level": range(3, 3)}, "from 1 to 10"),
        ({"level": 9, "any_band": True}, "level 9 is out of reach: the 6x6 Masyu .* level 1 to .*a larger --size"),
        ({"clue_share": 50}, "0 to 1"),
        ({"needs": "zero"}, "not a Masyu technique"),
        ({"needs": "two-doors"}, "hard technique"),
    ],
)
def test_an_impossible_request_is_refused(changes, message):
    with pytest.raises(PuzzleError, match=message):
        generate(Request(**{"genre": "masyu", "rows": 6, "cols": 6, "band": Band.EASY} | changes), seed=1)


def test_a_seed_gives_the_same_different_puzzles_with_any_jobs(capsys):
    call = ["generate", "masyu", "--size", "5x6", "--difficulty", "easy", "--count", "4", "--format", "json"]
    assert main([*call, "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assert main([*call, "--jobs", "2", "--seed", err.removeprefix("seed ").strip()]) == 0
    assert capsys.readouterr().out == out
    assert len({json.loads(line)["url"] for line in out.splitlines()}) == 4


def test_the_library_has_twenty_of_each_kind_in_the_right_band():
    counts = Counter((entry.puzzle.genre, entry.band) for entry in library())
    assert (len(counts), min(counts.values())) == (12, 20)
    assert {entry.puzzle.rows for entry in library()} >= {6, 15}
    for entry in library():
        if entry.puzzle.rows < 8:
            assert str(explain(entry.puzzle).grade.band) == entry.band


def test_a_band_beyond_the_rules_in_use_is_refused_by_name():
    with pytest.raises(PuzzleError, match=r"none of the techniques in use is hard.*ask for easy"):
        target_of(Request("masyu", 6, 6, Band.HARD), RULES.up_to(Band.EASY))


def test_slitherlink_clues_do_not_crowd_the_border():
    puzzles = [generate(Request("slitherlink", 8, 8, Band.MEDIUM), 1, number).puzzle for number in range(1, 5)]
    clues = [item for puzzle in puzzles for item in puzzle.clues.items()]
    assert sum(not {1, 8}.isdisjoint(cell) for cell, _ in clues) < 0.58 * 4 * 28
    assert sum(token == "0" for _, token in clues) > 0.05 * len(clues)


@pytest.mark.parametrize("rule", ["black-facing-whites", "between-blacks"])
def test_a_rare_pattern_is_planted(rule):
    made = generate(Request("masyu", 8, 8, Band.MEDIUM, needs=rule), seed=5)
    assert rule in made.explanation.grade.rules


def test_the_border_may_stand_for_a_planted_cross():
    request, rng = Request("slitherlink", 8, 8, Band.MEDIUM), Random(1)
    settings = [setting_for(RULES["wall-ones-beside-three"], request, rng) for _ in range(20)]
    assert {len(setting.known) for setting in settings} == {0, 1}


def test_a_scaffold_leads_to_the_pattern_and_later_clues_do_not_give_it_away():
    rule, rng, solver = RULES["line-into-three"], Random(1), BudgetedSolver(10**6)
    request, rivals = Request("slitherlink", 6, 6, Band.MEDIUM, needs=rule.id), RULES.up_to(Band.EASY)
    setting = scaffolded(setting_for(rule, request, rng, rivals), rule, rivals, "0123", solver, rng)
    assert news_at_stall(rule, Engine(setting.board, rivals))
    drafts = (MAKERS["slitherlink"].draft(request, rng, planting(setting, rng)) for _ in range(20))
    draft = next(filter(None, (concealed(each, rivals, solver) for each in drafts if each)))
    assert draft.clues.keys() > setting.board.puzzle.clues.keys()
    assert news_at_stall(rule, Engine(Board(draft.puzzle), rivals))


def test_a_real_solve_must_stall_without_the_needed_technique(monkeypatch):
    request = Request("slitherlink", 5, 5, Band.EASY, needs="adjacent-threes")
    target = target_of(request, RULES)
    puzzles = (generate(Request("slitherlink", 5, 5, Band.EASY), seed).explanation for seed in range(50))
    bypassed = next(
        e.puzzle for e in puzzles if request.needs in e.grade.rules and explain(e.puzzle, target.too_few).finished
    )
    needy = generate(request, seed=1).puzzle
    offered = iter([bypassed, needy])
    monkeypatch.setattr(setter.Setter, "candidate", lambda *_: next(offered))
    assert generate(request, seed=1).puzzle == needy


def test_a_pattern_that_the_border_always_gives_away_is_refused():
    with pytest.raises(PuzzleError, match="no 6x6 Masyu can need"):
        target_of(Request("masyu", 6, 6, Band.MEDIUM, needs="black-facing-whites"), RULES)


def test_every_pattern_has_room_on_an_8x8_board():
    for rule in RULES:
        if rule.is_pattern:
            target_of(Request(rule.genres[0], 8, 8, rule.band, needs=rule.id), RULES)


def test_a_corridor_is_a_tile_between_two_parallel_lines():
    polygon = Polygon(3, 3, Random(1))
    polygon.become({(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 3)})
    corridors = [tile for tile in product(range(5), repeat=2) if polygon.is_corridor(tile)]
    assert corridors == [(1, 2), (2, 1), (2, 3), (3, 2)]


def test_a_yajilin_has_about_as_few_clues_as_a_published_one():
    shares = [generate(Request("yajilin", 8, 8, Band.MEDIUM), 1, number).clue_share for number in range(1, 4)]
    assert sum(shares) / 3 < 0.15


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_small_medium_masyu_takes_a_small_share_of_the_budget(seed):
    spent = []
    generate(Request("masyu", 5, 5, Band.MEDIUM), seed, on_work=spent.append)
    assert max(spent) < 0.1


@pytest.mark.parametrize(("genre", "level"), [("slitherlink", 2), ("slitherlink", 4), ("masyu", 3), ("yajilin", 2)])
def test_a_level_is_met_in_whatever_band_suits_it(genre, level):
    assert grade(calls.generate(genre, 7, level=level, seed=1)).level == level


def test_a_range_of_levels_may_go_with_a_band():
    made = grade(calls.generate("masyu", 8, "easy", level=range(2, 9), seed=1))
    assert made.band == Band.EASY and made.level in range(2, 9)


@pytest.mark.parametrize("genre", GENRES)
def test_an_easy_puzzle_scores_about_as_a_published_one(genre):
    scores = sorted(generate(Request(genre, 10, 10, Band.EASY), 1, n).explanation.grade.score for n in (1, 2, 3))
    assert 0.75 < scores[1] / MAKERS[genre].draft.scores[Band.EASY].usual < 1.3


def test_most_hard_puzzles_have_more_than_one_hard_moment():
    solves = [generate(Request("masyu", 8, 8, Band.HARD), 1, number).explanation for number in range(1, 7)]
    hard = [sum(step.rule.band == Band.HARD and not step.rule.makes_notes for step in each.steps) for each in solves]
    assert sum(count > 1 for count in hard) > 3


def unique_draft(genre):
    rng, solver = Random(1), BudgetedSolver(10**6)
    with closing(Uniqueness(solver)) as sat:
        drafts = (MAKERS[genre].draft(Request(genre, 7, 7, Band.MEDIUM), rng) for _ in range(20))
        drafts = (each if each.clues_are_free else settled(each, 0.3, sat, solver) for each in drafts)
        return next(each for each in drafts if each and sat.holds(each))


@pytest.mark.parametrize("genre", GENRES)
def test_a_kept_sat_problem_agrees_with_the_verdict(genre):
    draft, statuses = unique_draft(genre), set()
    with closing(Uniqueness(BudgetedSolver(10**6))) as sat:
        for orbit in [(), *draft.crowded_first()]:
            draft = draft.without([orbit]) or draft
            found, verdict = sat.decided(draft), solve(draft.puzzle)
            statuses.add(verdict.status)
            assert isinstance(found, Proof) == (verdict.status == "unique")
            assert isinstance(found, Proof) or found.lines != draft.answer.lines
    assert statuses == {"unique", "many"}


def test_a_spent_sat_budget_proves_nothing(monkeypatch):
    draft = unique_draft("slitherlink")
    with closing(Uniqueness(BudgetedSolver(10**6))) as sat:
        assert sat.holds(draft)
        monkeypatch.setattr(uniqueness, "SAT_BUDGET", 0)
        assert sat.decided(draft) is None


@pytest.mark.parametrize("genre", ["slitherlink", "masyu"])
def test_below_the_hard_band_an_estimate_is_the_grade(genre):
    draft = unique_draft(genre)
    rough = estimate(draft, RULES.up_to(Band.MEDIUM), 1000, BudgetedSolver(10**6))
    real = grade(draft.puzzle)
    assert (rough.band, rough.score) == (real.band, real.score)


def test_slitherlink_is_symmetric_unless_told_otherwise():
    for symmetry in (None, "none"):
        cells = calls.generate("slitherlink", 6, seed=1, symmetry=symmetry).clues.keys()
        assert ({(7 - r, 7 - c) for r, c in cells} == cells) == (symmetry is None)


@pytest.mark.parametrize(("genre", "clues"), [("slitherlink", "1,3"), ("masyu", "w"), ("yajilin", [1, 2])])
def test_the_clues_keep_to_the_values_given(genre, clues):
    puzzle = calls.generate(genre, 6, "easy", clues=clues, seed=1)
    assert {token[0] for token in puzzle.clues.values()} - {"?"} <= set(map(str, clues))


@pytest.mark.parametrize(
    "options", ["--level 0", "--level x", "--level 3..", "--level 10", "--clues 1,3", "--clues w,"]
)
def test_a_bad_level_or_value_is_refused_at_once(run, options):
    status, out, message = run("generate", "masyu,yajilin", "--size", 6, *options.split())
    assert (status, out, message.count("\n")) == (2, "", 1)
