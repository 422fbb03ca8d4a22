"""Files that are hostile, huge or oddly named."""

import json
import os
from io import StringIO

import pytest
from driving import drive, ready
from rich.text import Text

from looptutor.puzzles import PuzzleError
from looptutor.puzzles.formats import read_puzzle, to_url
from looptutor.puzzles.search import deadline
from looptutor.solver.generator.layout import read_layout
from looptutor.tutor.cli.output import Output
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.opening import candidates_in, named_content

TRAP = "a\x1b]0;taken\x07\x9b2J\u202e\ud800b"
SPELLED = r"a\x1b]0;taken\x07\x9b2J\u202e\ud800b"
RECORD = json.dumps({"url": to_url(SAMPLES[0]), "title": TRAP, "author": TRAP})


@pytest.mark.parametrize("words", [["solve", "x{}.txt"], ["solve", "mashu/2/2/00", "x/{}"], ["--x{}"]])
def test_a_message_spells_out_control_codes(run, words):
    status, _, err = run(*(word.format(TRAP) for word in words))
    assert status == 2 and "taken" in err and err.replace("\n", "").isprintable()


def test_results_spell_out_control_codes_and_keep_their_colours(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    output = Output(stream := StringIO())
    output.line(TRAP)
    output.blocks([Text(TRAP.replace("\x07", ""), "bold")])
    without_bell = SPELLED.replace(r"\x07", "")
    assert stream.getvalue() == f"{SPELLED}\n\x1b[1m{without_bell}\x1b[0m\n"


def test_the_app_sends_no_user_s_control_code_to_the_terminal():
    async def scenario(pilot):
        pilot.app.tutor.warn(TRAP)
        pilot.app.draw()
        await ready(pilot)
        sent = "".join(strip.text for strip in pilot.app.screen._compositor.render_strips())
        assert "taken" in sent and sent.isprintable()

    drive(scenario, lambda app: app.open_entry(candidates_in(RECORD).entries[0], "edit"))


def test_a_huge_layout_is_refused_by_its_size():
    for text in (("#" * 4000 + "\n") * 4000, "#" * 101):
        with pytest.raises(PuzzleError, match="1 to 100"):
            read_layout(text)


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_an_endless_game_is_refused(run):
    assert run("review", "/dev/zero") == (2, "", "looptutor: /dev/zero: the input is larger than the limit of 50 MB\n")


def test_the_time_limit_holds_while_reading(run, monkeypatch):
    monkeypatch.setattr(deadline, "monotonic", iter(range(0, 10**6, 10)).__next__)
    status, _, err = run("solve", "0.1...\n...1..\n.0...1\n......\n1..0..\n..1..0", "--timeout", "5")
    assert "the time limit was reached" in err and status


def test_powershell_doubles_an_apostrophe(tmp_path):
    (path := tmp_path / "Ann's.txt").write_text(to_url(SAMPLES[0]))
    assert read_puzzle(named_content("& '{}'".format(str(path).replace("'", "''")))) == SAMPLES[0]
