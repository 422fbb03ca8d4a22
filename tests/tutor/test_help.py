import re
import shlex
import shutil
import webbrowser
from importlib.metadata import version
from unittest.mock import AsyncMock

import pytest
from websockets.asyncio.server import Server

from looptutor.puzzles.formats import to_pzprv3, to_url
from looptutor.solver import solve
from looptutor.tutor.cli import screens
from looptutor.tutor.cli.commands import looptutor
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store
from looptutor.tutor.web import building, server


@pytest.mark.parametrize("command", ["", *looptutor.commands])
def test_each_help_has_examples_that_work(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(screens, "_open_app", lambda *opening: None)
    monkeypatch.setattr(Server, "serve_forever", AsyncMock())
    monkeypatch.setattr(server.PageServer, "start", lambda pages, port, start=server.PageServer.start: start(pages, 0))
    monkeypatch.setattr(webbrowser, "open", bool)
    monkeypatch.setattr(building, "build_site", lambda *site: None)
    for name, text in {
        "puzzle.txt": to_url(SAMPLES[0]),
        "puzzles.txt": "\n".join(map(to_url, SAMPLES)),
        "position.txt": to_pzprv3(SAMPLES[0], solve(SAMPLES[0]).answers[0].marks()[:3]),
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    game = Game(SAMPLES[0], solve(SAMPLES[0]).answers[0].marks())
    Store().save_game(game)
    shutil.copy(*Store().storage.home.glob("finished/*"), "game.json")
    status, text, _ = run(*command.split(), "--help")
    examples = re.findall(rf"^ +looptutor ({command}[^>\n]*)", text.partition("Examples:")[2], re.MULTILINE)
    assert status == 0 and examples and text.isascii()
    assert {example: run(*shlex.split(example))[0] for example in examples} == dict.fromkeys(examples, 0)


def test_the_version(run):
    assert run("--version") == (0, f"looptutor {version('looptutor')}\n", "")


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_gets_its_own_script(run, shell):
    status, script, _ = run("completion", shell)
    assert status == 0 and f"_LOOPTUTOR_COMPLETE={shell}_complete" in script


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ex", "plain,explain"),
        ("explain --det", "plain,--detail"),
        ("explain --format h", "plain,html"),
        ("generate ya", "plain,yajilin"),
        ("rules no-early", "plain,no-early-closing"),
        ("grade puz", "file,puz"),
        ("explain x -o less", "file,less"),
    ],
)
def test_completions(run, monkeypatch, typed, offered):
    monkeypatch.setenv("_LOOPTUTOR_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"looptutor {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert run() == (0, f"{offered}\n", "")


def test_the_list_of_commands_cuts_no_summary_short(run):
    listed = run("--help")[1].partition("Commands:")[2]
    assert "site" in listed and "..." not in listed
