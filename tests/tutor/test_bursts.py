"""Keys that arrive faster than the app can draw."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from select import select

import pytest
from driving import drive, post_keys, press, ready, screen, until
from textual import events
from textual.widgets import Input

from looptutor.puzzles.formats import Entry
from looptutor.solver import solve
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store

M = "https://puzz.link/p?mashu/5/5/if06943ai"
KEYS = [
    *("enter", "enter", "enter", "escape", "space", "tab", "question_mark", "delete", "pagedown", "plus"),
    *("up", "down", "down", "left", "right", "home", "end", "ctrl+t", "ctrl+g"),
    *"abcdefghlmnoprstuwxyzEFHLRTXZ0123",
]


async def burst(pilot, *keys):
    post_keys(pilot, *keys)
    await pilot.pause()


def test_a_dialog_answers_once():
    async def scenario(pilot):
        pilot.app.post_message(events.Paste(M))
        await until(pilot, "Play it")
        await burst(pilot, "enter", "enter", "enter")
        await ready(pilot)
        assert [each.name for each in pilot.app.tutor.screens] == ["home", "play"]

    drive(scenario)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_real_terminal_quitting_does_not_overtake_moves():
    near, far = os.openpty()
    command = [Path(sys.executable).with_name("looptutor"), "play", "https://puzz.link/p?slither/5/5/0zj"]
    process, seen = subprocess.Popen(command, stdin=far, stdout=far, stderr=far), b""
    os.close(far)
    try:
        while b"Undo" not in seen:
            seen += os.read(near, 1 << 16)
        os.write(near, b"dddsaaaw" * 5 + b"q")
        with suppress(OSError):  # how Linux tells that the app has left
            while select([near], [], [], 30)[0] and os.read(near, 1 << 16):
                pass
        assert (process.wait(10), Store().games()[0].played) == (0, 40)
    finally:
        process.kill()
        os.close(near)


def test_keys_typed_ahead_reach_the_screen_that_the_key_before_opened():
    async def scenario(pilot):
        await burst(pilot, "o", *"abc")
        await ready(pilot)
        assert pilot.app.screen.query_one(Input).value == "abc"

    drive(scenario)


ROUTES = {
    "home": "",
    "rules": "r",
    "new": "n",
    "open": "o",
    "lessons": "l",
    "lesson": "l enter",
    "question-drill": "l enter d",
    "progress": "p",
    "drafts": "e",
    "edit": "c E",
    "text": "c E z",
    "choice": "c E f",
    "play": "c",
    "play-help": "c question_mark",
    "walk": "2",
    "question-guess": "2 g",
    "save": "2 e",
    "finished": "g",
    "review": "g enter",
    "practice": "d",
    "save-backup": "b",
    "mend": "",
}


@pytest.mark.parametrize("name", ROUTES)
def test_a_monkey_cannot_crash_any_screen(name, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    store, puzzle = Store(), SAMPLES[list(ROUTES).index(name) % 3]
    (finished := Game(puzzle)).play(Game(puzzle, solve(puzzle).answers[0].marks()).facts)
    store.save_game(finished)
    store.save_game(Game(SAMPLES[1], solve(SAMPLES[1]).answers[0].marks()[:3]))
    store.record(Event("one-way-on", "played", puzzle.genre))
    rng = Random(f"{name}{request.config.getoption('monkey_seed')}")

    async def scenario(pilot):
        await press(pilot, *ROUTES[name].split())
        assert screen(pilot) == name.partition("-")[0]
        for _ in range(3):
            await burst(pilot, *(key for key in rng.choices(KEYS, k=5) for _ in range(rng.choice((1, 1, 3)))))
        assert pilot.app.tutor.screens[0].name == "home" and pilot.app.return_code is None

    drive(scenario, lambda app: name == "mend" and app.open_entry(Entry(1, puzzle, doubts=()), "play"))
