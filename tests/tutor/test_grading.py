import csv
import io
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from looptutor.puzzles.formats import to_url
from looptutor.solver.explanation import explain
from looptutor.tutor.cli.output import Output
from looptutor.tutor.cli.progress import progress
from looptutor.tutor.export.grades import effort_chart
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.story.ideas import ideas

URLS = [to_url(puzzle) for puzzle in SAMPLES]
NO_SOLUTION, MANY = "....\n.0..\n...0\n..03", "3...\n....\n...0"


def test_one_puzzle_shows_its_evidence(run):
    explanation = explain(SAMPLES[1])
    record = json.loads(run("grade", URLS[1], "--format", "json")[1])
    hardest = record["hardest_step"]
    step = explanation.steps[hardest["number"] - 1]
    assert (hardest["rule"], hardest["band"]) == (step.rule.id, record["band"])
    assert hardest["where"] in hardest["finds"][0]
    status, out, err = run("grade", URLS[1])
    assert (status, err) == (0, "")
    assert out.startswith(f"Masyu 7x7: {record['band']}, level {record['level']}, score {record['score']:g}\n")
    for rule in {step.rule for step in explanation.steps}:
        assert re.search(rf" {record['rules'][rule.id]} +{rule.band!s} +{re.escape(rule.name)}\n", out)
    parts = ideas(explanation.board, explanation.steps)
    number = next(part.number for part in parts if part.step is step)
    assert f"Step {number} of {len(parts)}, at {hardest['where']}: {step.rule.name}" in out
    assert "█" in out
    assert "Search nodes: 0" in out


def test_the_chart_keeps_a_lone_peak_among_many_steps():
    top, *_, bottom, caption = effort_chart([1] * 500 + [90] + [1] * 499, columns=10)
    assert (top, bottom) == ("    90 │     █", "     0 │▁▁▁▁▁█▁▁▁▁")
    assert "hardest of 100" in caption


@pytest.mark.parametrize(("puzzle", "why"), [(NO_SOLUTION, "no solution"), (MANY, "more than one solution")])
def test_without_a_single_solution_there_is_a_reason_and_no_band(run, puzzle, why):
    status, out, _ = run("grade", puzzle)
    assert (status, "no grade" in out, why in out or "solutions, which" in out) == (1, True, True)
    assert run("grade", puzzle, puzzle, "--jobs", 1)[1].endswith(f"-  {why}\n")
    record = json.loads(run("grade", puzzle, "--format", "json")[1])
    assert (record["band"], record["score"], record["hardest_step"]) == (None, None, None)


def test_the_formats_agree_and_a_bad_line_stops_nothing(run, tmp_path):
    (path := tmp_path / "set.txt").write_text("\n".join([URLS[0], "https://puzz.link/p?mashu/3/3/z1", *URLS[1:]]))
    status, table, err = run("grade", path, "--jobs", 2)
    assert (status, err.count("\n"), "line 2" in err) == (2, 1, True)
    assert max(map(len, table.splitlines())) <= 80
    records = list(map(json.loads, run("grade", path, "--format", "json")[1].splitlines()))
    assert [record["url"] for record in records] == URLS
    rows = csv.DictReader(io.StringIO(run("grade", path, "--format", "csv")[1]))
    for record, row, line in zip(records, rows, table.splitlines()[1:], strict=True):
        assert (row["url"], row["band"], float(row["score"])) == (record["url"], record["band"], record["score"])
        assert int(row["level"]) == record["level"]
        assert row["hardest_rule"] == record["hardest_step"]["rule"]
        assert line.split()[3:6] == [record["band"], row["level"], f"{record['score']:g}"]


@pytest.mark.parametrize("command", ["explain", "solve"])
def test_jobs_do_not_change_the_text(run, command):
    assert run(command, *URLS[1:], "--jobs", 2) == run(command, *URLS[1:], "--jobs", 1)


PLUGIN = """
from looptutor.rules import built_in_rules

class Copy(type(built_in_rules()["adjacent-threes"])):
    'The built-in technique under another id.'

    id = "copied-threes"
"""


def test_fresh_workers_follow_the_rule_options_and_ctrl_c_keeps_what_is_done(tmp_path):
    (plugin := tmp_path / "copy_rule.py").write_text(PLUGIN)
    (path := tmp_path / "set.txt").write_text(f"{URLS[0]}\n" * 1000)  # more output than a pipe holds
    program = (
        "import multiprocessing, signal, sys; from looptutor.tutor.cli import main; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); "
        "multiprocessing.set_start_method('spawn'); sys.exit(main())"
    )
    options = ["--jobs", "2", "--format", "json", "--plugin", plugin, "--without", "adjacent-threes"]
    with subprocess.Popen(
        [sys.executable, "-c", program, "grade", path, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
    ) as process:
        first = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        rest, err = process.communicate()
    assert (process.returncode, err) == (130, b"")
    records = list(map(json.loads, (first + rest).splitlines()))
    assert 0 < len(records) < 1000
    assert all({"copied-threes", "adjacent-threes"} & set(each["rules"]) == {"copied-threes"} for each in records)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_the_bar_makes_way_for_results_on_the_same_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    with progress(1, "Grading") as advance:
        advance()
    assert terminal.getvalue() == ""
    with progress(2, "Grading") as advance:
        advance()
        Output(terminal).line("result")
    before, after = terminal.getvalue().split("result\n")
    assert "1/2" in before
    assert before.endswith("\x1b[2K")  # erases the line
    assert "Grading" in after


def test_a_batch_too_long_to_hold_waits_in_a_file(run, monkeypatch, tmp_path):
    source = tmp_path / "set.txt"
    source.write_text("\n".join([URLS[0], "https://puzz.link/p?slither/x", *URLS[1:]]), encoding="utf-8")
    held = run("grade", source, "--format", "csv", "-j", 1)
    monkeypatch.setattr("looptutor.tutor.cli.batch._HELD_IN_MEMORY", 1)
    assert run("grade", source, "--format", "csv", "-j", 2) == held
    assert [row["url"] for row in csv.DictReader(io.StringIO(held[1]))] == URLS
