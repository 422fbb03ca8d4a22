"""Output that fails, signals, and files that a command must not harm."""

import errno
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pypdf import PdfReader

from looptutor.puzzles import PuzzleError
from looptutor.solver.generator import series as series_module
from looptutor.tutor.cli import main

M = "https://puzz.link/p?mashu/5/5/if06943ai"
SMALL = "https://puzz.link/p?slither/2/2/33b"
COMMAND = str(Path(sys.executable).with_name("looptutor"))
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses the shell, signals and /dev/full")


def shell(line, folder):
    line = line.replace("looptutor", shlex.quote(COMMAND)).replace(" M", f" '{M}'")
    return subprocess.run(["sh", "-c", line], cwd=folder, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("looptutor solve M >/dev/full", "No space left on device"),
        ("looptutor solve M >&-", "it is closed"),
        ("looptutor solve --help >/dev/full", "No space left on device"),
        ("looptutor --version >&-", "it is closed"),
        ("ulimit -f 1; looptutor explain M >out", "File too large"),
        ("ulimit -f 1; PYTHONUNBUFFERED=1 looptutor explain M --format html >out", "File too large"),
    ],
)
def test_output_that_fails_is_one_line_and_status_2(line, cause, tmp_path):
    done = shell(line, tmp_path)
    assert (done.returncode, done.stderr) == (2, f"looptutor: cannot write to standard output: {cause}\n")


@on_linux
@pytest.mark.parametrize("gone", ["2>&-", "2>/dev/full"])
def test_results_survive_a_failing_standard_error(gone, tmp_path):
    done = shell(f"looptutor convert missing.txt M --to url {gone}", tmp_path)
    assert (done.returncode, done.stdout) == (2, f"{M}\n")


@on_linux
def test_a_file_is_written_with_standard_output_closed(tmp_path):
    assert shell("looptutor convert M --to url -o out.txt >&-", tmp_path).returncode == 0
    assert (tmp_path / "out.txt").read_text() == f"{M}\n"


def test_ctrl_c_during_start_up_is_quiet():
    program = """
import sys
class Interrupting:
    def find_spec(self, name, *_):
        if name == "click":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
from looptutor.tutor.cli import main
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@on_linux
def test_sigterm_keeps_what_was_made_and_leaves_no_draft(tmp_path):
    (folder := tmp_path / "out").mkdir()
    order = "generate", "masyu", "--size", "5", "--difficulty", "easy", "--seed", "1", "--count", "9999", "-j2"
    with subprocess.Popen([COMMAND, *order, "-o", folder / "set.txt"], stderr=subprocess.PIPE) as process:
        while process.poll() is None and not any(each.stat().st_size for each in folder.iterdir()):
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert (process.wait(), process.stderr.read()) == (143, b"")
    assert os.listdir(folder) == ["set.txt"]  # noqa: PTH208
    assert (folder / "set.txt").read_text().startswith("https://")


def test_a_dead_worker_does_not_lose_the_puzzles_before_it(run, tmp_path, monkeypatch):
    def dying(request, seed, count, *others):
        yield from real(request, seed, 2, *others)
        raise PuzzleError("a worker process was killed")

    real = series_module.series
    monkeypatch.setattr(series_module, "series", dying)
    order = "--size", "5", "--difficulty", "easy", "--seed", "1", "--count", "9", "--per-page", "1", "-j1"
    status, _, err = run("generate", "masyu", *order, "-o", tmp_path / "set.pdf")
    assert (status, err) == (2, "looptutor: a worker process was killed\n")
    assert len(PdfReader(tmp_path / "set.pdf").pages) == 2


@pytest.mark.parametrize(
    "line",
    [
        "explain p.txt -o p.txt",
        "explain ./p.txt --format json -o link.txt",
        "print plain -o plain",
        "draw p.png -o p.png",
        "check p.png -o p.png",
        "generate masyu --layout p.txt -o p.txt",
        "rules --plugin p.txt -o p.txt",
    ],
)
def test_no_command_replaces_its_own_input(line, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (names := ("p.txt", "plain", "p.png")):
        Path(name).write_text(M)
    os.link("p.txt", "link.txt")
    status, _, err = run(*line.split())
    assert (status, "is this command's own input" in err) == (2, True)
    assert {Path(name).read_text() for name in names} == {M}


@on_linux
def test_nor_a_file_that_is_its_standard_input(tmp_path):
    (tmp_path / "p.txt").write_text(M)
    assert shell("looptutor explain - -o p.txt <p.txt", tmp_path).returncode == 2
    assert (tmp_path / "p.txt").read_text() == M


def test_convert_works_in_place_unless_a_puzzle_would_be_lost(run, tmp_path):
    (path := tmp_path / "p.txt").write_text(damaged := f"{M}\n{M[:-3]}!!\nhttps://puzz.link/p?sudoku/4/4/z\n")
    assert (run("convert", path, "--to", "grid", "-o", path)[0], path.read_text()) == (2, damaged)
    path.write_text(M)
    assert (run("convert", path, "--to", "grid", "-o", path)[0], path.read_text()[:3]) == (0, "5 5")


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("convert M --to url", b"https://"),
        ("explain M --format json", b"{"),
        ("print M", b"%PDF"),
        ("draw M", b"<svg"),
        ("check M", b"<svg"),
        ("generate masyu --size 5 --seed 1", b"https://"),
        ("rules --format json", b"{"),
    ],
)
def test_a_dash_is_standard_output(line, start, capsysbinary, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main([*line.replace("M", M).split(), "-o", "-"]) == 0
    assert (capsysbinary.readouterr().out.startswith(start), Path("-").exists()) == (True, False)


def test_rewriting_markdown_removes_its_own_stale_pictures_and_no_others(run, tmp_path):
    page, folder = tmp_path / "a b.md", tmp_path / "a b-pictures"
    run("explain", M, "--detail", "full", "-o", page)
    *_, edited = before = sorted(folder.iterdir())
    edited.write_text("<?xml?><svg/>")
    (folder / "99.svg").write_text(before[0].read_text())
    run("explain", M, "--detail", "key", "-o", page)
    shown = {each.name for each in before if each.name in page.read_text()}
    assert 0 < len(shown) < len(before) - 1
    assert {each.name for each in folder.iterdir()} == {*shown, edited.name, "99.svg"}


def test_windows_gets_its_wildcards_expanded(run, tmp_path, monkeypatch):
    for name, url in (("a.txt", M), ("b.txt", SMALL)):
        (tmp_path / name).write_text(url)
    run("convert", M, "--to", "url")  # imports all that would mind the platform
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("convert", tmp_path / "*.txt", M, "--to", "url")[1].split() == [M, SMALL, M]


def test_a_closed_pipe_on_windows_is_no_error(run, monkeypatch):
    def closed(_text):
        raise OSError(errno.EINVAL, "Invalid argument")

    run("convert", M, "--to", "url")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys.stdout, "write", closed)
    assert run("convert", M, "--to", "url") == (0, "", "")


def test_an_impossible_request_is_refused_by_name(run):
    status, out, err = run("generate", "masyu", "--difficulty", "hard", "--up-to", "easy")
    assert (status, out, "hard" in err, "seed" in err) == (2, "", True, False)
