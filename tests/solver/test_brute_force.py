"""The search and the verdict against brute force, over every subset of a small board's clues."""

from itertools import combinations, product

import pytest
from brute_force import every_loop

from looptutor.puzzles import Answer, Board, Puzzle, is_solution
from looptutor.puzzles.formats import read_puzzle, to_url
from looptutor.rules import built_in_rules
from looptutor.solver import solve
from looptutor.solver.engine.engine import Engine
from looptutor.solver.engine.search import Backtracker

SOLVABLE = {
    "slitherlink": "3 1 0\n- 2 -\n2 - 3",
    "masyu": "- w - -\nw - - w\n- - - -\n- w w b",
    "yajilin": "- - - - -\n- - - 1s -\n- 1w - - -\n2e - 0n - 2w",
}
CLASHING = {
    "slitherlink": "3 3 -\n0 - 4\n1 2 2",
    "masyu": "b b w -\n- w w -\nw - - -\n- - - b",
    "yajilin": "- - - 1s\n0e - - -\n- - ? -\n2n 1e - 0w",
}


def brute_force(puzzle):
    on_dots = puzzle.genre == "slitherlink"
    cells = product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1))
    shadable = frozenset(cells).difference(puzzle.clues) if puzzle.genre == "yajilin" else frozenset()
    loops = every_loop(puzzle.rows + on_dots, puzzle.cols + on_dots)
    answers = (Answer(loop, shadable.difference(*loop)) for loop in loops)
    return {answer for answer in answers if is_solution(puzzle, answer)}


def backtracked(engine, label):
    list(engine.run())
    for level in engine.levels:  # the engine stops at a closed loop without asking whether it is the answer
        while not engine.broken and (offers := level.offers()):
            engine.take(offers[0])
    answers = []
    if not engine.broken:
        Backtracker(engine, label, 100_000, answers.append).refute(())
    return answers


def statuses_of_all_subsets(full):
    """Check both solvers on each subset of the clues. The verdicts come back with the whole set's last."""
    rules, statuses = built_in_rules(), []
    for size in range(len(full.clues) + 1):
        for clues in combinations(full.clues.items(), size):
            puzzle = Puzzle.from_clues(full.genre, full.rows, full.cols, dict(clues))
            expected, url = brute_force(puzzle), to_url(puzzle)

            answers = backtracked(Engine(Board(puzzle), rules.direct()), rules["search"])
            assert len(answers) == len(expected) and set(answers) == expected, url

            verdict = solve(puzzle)
            assert verdict.status == ("none", "unique", "many")[min(len(expected), 2)], url
            assert len(expected.intersection(verdict.answers)) == min(len(expected), 2), url
            statuses.append(verdict.status)
    return statuses


def test_brute_force_finds_the_known_numbers_of_loops():
    assert [len(every_loop(side, side)) for side in (1, 2, 3, 4)] == [0, 1, 13, 213]


@pytest.mark.parametrize("genre", SOLVABLE)
def test_every_subset_of_a_puzzle_with_one_solution(genre):
    statuses = statuses_of_all_subsets(read_puzzle(SOLVABLE[genre], genre))
    assert (statuses[0], statuses[-1]) == ("many", "unique")


@pytest.mark.parametrize("genre", CLASHING)
def test_every_subset_of_clashing_clues(genre):
    statuses = statuses_of_all_subsets(read_puzzle(CLASHING[genre], genre))
    assert statuses[-1] == "none"
    assert set(statuses) == {"none", "unique", "many"}
