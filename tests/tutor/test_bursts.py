"""Keys that arrive faster than the app can draw."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from select import select

import pytest
from driving import drive, reach, until
from textual import events
from textual.keys import key_to_character

from looptutor.puzzles.formats import Entry
from looptutor.solver import solve
from looptutor.tutor.app.play.play_screen import PlayScreen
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
    for key in keys:
        pilot.app.post_message(events.Key(key, key_to_character(key)))
    await pilot.pause()
    while pilot.app.is_taking_input and pilot.app.return_code is None:
        await pilot.pause(0.01)


def test_a_dialog_answers_once():
    async def scenario(pilot):
        pilot.app.post_message(events.Paste(M))
        await until(pilot, "Play it")
        await burst(pilot, "enter", "enter", "enter")
        await reach(pilot, PlayScreen)
        assert [type(screen).__name__ for screen in pilot.app.screen_stack[1:]] == ["HomeScreen", "PlayScreen"]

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
        assert pilot.app.screen.query_one("#source").value == "abc"

    drive(scenario)


ROUTES = {
    "HomeScreen": "",
    "PrimerScreen": "r",
    "NewPuzzleScreen": "n",
    "OpenDialog": "o",
    "LessonsScreen": "l",
    "SittingScreen": "l enter",
    "DrillScreen": "l enter d",
    "ProgressScreen": "p",
    "DraftsDialog": "e",
    "EditScreen": "c E",
    "FormDialog": "c E z",
    "ChoiceDialog": "c E f",
    "PlayScreen": "c",
    "PlayHelp": "c question_mark",
    "WalkScreen": "2",
    "GuessScreen": "2 g",
    "ExportDialog": "2 e",
    "FinishedGamesScreen": "g",
    "ReviewScreen": "g enter",
    "MendScreen": "",
}


@pytest.mark.parametrize("screen", ROUTES)
def test_a_monkey_cannot_crash_any_screen(screen, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    store, puzzle = Store(), SAMPLES[list(ROUTES).index(screen) % 3]
    (finished := Game(puzzle)).play(Game(puzzle, solve(puzzle).answers[0].marks()).facts)
    store.save_game(finished)
    store.save_game(Game(SAMPLES[1], solve(SAMPLES[1]).answers[0].marks()[:3]))
    store.record(Event("one-way-on", "played", puzzle.genre))
    rng = Random(f"{screen}{request.config.getoption('monkey_seed')}")

    async def scenario(pilot):
        for key in ROUTES[screen].split():
            before = pilot.app.screen
            while pilot.app.screen is before:  # one that is still loading ignores the key
                await pilot.press(key)
                await pilot.pause(0.05)
        assert type(pilot.app.screen).__name__ == screen
        for _ in range(3):
            await burst(pilot, *(key for key in rng.choices(KEYS, k=5) for _ in range(rng.choice((1, 1, 3)))))
        assert type(pilot.app.screen_stack[1]).__name__ == "HomeScreen"

    drive(scenario, picture=(Entry(1, puzzle, doubts=()), "play") if screen == "MendScreen" else None)
