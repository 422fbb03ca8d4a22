"""The uniqueness arguments: each fires, holds back on a near miss, and is true wherever there is one solution."""

from collections import Counter
from random import Random

import pytest

from looptutor.puzzles import Board, Puzzle
from looptutor.puzzles.facts import Truth
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Example, Position, built_in_rules
from looptutor.rules.wording.sentences import sentence
from looptutor.rules.wording.words import Words
from looptutor.solver import solve
from looptutor.solver.checks.soundness import check_against, deductions, random_proper_puzzle
from looptutor.solver.engine.examples import example_steps
from looptutor.solver.proof.verdict import verdict_of
from looptutor.solver.sampling.boards import random_puzzle

ALL = built_in_rules().assuming_unique()
RULES = [rule for rule in ALL if rule.assumes_unique]

CORNER_TWO = """
    .===.   .   .
    ! 2 * A
    . * .===.   .
        ! B
    .   .   .   .
"""
FLIP = """
    .   .   .   .   .
        x A
    . x . x .   .   .
        x B * C
    .   .---.   .   .

    .   .   .   .   .
"""
MASYU_FLIP = """
    .   .   B   .   .   .
        x
    . x . x .   A   .   .
        x   *
    .   .---.   .   .   .

    .   .   .   .   .   .
"""
BUMP = """
    .   .   .   .
          A
    .   .---.   .
        |   *
    .   .   .   .
              B
    .   .   .   .
"""
TWIN_BEND = """
    .   .   .   .   .
        x   x
    . x . x . x .   .
        x C x   |
    .   . * .---.   .
                  B
    .   .   .   .   .
"""
YAJILIN_TWINS = """
    .   .   .   .   .

    .   o---o   o   .
        x   |   |
    .   . * o   o   .

    .   .   .   .   .
"""
UNSEEN_CORNER = """
    .   B   .   .   .

    .   +   ?   A   .

    .   .   .   .   .

    .   .   .   .   .
"""
UNSEEN_SWAP = """
    .   .   .   .   .   .

    .   .   B   .   .   .

    .   ?   o---o   .   .
            |
    .   .   o   +   ?   A

    .   .   .   .   .   .
"""


def filled(picture, **clues):
    """With clues in place of the letters. A letter that gets none is an empty cell."""
    for letter, clue in clues.items():
        picture = picture.replace("\n", " \n").replace(letter.ljust(len(clue)), clue)
    return picture


def fires(rule_id, genre, picture):
    example = Example(genre, picture)
    found = deductions(ALL[rule_id], Position(example.board, example.known))
    return {fact for deduction in found for fact in deduction.finds}.issuperset(example.found)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_fires_on_its_example_and_names_the_second_solution(rule):
    [step] = example_steps(rule)
    assert set(step.finds) == set(rule.example.found)
    assert "a second solution" in sentence(Words(rule.example.board), step)
    assert rule.summary.endswith(".")
    assert rule.builds_on
    assert all(earlier in ALL for earlier in rule.builds_on)
    assert rule.id not in built_in_rules()


@pytest.mark.parametrize(
    ("rule_id", "genre", "hit", "miss"),
    [
        ("free-corner-two", "slitherlink", filled(CORNER_TWO, A="?", B="3"), filled(CORNER_TWO, A="1")),
        ("free-flip", "slitherlink", filled(FLIP, B="2", C="?"), filled(FLIP, C="2")),
        ("free-flip", "slitherlink", FLIP, FLIP.replace("x A", "  A").replace(". x . x", ".   . x")),
        ("free-flip", "masyu", MASYU_FLIP, filled(MASYU_FLIP, A="w")),
        ("free-flip", "masyu", MASYU_FLIP.replace("  A", "x w"), filled(MASYU_FLIP, A="w")),
        ("free-flip", "masyu", filled(MASYU_FLIP, A="b"), filled(MASYU_FLIP, B="b")),
        ("free-bump", "slitherlink", filled(BUMP, A="?", B="1"), filled(BUMP, A="1", B="1")),
        pytest.param("free-bump", "slitherlink", filled(BUMP, B="1"), BUMP, id="the bump may close into the answer"),
        ("twin-routes", "slitherlink", filled(TWIN_BEND, B="1"), filled(TWIN_BEND, C="1")),
        ("twin-routes", "masyu", TWIN_BEND, TWIN_BEND.replace("x .   .", "x .   b")),
        ("twin-routes", "yajilin", YAJILIN_TWINS, YAJILIN_TWINS.replace("|   |", "|")),
        ("unseen-corner", "yajilin", filled(UNSEEN_CORNER, A="0>"), filled(UNSEEN_CORNER, A="1<")),
        ("unseen-corner", "yajilin", UNSEEN_CORNER, filled(UNSEEN_CORNER, B="?")),
        ("unseen-swap", "yajilin", filled(UNSEEN_SWAP, A="0^", B="?"), filled(UNSEEN_SWAP, A="1<", B="?")),
        ("unseen-swap", "yajilin", filled(UNSEEN_SWAP, B="o"), UNSEEN_SWAP),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_holds_back_on_a_near_miss(rule_id, genre, hit, miss):
    assert fires(rule_id, genre, hit)
    assert not fires(rule_id, genre, miss)


def thinned(truth, rng):
    """With every clue gone that can go. Only then are there areas that no clue sees."""
    puzzle, board = truth.board.puzzle, truth.board
    for cell in rng.sample(sorted(puzzle.clues), len(puzzle.clues)):
        clues = {other: clue for other, clue in puzzle.clues.items() if other != cell}
        if board.blocked:
            clues[cell] = "?"
        fewer = Puzzle.from_clues(puzzle.genre, puzzle.rows, puzzle.cols, clues)
        if solve(fewer).status == "unique":
            puzzle = fewer
    return Truth(Board(puzzle), solve(puzzle).answers[0])


def some_marks(truth, share, rng):
    return [place if place in truth else -place for place in truth.board.markable if rng.random() < share]


@pytest.mark.parametrize("genre", GENRES)
def test_all_that_is_found_is_true_of_the_only_solution(genre):
    rng, fired = Random(1), Counter()
    boards = [Board(b.puzzle) for b in library() if b.puzzle.genre == genre and b.puzzle.rows <= 8][::8]
    truths = [Truth(board, verdict_of(board).answers[0]) for board in boards]
    truths += [thinned(random_proper_puzzle(genre, rng), rng) for _ in range(20)]
    rules = [rule for rule in RULES if genre in rule.genres]
    for truth in truths:
        for share in (0.4, 0.6, 0.8):
            marks = some_marks(truth, share, rng)
            fired.update({rule.id: check_against(rule, truth, marks) for rule in rules})
    assert [rule.id for rule in rules if not fired[rule.id]] == []


@pytest.mark.parametrize("genre", GENRES)
def test_a_solution_that_is_ruled_out_has_a_twin_close_by(genre):
    """On a board with many solutions, this tests the argument itself: the second solution must be there."""
    rng, twins = Random(2), 0
    for _ in range(25):
        board = Board(random_puzzle(genre, rng)[0])
        for answer in verdict_of(board).answers:
            truth = Truth(board, answer)
            position = Position(board, some_marks(truth, 0.7, rng))
            found = [each for rule in RULES if genre in rule.genres for each in deductions(rule, position)]
            for fact in {fact for each in found for fact in each.finds if fact not in truth}:
                far = [mark for mark in some_marks(truth, 1, rng) if board.distance(abs(mark), abs(fact)) > 8]
                assert verdict_of(board, marks=far).status == "many"
                twins += 1
    assert twins
