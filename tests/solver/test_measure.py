import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from looptutor.puzzles import is_solution
from looptutor.puzzles.board import Board
from looptutor.puzzles.formats import to_url
from looptutor.puzzles.marks import beside
from looptutor.puzzles.puzzle import Puzzle
from looptutor.solver.measure import Count, Setting, candidate, count_by_arrows, count_with_loop, measure, summarise
from looptutor.tutor.cli import main
from looptutor.tutor.learn.samples import SAMPLES

BLANK = Puzzle.from_clues("yajilin", 4, 4, {})


def shadings_the_arrows_allow(puzzle):
    """Pairs of the shaded cells and the cells left for the loop."""
    free = set(product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1))) - set(puzzle.clues)
    shadings = [set()]
    for cell in free:
        shadings += [each | {cell} for each in shadings if not any(beside(cell, way) in each for way in "nesw")]
    return [
        (shaded, free - shaded)
        for shaded in shadings
        if all(
            sum(beside(cell, clue[-1], distance) in shaded for distance in range(1, 9)) == int(clue[:-1])
            for cell, clue in puzzle.clues.items()
            if clue != "?"
        )
    ]


def has_loop(cells):
    def closes(path):
        onward = [beside(path[-1], way) for way in "nesw"]
        if len(path) == len(cells):
            return path[0] in onward
        return any(closes([*path, cell]) for cell in onward if cell in cells and cell not in path)

    return len(cells) >= 4 and len(cells) % 2 == 0 and closes([min(cells)])


@pytest.mark.parametrize(("rows", "cols"), [(1, 5), (3, 3), (3, 5), (4, 4), (5, 3)])
def test_both_counts_agree_with_brute_force(rows, cols):
    rng = Random(rows * cols + rows)
    puzzles = [Puzzle.from_clues("yajilin", rows, cols, {})]
    for _ in range(12):
        tokens = ["?", *map("".join, product("0112", "nesw"))]
        clues = {(rng.randint(1, rows), rng.randint(1, cols)): rng.choice(tokens) for _ in range(rng.randint(1, 3))}
        puzzles.append(Puzzle.from_clues("yajilin", rows, cols, clues))
    if rows > 1:
        puzzles += (candidate(Setting(rows, cols, 0.5, 0.7), rng)[0] for _ in range(6))
    for puzzle in puzzles:
        allowed, board = shadings_the_arrows_allow(puzzle), Board(puzzle)
        assert count_by_arrows(board) == Count(len(allowed))
        assert count_with_loop(board, cap=1000) == Count(sum(has_loop(rest) for _, rest in allowed))


@pytest.mark.parametrize(("density", "cover"), list(product((0, 0.5, 1), (0, 0.62, 1))))
def test_a_candidate_has_the_answer_it_was_built_from(density, cover):
    assert is_solution(*candidate(Setting(5, 7, density, cover), Random(1)))


def test_a_count_is_exact_up_to_its_cap_and_no_further():
    board = Board(BLANK)
    total = count_with_loop(board, cap=1000).value
    assert count_with_loop(board, cap=total) == Count(total)
    assert count_with_loop(board, cap=total - 1) == Count(total, exact=False)
    assert not count_by_arrows(board, most_states=3).exact


def test_a_capped_count_never_enters_a_mean():
    setting, whole, capped = Setting(4, 4, 0.5, 0.6), measure(SAMPLES[2], cap=5), measure(BLANK, cap=5)
    too_wide = replace(whole, by_arrows=Count(1, exact=False))
    summary = summarise(setting, [whole, capped, too_wide])
    assert (summary.capped, summary.by_arrows, summary.with_loop) == (2, whole.by_arrows.value, 1)
    assert (summary.arrows_pin, summary.loop_pins) == (0, 2)
    assert summarise(setting, [capped]).cut is None


def test_a_seed_gives_the_same_table_with_any_jobs(capsys):
    command = ["measure", "--size", "4x5", "--count", "4", "--seed", "7"]
    assert main([*command, "--jobs", "1"]) == 0
    table = capsys.readouterr().out
    assert main([*command, "--jobs", "2"]) == 0
    assert capsys.readouterr().out == table
    assert max(map(len, table.splitlines())) <= 80
    assert main([*command, "--format", "json"]) == 0
    records = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(record["density"], record["candidates"]) for record in records] == [(0.5, 4), (0.7, 4)]


def test_the_command_takes_a_yajilin_and_no_other_genre(capsys):
    assert main(["measure", to_url(SAMPLES[2]), "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["with_loop"] == 1
    assert main(["measure", to_url(BLANK), "--cap", "2"]) == 1
    assert "at least 3 (capped)" in capsys.readouterr().out
    assert main(["measure", to_url(SAMPLES[1])]) == 2
    assert "this is a Masyu" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [("--size", "2x90"), ("--density", "nan"), ("--seed", "1", to_url(BLANK))])
def test_a_bad_option_is_named(capsys, arguments):
    assert main(["measure", *arguments]) == 2
    assert arguments[0] in capsys.readouterr().err
