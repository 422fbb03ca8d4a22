"""Geradeweg lists each clue's options. From those alone it is solved, explained and played."""

from random import Random

import pytest
from brute_force import every_loop
from geradeweg import Geradeweg

from looptutor.puzzles import Answer, Board, is_solution
from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.genres.genre import ClueState
from looptutor.rules import Position, built_in_rules
from looptutor.rules.plugins.loading import RuleChoice
from looptutor.solver import check, check_soundness, explain, solve
from looptutor.solver.proof.prover import Prover
from looptutor.solver.sampling.boards import random_puzzle
from looptutor.tutor.export.saving import export

# No clue can be taken from any of these.
GRIDS = [
    "-2---2-/-------/3--21--/--1----/-----2-/1--3-2-/----1--/-1-----",
    "--3-----/----1---/--2---3-/3----4--/-1---1--/--1---2-/---1-3--/-----4--",
    "-1----1-/--1-----/-----3-1/---11---/----1-2-/--12----/--------",
    "---3-1--/--------/-1-----2/-----4--/4--33-1-/--------/-2-3---1/--------",
    "-----1-/-24---2/-------/---21--/-2---1-/1------/---1---",
    "-------/2------/--2-13-/----2--/-------/1-22---/-1---1-",
    "-------/-4-----/------1/----12-/-12----/----2--/3-221--/-------",
    "--1----/----2--/4-----1/-2-1-1-/-----2-/---1---/----123/-------",
    "-------/---1---/--1--3-/----4--/32-2---/-------/---3---/-----4-",
    "--------/--------/--13-2-2/3----3--/--1---2-/1-------/---1----",
]


@pytest.fixture(autouse=True)
def genre(monkeypatch):
    monkeypatch.setitem(GENRES, "geradeweg", Geradeweg())


def puzzle_of(grid):
    return read_puzzle(grid.replace("/", "\n"), "geradeweg")


@pytest.mark.parametrize("grid", GRIDS)
def test_it_is_explained_in_proved_steps_with_no_search(grid):
    explanation = explain(puzzle_of(grid))
    assert explanation.solved and not explanation.warnings and "search" not in explanation.grade.rules
    with Prover(explanation.board) as prover:
        for step in explanation.steps:
            prover.check(step.rule, step)


def test_it_is_the_shared_rule_that_spares_the_search():
    assert "search" in explain(puzzle_of(GRIDS[4]), rules=built_in_rules().without("ways-left")).grade.rules


def test_the_shared_rule_is_sound():
    assert check_soundness(built_in_rules()["ways-left"]) > 100


def test_the_shared_rule_serves_only_a_genre_with_no_techniques_of_its_own(monkeypatch):
    assert built_in_rules()["ways-left"].genres == ("geradeweg",) and "ways-left" in RuleChoice().load().rules
    monkeypatch.delitem(GENRES, "geradeweg")
    assert "ways-left" not in built_in_rules() and "ways-left" not in RuleChoice().load().rules


def test_the_verdict_from_the_options_agrees_with_the_answer_check():
    rng, statuses = Random(0), set()
    for _ in range(60):
        puzzle, _ = random_puzzle("geradeweg", rng, (3, 4))
        count = sum(is_solution(puzzle, Answer(loop)) for loop in every_loop(puzzle.rows, puzzle.cols))
        statuses.add(status := solve(puzzle).status)
        assert status == ("none", "unique", "many")[min(count, 2)]
    assert len(statuses) == 3


def test_a_clue_is_met_or_broken_by_its_options():
    board = Board(puzzle_of("1--/---/---"))
    [clue], right, down = board.clues, board.right, board.down

    def state(*marks):
        return board.genre.clue_state(board, clue, set(marks), Position(board, marks).degree)

    assert state() == state(clue + right) == ClueState.OPEN
    assert state(clue + right, clue + down) == ClueState.MET
    assert state(clue + 3 * right) == state(-(clue + down)) == ClueState.BROKEN


def test_a_draft_is_told_which_clue_would_finish_it():
    draft = puzzle_of(GRIDS[4].replace("1", "-", 1))
    fixes = check(draft).fixes
    assert ((1, 6), "1") in [(fix.cell, fix.clue) for fix in fixes]
    assert all(solve(draft.with_clues({fix.cell: fix.clue})).status == "unique" for fix in fixes)


def test_it_is_written_as_a_worked_example(tmp_path):
    export(explain(puzzle_of(GRIDS[2])), path := tmp_path / "example.txt")
    assert "Both ways that are left to meet the 1 agree." in " ".join(path.read_text("utf-8").split())
