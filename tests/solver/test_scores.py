"""Each term of the score, as docs/grading.md gives it, and the scores of some of our own puzzles."""

from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

import pytest

from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres.genre import Weights
from looptutor.puzzles.library import library
from looptutor.rules import Band, Rule, built_in_rules, say
from looptutor.rules.core.deduction import Case, Step
from looptutor.solver import grade
from looptutor.solver.grading import effort, exact_level, score, whole_level

# A change to a technique may move these. Then check benchmarks/fitting.py, and pin the new ones.
PINNED = {
    "slither/6/6/b1235c22d2c7cgbg8bg": (Band.EASY, 14.6),
    "slither/6/6/2cg812567d87cg2bdhd": (Band.MEDIUM, 30.9),
    "slither/6/6/378d3c35cg2dh1788cg": (Band.HARD, 27.9),
    "slither/6/6/m8207716312bi122dd": (Band.EXPERT, 153.5),
    "mashu/6/6/400a3193c300": (Band.EASY, 13.8),
    "mashu/6/6/403003410400": (Band.MEDIUM, 20.0),
    "mashu/6/6/i063030a1903": (Band.HARD, 32.4),
    "mashu/6/6/i01a00336a00": (Band.EXPERT, 37.6),
    "yajilin/6/6/42h30n1111c3142e": (Band.EASY, 13.2),
    "yajilin/6/6/f40g20n31c1210a": (Band.MEDIUM, 31.7),
    "yajilin/6/6/40h41j4020c40j": (Band.HARD, 42.1),
    "yajilin/6/6/h10b3041s301030a": (Band.EXPERT, 45.8),
}


def step(finds=(1,), uses=(), **attributes):
    rule = type("Made", (Rule,), {"band": Band.EASY, **attributes})()
    return Step(rule, finds, say(""), uses=uses)


@pytest.mark.parametrize("link", PINNED)
def test_a_puzzle_keeps_its_band_and_score(link):
    found = grade(read_puzzle(link))
    assert (found.band, found.score) == PINNED[link]


def test_among_bundled_puzzles_of_a_size_a_harder_band_usually_scores_more():
    small = [each for each in library() if (each.puzzle.rows, each.puzzle.cols) == (7, 7)]
    for _, of_genre in groupby(small, lambda each: each.puzzle.genre):
        bands = groupby(of_genre, lambda each: each.band)
        medians = [median(grade(each.puzzle).score for each in of_band) for _, of_band in bands]
        assert len(medians) == 4 and all(easier < harder for easier, harder in pairwise(medians))


@pytest.mark.parametrize("link", PINNED)
def test_the_level_is_the_exact_one_rounded(link):
    puzzle = read_puzzle(link)
    found = grade(puzzle)
    assert abs(found.level - max(1, exact_level(puzzle.genre, found.score, 36))) <= 0.5


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "yajilin"])
def test_the_level_rises_with_the_score_from_1_to_10(genre):
    levels = [whole_level(exact_level(genre, points, 100)) for points in range(0, 20_000, 3)]
    assert levels == sorted(levels) and set(levels) == set(range(1, 11))


def test_search_scores_more_than_the_what_ifs_that_it_stands_in_for():
    puzzle, rules = read_puzzle("mashu/6/6/i01a00336a00"), built_in_rules()
    searched = grade(puzzle, rules=rules.without(*(rule.id for rule in rules if rule.kind == "what-if")))
    assert searched.band == Band.EXTREME and searched.score > grade(puzzle).score


def test_a_step_weighs_by_its_effort():
    assert [effort(step(effort=each)) for each in (0, 1, 2, 3, 9)] == [0, 2, 2, 6, 12]
    assert effort(step(effort=2), Weights(easy=1)) == 1
    assert effort(step(effort=9, makes_notes=True)) == 1.5


def test_an_early_closing_counts_a_fifth_whatever_its_heading():
    assert effort(step(effort=7, closes_early=True)) == 2
    assert effort(step(effort=7, family="Early closing")) == 10


def test_a_what_if_adds_half_its_marks_and_a_search_a_tenth_of_its_nodes():
    what_if = replace(step(effort=10), cases=(Case((1,), (step((2, 3), uses=(1,)), step((4,), uses=(3,)))),))
    assert effort(what_if) == 13 + 2
    assert effort(replace(what_if, nodes=30)) == 13 + 2 + 3


def test_a_step_among_many_counts_for_less():
    common = replace(step(effort=5), choices=256)
    assert (effort(common), effort(common, Weights(scarcity=3))) == (2, 1)


def test_the_sum_follows_the_first_stall_the_density_and_the_variety():
    puzzle = read_puzzle("3 - - - -\n- - - - -", "slitherlink")
    steps = [step(effort=0), step(effort=1), step(effort=5, band=Band.MEDIUM), step(effort=1)]
    assert score(puzzle, steps, Weights()) == 12
    assert score(puzzle, steps, Weights(early_stall=0.5)) == 9
    assert score(puzzle, steps, Weights(density=True)) == 6
    assert score(puzzle, steps, Weights(variety=True)) == 6
