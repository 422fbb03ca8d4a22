"""What the verdict says beyond its status, and on boards that leave little room."""

import pytest

from looptutor.puzzles import Puzzle, is_solution
from looptutor.puzzles.formats import read_puzzle
from looptutor.solver import solve


def keeping(puzzle, cells):
    """Only these clues count. A Yajilin clue that is dropped still blocks its cell."""
    blocked = dict.fromkeys(puzzle.clues, "?") if puzzle.genre == "yajilin" else {}
    clues = blocked | {cell: puzzle.clues[cell] for cell in cells}
    return Puzzle.from_clues(puzzle.genre, puzzle.rows, puzzle.cols, clues)


@pytest.mark.parametrize(
    ("grid", "size"),
    [
        ("30---\n-----\n--2--\n-----\n-1--2", 2),
        ("4----\n-----\n--1--\n-----\n----3", 2),
        ("w----\n-----\n--w--\n-----\n----b", 1),
        ("- - - -\n- 0n - -\n- - - -\n3e - - -", 1),
    ],
)
def test_the_clash_has_no_solution_and_no_spare_clue(grid, size):
    puzzle = read_puzzle(grid)
    verdict = solve(puzzle)
    assert (verdict.status, verdict.answers, len(verdict.clash)) == ("none", (), size)
    assert solve(keeping(puzzle, verdict.clash)).status == "none"
    for spare in verdict.clash:
        assert solve(keeping(puzzle, set(verdict.clash) - {spare})).answers


def test_many_shows_where_two_answers_differ():
    puzzle = read_puzzle("3--\n---\n---")
    verdict = solve(puzzle)
    assert verdict.status == "many"
    assert all(is_solution(puzzle, answer) for answer in verdict.answers)
    first, second = (set(answer.marks()) for answer in verdict.answers)
    only_first, only_second = verdict.differences
    assert only_first and only_second
    assert first - set(only_first) == second - set(only_second) == first & second


def test_a_unique_answer_has_no_differences_or_clash():
    verdict = solve(read_puzzle("33"))
    assert (verdict.status, verdict.differences, verdict.clash) == ("unique", ([], []), ())


def test_a_spent_budget_is_unknown_and_never_unique():
    assert solve(read_puzzle("33"), budget=0).status == "unknown"
    open_board = read_puzzle("3---3\n-----\n--3--\n-----\n3---3")
    assert {solve(open_board, budget).status for budget in (0, 1, 150, 400, 100_000)} == {"unknown", "many"}


@pytest.mark.parametrize(
    ("genre", "grid", "status"),
    [
        ("slitherlink", "-", "unique"),
        ("slitherlink", "4", "unique"),
        ("slitherlink", "3", "none"),
        ("slitherlink", "4-4", "none"),
        ("slitherlink", "3223", "unique"),
        ("slitherlink", "----", "many"),
        ("slitherlink", "22\n22", "unique"),
        ("slitherlink", "000\n000\n000", "none"),
        ("slitherlink", "---\n-4-\n---", "unique"),
        ("masyu", "-", "none"),
        ("masyu", "-w--", "none"),
        ("masyu", "--\n--", "unique"),
        ("masyu", "b-\n--", "none"),
        ("yajilin", "-", "none"),
        ("yajilin", "-\n-\n-", "none"),
        ("yajilin", "--\n--", "unique"),
        ("yajilin", "??\n??", "none"),
        ("yajilin", "-?\n?-", "none"),
    ],
)
def test_tiny_and_degenerate_boards(genre, grid, status):
    puzzle = read_puzzle(grid, genre)
    verdict = solve(puzzle)
    assert verdict.status == status
    assert all(is_solution(puzzle, answer) for answer in verdict.answers)


def test_no_clue_is_blamed_when_the_board_has_no_loop_anyway():
    assert solve(read_puzzle("-w--")).clash == ()
