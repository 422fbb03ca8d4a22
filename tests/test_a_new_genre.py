"""Simple Loop works everywhere with nothing but its own file."""

import json
import re

import pytest
from driving import drive, scene
from learning import playing
from simple_loop import SimpleLoop

from looptutor.puzzles import is_solution
from looptutor.puzzles.formats import read_entries, read_puzzle, to_pzprv3, to_url
from looptutor.puzzles.genres import GENRES
from looptutor.rules import built_in_rules
from looptutor.solver import check_soundness, explain, solve
from looptutor.solver.proof.prover import Prover
from looptutor.tutor.draw.graphics import Box
from looptutor.tutor.draw.scene import answer_scene
from looptutor.tutor.draw.signs import WALL
from looptutor.tutor.draw.terminal import board_text
from looptutor.tutor.draw.vector import draw
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store

GRID = "Simple Loop\n------\n------\n--x--x\n---x--\n------\n------\n---x--"


@pytest.fixture(autouse=True)
def puzzle(monkeypatch):
    monkeypatch.setitem(GENRES, "simpleloop", SimpleLoop())
    return read_puzzle(GRID)


def test_it_is_read_from_a_grid_and_written_in_every_open_format(puzzle):
    assert (puzzle.genre, list(puzzle.clues)) == ("simpleloop", [(3, 3), (3, 6), (4, 4), (7, 4)])
    marks = solve(puzzle).answers[0].marks()
    [entry] = read_entries(to_pzprv3(puzzle, marks))
    assert (read_puzzle(to_url(puzzle)), entry.puzzle, set(entry.marks)) == (puzzle, puzzle, set(marks))


def test_the_loop_visits_every_unblocked_cell(puzzle):
    [answer] = solve(puzzle).answers
    assert is_solution(puzzle, answer)
    assert (len(answer.lines), answer.shaded) == (6 * 7 - 4, frozenset())
    assert solve(read_puzzle("---\n---\n---", "simpleloop")).status == "none"


def test_it_is_explained_in_proved_steps_and_its_own_words(puzzle, run):
    explanation = explain(puzzle)
    assert explanation.solved and not explanation.warnings and not explanation.grade.search_nodes
    with Prover(explanation.board) as prover:
        for step in explanation.steps:
            prover.check(step.rule, step)
    assert explanation.sentence(explanation.steps[0]).startswith("The loop must visit the cell r")
    status, text, _ = run("explain", GRID, "--detail", "full")
    sentences = " ".join(step["text"] for step in json.loads(run("explain", GRID, "--format", "json")[1])["steps"])
    assert status == 0 and "never reaches the cell r" in sentences
    assert not re.search("shade|pearl|arrow|the pair r", sentences)
    assert "Simple Loop 7x6" in text


@pytest.mark.parametrize("rule_id", ["must-visit", "dead-end", "no-early-closing", "two-doors", "cut-parity"])
def test_the_shared_rules_are_sound_in_it(rule_id):
    rule = built_in_rules()[rule_id]
    assert "simpleloop" in rule.genres
    assert check_soundness(rule, boards=16) > 0


def test_it_is_drawn(puzzle, run, tmp_path):
    explanation = explain(puzzle)
    solved = answer_scene(explanation.board, explanation.verdict.answers[0])
    assert board_text(solved).plain.count("■") == 4
    assert sum(isinstance(shape, Box) and shape.fill == WALL for shape in draw(solved).shapes) == 4
    for suffix in ("pdf", "html", "md"):
        assert run("explain", GRID, "-o", tmp_path / f"out.{suffix}")[0] == 0


def test_it_is_played_by_hints_saved_and_continued(puzzle):
    tutor = playing(game := Game(puzzle))
    for _ in range(12):
        tutor.use("hint")
    [saved] = Store(tutor.store.storage).games()
    assert (saved.puzzle, saved.facts) == (puzzle, game.facts) and game.facts
    for _ in range(400):
        tutor.use("hint")
    assert game.solved and not tutor.take_effects()


def test_it_is_played_in_the_app(puzzle):
    async def scenario(pilot):
        await pilot.press("d", "question_mark", "escape")
        assert len(scene(pilot).known) == 1

    drive(scenario, lambda app: app.play(Game(puzzle)))
