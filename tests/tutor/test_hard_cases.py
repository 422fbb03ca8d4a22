"""Every command gives a true answer on boards that other solvers get wrong, and stops when it is told to."""

import json
import subprocess
import sys
from itertools import count

import pytest

from looptutor.puzzles import Board, Mark
from looptutor.puzzles.formats import read_puzzle, to_pzprv3, to_url
from looptutor.puzzles.library import library
from looptutor.puzzles.search import deadline as limits
from looptutor.solver import explain, solve
from looptutor.solver.proof.prover import Prover
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.coach.play_advice import next_hint

CASES = {
    "one row": ("slitherlink", "3223", "unique"),
    "one row with no room for a loop": ("masyu", "-w--", "none"),
    "one column": ("yajilin", "-\n-\n-", "none"),
    "2x2": ("yajilin", "--\n--", "unique"),
    "a 4": ("slitherlink", "---\n-4-\n---", "unique"),
    "two 4s": ("slitherlink", "4-4", "none"),
    "all zeros": ("slitherlink", "000\n000\n000", "none"),
    "empty": ("masyu", "---\n---\n---", "many"),
    "a black pearl with no room": ("masyu", "---\n-b-\n---", "none"),
    "an arrow that asks for too many": ("yajilin", "3e - - -\n- - - -\n- - - -", "none"),
}
EXPERT = next(entry.puzzle for entry in library() if (entry.puzzle.genre, entry.band) == ("masyu", "expert"))


@pytest.mark.parametrize(("genre", "grid", "verdict"), CASES.values(), ids=list(CASES))
def test_every_command_agrees_on_the_verdict(run, tmp_path, genre, grid, verdict):
    url, expected = to_url(read_puzzle(grid, genre)), int(verdict != "unique")
    for command in ("solve", "explain", "grade", "hint"):
        status, out, _ = run(command, url, "--format", "json")
        record = json.loads(out)
        assert (status, record["verdict"]) == (expected, verdict)
        assert bool(record.get("band")) == (verdict == "unique" and command in ("explain", "grade"))
        assert run(command, url)[0] == expected
    for command, name in (("explain", "a.html"), ("explain", "a.pdf"), ("print", "b.pdf")):
        assert run(command, url, "-o", tmp_path / name)[0] == expected
        assert (tmp_path / name).stat().st_size


def test_a_long_clash_is_cut_short(run):
    _, out, _ = run("grade", "\n".join(["00000000"] * 8))
    assert "more clues together" in " ".join(out.split())


def test_marks_that_break_the_rules_are_named(run, tmp_path):
    branch = [Mark.parse(f"line {edge}") for edge in ("r1c1-r1c2", "r1c2-r1c3", "r1c2-r2c2")]
    path = tmp_path / "game.txt"
    path.write_text(to_pzprv3(read_puzzle("33"), branch), encoding="utf-8")
    assert json.loads(run("hint", path, "--format", "json")[1])["mistakes"] == ["line r1c2-r2c2"]
    status, _, err = run("explain", path)
    assert status == 2
    assert "'line r1c2-r2c2' is wrong" in err


def test_with_several_solutions_even_what_ifs_give_only_what_is_forced():
    what_ifs = 0
    for cell in list(EXPERT.clues)[:4]:
        clues = {other: token for other, token in EXPERT.clues.items() if other != cell}
        explanation = explain(EXPERT.from_clues(EXPERT.genre, EXPERT.rows, EXPERT.cols, clues))
        if explanation.verdict.status == "many":
            assert not explanation.finished and explanation.grade is None
            what_ifs += sum(step.rule.kind == "what-if" for step in explanation.steps)
            with Prover(Board(explanation.puzzle)) as prover:
                assert not any(prover.allows([-step.finds[0]], 100_000) for step in explanation.steps if step.cases)
    assert what_ifs


def test_when_nothing_is_forced_a_hint_shows_two_solutions():
    first, second = next_hint({}, Coach(read_puzzle("---\n---\n---", "masyu"))).pages
    assert set(first.scene.new) != set(second.scene.new)


@pytest.fixture
def ticking(monkeypatch):
    """A clock that gains a second each time it is read."""
    monkeypatch.setattr(limits, "monotonic", count().__next__)


def test_a_time_limit_keeps_the_steps_so_far_and_gives_no_grade(ticking):
    whole = explain(EXPERT)
    assert (solve(EXPERT, timeout=0.5).status, solve(EXPERT, timeout=0.5).timed_out) == ("unknown", True)
    part = explain(EXPERT, timeout=60)
    assert (part.verdict.status, part.timed_out, part.finished, part.grade) == ("unique", True, False, None)
    assert part.steps and [step.finds for step in part.steps] == [step.finds for step in whole.steps[: len(part.steps)]]


@pytest.mark.parametrize("command", ["solve", "explain", "grade", "hint"])
def test_each_command_says_that_it_ran_out_of_time(run, ticking, command):
    status, out, _ = run(command, to_url(EXPERT), "--timeout", 0.5)
    assert status == 1
    assert "time limit" in " ".join(out.split())


def test_generate_stops_at_the_time_limit(run, ticking):
    status, out, err = run("generate", "masyu", "--seed", 1, "--timeout", 3)
    assert (status, out) == (1, "")
    assert "--timeout" in err


def test_a_closed_pipe_is_not_an_error():
    program = "import sys; from looptutor.tutor.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "rules", "--format", "markdown"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
