"""What a front end may rely on."""

import json
import os
import re
import subprocess
import sys
from base64 import b64encode
from dataclasses import fields
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from random import Random

import pytest
from learning import Tutor, playing, solution

from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.tutor import app
from looptutor.tutor.app.screen import Screen
from looptutor.tutor.draw.scene import Scene
from looptutor.tutor.draw.scene_data import scene_data, scene_from
from looptutor.tutor.draw.terminal import board_text
from looptutor.tutor.draw.vector import draw
from looptutor.tutor.keys import command_for, key_shown
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.lesson_pages import lesson_pages
from looptutor.tutor.play.game import Game
from looptutor.tutor.publish import draw as draw_to_file
from looptutor.tutor.store.storage import MemoryStorage

URL = "https://puzz.link/p?mashu/5/5/if06943ai"
OF_A_TERMINAL = re.compile(
    r"\b(Enter|Esc|Tab|Ctrl|Shift|Delete|[Pp]ress \w+|[Cc]lick|[Mm]ouse|[Kk]eys|terminal|space bar)\b"
    r"|(^|[.,] )[b-z] (gives|opens|shows|goes)\b|  |[─-▟]"
)
"""Keys and clicks, padding, and the characters that draw boxes and bars."""
ROUTES = {
    "home": "",
    "rules": "rules",
    "first-loop": "",
    "placement": "rules placement",
    "new": "new",
    "generating": "new generate",
    "open": "open",
    "mend": "file",
    "set": "puzzle-set",
    "lessons": "lessons",
    "progress": "progress",
    "lesson": "lessons choose",
    "question": "practise drills",
    "practice": "practise",
    "play": "continue",
    "walk": "continue walk",
    "save": "continue walk export",
    "finished": "finished",
    "review": "finished choose",
    "drafts": "drafts",
    "edit": "continue edit",
    "text": "continue edit resize",
    "choice": "continue edit finish",
}


@cache
def stored():
    """A finished game with a mistake and a hint, an unfinished one, and a technique to practise."""
    tutor = playing(Game(puzzle := read_puzzle(URL))).did("turn-transfer", "taught", genre="masyu")
    lines = solution(tutor.top.game)
    tutor.mark(-lines[0]).use("undo").use("hint").mark(*lines).ready().use("close").play(Game(puzzle))
    return tutor.mark(lines[0]).use("close").store.storage.contents


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for part in data.values() if isinstance(data, dict) else data:
            yield from strings_in(part)


def looked_at(tutor):
    """The top view, as a front end gets it."""
    sent = [tutor.take_effects(), *tutor.views()]
    received = json.loads(json.dumps(sent, allow_nan=False))
    assert received == sent
    assert not list(filter(OF_A_TERMINAL.search, strings_in(received)))
    view = received[-1]
    ids = [offer["id"] for offer in view["commands"]]
    assert len(ids) == len(set(ids)) and view["title"]
    # The next step is the row that home opens on.
    assert {offer["id"] for offer in view["commands"] if offer["label"] and not key_shown(offer["id"])} <= {"next-step"}
    return view


def some_command(view, rng):
    labelled = [[offer["id"]] for offer in view["commands"] if offer["label"]]
    keys = "down", "up", "right", "w", "s", "d", "1"
    gestures = [list(command) for key in keys if (command := command_for(view, key, key[:1]))]
    return rng.choice(labelled + gestures)


@pytest.mark.parametrize("screen", ROUTES)
def test_a_screen_is_driven_through_json_alone(screen, tmp_path, monkeypatch):
    monkeypatch.setattr("random.getrandbits", Random(1).getrandbits)
    tutor, rng, arguments = Tutor(storage=MemoryStorage(stored())), Random(screen), []
    if screen == "mend":
        pytest.importorskip("cv2")
        draw_to_file(read_puzzle(URL), path := tmp_path / "shot.png")
        arguments = [b64encode(path.read_bytes()).decode()]
    elif screen == "first-loop":
        tutor.follow_path("yajilin")
    elif screen == "set":
        tutor.open_set("Homework", [read_puzzle(URL)])
        tutor.use("close")
    for command in ROUTES[screen].split():
        tutor.ready().give(command, *arguments)
    if screen != "generating":
        tutor.ready()
    assert looked_at(tutor)["screen"] == screen
    for _ in range(25):
        tutor.do(*json.loads(json.dumps(some_command(looked_at(tutor), rng))))
        looked_at(tutor)
        if tutor.jobs and rng.random() < 0.9:
            tutor.jobs.run_next()
        tutor.tick(0.3)
        tutor.save()


def test_every_screen_has_a_route():
    def names(kind):
        return {vars(kind).get("name")}.union(*map(names, kind.__subclasses__()))

    for module in walk_packages(app.__path__, f"{app.__name__}."):
        import_module(module.name)
    assert names(Screen) - {None} == set(ROUTES)


def test_a_command_that_is_not_on_offer_is_ignored():
    tutor = Tutor().ready()
    before = tutor.views()
    for command in ("close", "hint", "quit", "no such thing"):
        tutor.do(command)
    assert tutor.views() == before


@pytest.mark.parametrize("genre", GENRES)
def test_a_lessons_pages_survive_json_and_name_no_key(genre):
    for rule in Course(genre).lessons[::-7]:
        for page in lesson_pages(rule, genre):
            scene = scene_from(json.loads(json.dumps(scene_data(page.scene))))
            assert board_text(scene) == board_text(page.scene) and draw(scene) == draw(page.scene), rule
            assert not OF_A_TERMINAL.search(page.text)


def test_a_scenes_data_leaves_out_only_what_the_view_carries():
    scene = Tutor().scene
    assert {field.name for field in fields(Scene)} - set(scene_data(scene)) == {"board", "cursor", "lit"}


def test_the_app_loads_no_front_end():
    code = "import sys, looptutor.tutor.app.app, looptutor.tutor.keys; print({'textual', 'click'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_terminals_first_screen_loads_no_solver_and_no_technique(tmp_path):
    code = (
        "import sys; from looptutor.tutor.terminal.application import TerminalApp; TerminalApp().tutor.views();"
        "print({'looptutor.solver', 'looptutor.rules.loop', 'looptutor.puzzles.formats.recognising'} & {*sys.modules})"
    )
    at_home = {**os.environ, "LOOPTUTOR_HOME": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", code], text=True, env=at_home).strip() == "set()"
