"""`convert`, and how every command takes its input."""

import io
import sys
import tracemalloc
from functools import partial
from types import SimpleNamespace

import pytest

from looptutor.puzzles.formats.text import MAX_INPUT
from looptutor.tutor.cli.inputs import Inputs

LINK = "https://puzz.link/p?slither/3/3/gdgbg"
POSITION = "pzprv3\nmashu\n2\n2\n2 . \n. . \n1 \n0 \n0 -1 \n"


@pytest.fixture
def convert(run):
    return partial(run, "convert")


@pytest.mark.parametrize(
    ("source", "form", "text"),
    [
        (LINK, "grid", "3 3\n- 3 -\n- - 1\n- - -"),
        (LINK, "tatham", "3x3t0:a3c1c"),
        ("3x3t0:a3c1c", "url", LINK),
        ("3x3 a3c1c", "url", LINK),
        ("- 3 -\n- - 1\n- - -", "url", LINK),
        ("--3\n0--", "grid", "2 3\n- - 3\n0 - -"),
        ("3,,0", "grid", "1 3\n3 - 0"),
        ("- 3 -", "grid", "1 3\n- 3 -"),
        ("pzprv3/mashu/1/2/1 2", "grid", "1 2\nw b"),
        (POSITION, "pzprv3", POSITION[:-1]),
    ],
)
def test_a_puzzle_is_converted_quietly(convert, source, form, text):
    assert convert(source, "--to", form) == (0, text + "\n", "")


@pytest.mark.parametrize(
    ("sources", "form", "warning"),
    [
        ([POSITION], "url", "2 of the player's marks are lost"),
        ([POSITION], "tatham", "no board smaller than 5x5"),
        (["slither/3/3/.n"], "tatham", "cannot hold the clue '?'"),
        ([POSITION], "penpa", "2 of the player's marks are lost"),
        (["slither/2/1/12"], "grid", "--genre slitherlink"),
        ([LINK, LINK], "pzprv3", "holds one puzzle"),
    ],
)
def test_a_loss_gets_a_warning(convert, sources, form, warning):
    status, out, err = convert(*sources, "--to", form)
    assert status == 0 and out and warning in err


def test_a_refusal_leaves_the_output_file_alone(convert, tmp_path):
    path = tmp_path / "out.txt"
    assert convert(LINK, "--to", "url", "-o", path) == (0, "", "")
    status, _, err = convert("yajilin/3/1/41b", "--to", "tatham", "-o", path)
    assert status == 2 and "Yajilin has no Tatham form" in err
    assert path.read_text() == LINK + "\n"


def test_a_huge_file_is_refused_unread(convert, tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_INPUT + 1)
    tracemalloc.start()
    status, _, err = convert(path, "--to", "url")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert status == 2 and "50 MB" in err and peak < MAX_INPUT / 5


def test_endless_input_is_refused(convert, monkeypatch):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(read=lambda size: b"3" * size)))
    status, _, err = convert("-", "--to", "url")
    assert status == 2 and "standard input: the input is larger" in err


def test_a_long_list_is_read_as_it_is_used(monkeypatch):
    def first_of(content):
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(content)))
        return next(Inputs(["-"], None).located())

    first_of(line := f"{LINK}\n".encode())  # so that what is loaded on first use is not counted
    content = line * 100_000
    tracemalloc.start()
    where, _ = first_of(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert where == "standard input: line 1: " and peak < 4 * len(content)
