"""All that lies between the page and the app, with no browser: frames, addresses, sets, backups and building."""

import json
import shutil

import pytest
from visiting import MASYU, YAJILIN

from looptutor.puzzles.errors import PuzzleError
from looptutor.puzzles.formats import read_entries
from looptutor.solver import solve
from looptutor.tutor.app.addresses import fields_of, set_address
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.links import position_address
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.storage import MemoryStorage
from looptutor.tutor.store.store import Store
from looptutor.tutor.web.in_worker import WorkerApp

SITE = "https://school.test/loops/"
PUZZLES = [next(read_entries(link)).puzzle for link in (MASYU, YAJILIN)]


class Tab:
    """What the page and the worker's script do."""

    def __init__(self, *addresses, stored=None, puzzle_set=""):
        self.stored, self.views, self.effects = {} if stored is None else stored, [], []
        self.worker = WorkerApp(json.dumps(list(self.stored.items())), SITE, puzzle_set, bool)
        self.send(["open", 0, *addresses])

    def send(self, *calls):
        self.worker.session.receive(json.dumps([1, calls]))
        while self.worker.has_jobs():
            self.worker.run_job()
        for name, text in json.loads(self.worker.take_changes()).items():
            self.stored.pop(name, None) if text is None else self.stored.update({name: text})
        self.frame = json.loads(self.worker.session.frame())
        merged = zip([*self.views, {}, {}], self.frame["changes"], strict=False)
        self.views = [{name: part for name, part in (old | new).items() if part is not None} for old, new in merged]
        self.effects += self.frame["effects"]

    def do(self, *command):
        self.send(["do", self.views[-1]["number"], *command])

    def type(self, keys):
        self.send(*(["key", key, key] for key in keys))

    @property
    def marks(self):
        return self.views[0]["pictures"][0]["places"]


def test_a_frame_has_only_what_has_changed():
    tab = Tab(f"p={MASYU}")
    tab.send(["tick", 2])
    assert tab.frame["changes"] == [{"title": ["Masyu 5×5", "0:02"]}]
    tab.type("l")
    assert tab.views[0]["rows"]
    tab.do("close")
    assert tab.frame["changes"][0]["rows"] is None


def test_a_second_tap_does_not_reach_the_screen_that_the_first_opened():
    tab = Tab("at=lessons", f"p={MASYU}")
    tab.send(*[["do", tab.views[0]["number"], "close"]] * 2)
    assert tab.views[0]["screen"] == "lessons"


@pytest.mark.parametrize("message", ["", "[1, 2]", '[1, [["tick", "soon"]]]', '[1, [["at-home", "file", 1, 2]]]'])
def test_a_malformed_message_is_a_warning_and_the_app_goes_on(message):
    tab = Tab()
    tab.worker.session.receive(message)
    tab.send(["open", 0, f"p={MASYU}"])
    assert [effect["kind"] for effect in tab.effects] == ["warning"]
    assert tab.views[0]["screen"] == "play"


def test_the_words_of_a_hint_know_their_places():
    tab = Tab(f"p={MASYU}")
    for _ in range(3):
        tab.do("hint")
    named = {span["text"]: span["places"] for span in tab.views[0]["words"]["spans"] if "places" in span}
    cells = {name: places for name, places in named.items() if len(name) == 4}
    assert cells and all(places == [[2 * int(name[1]) - 2, 2 * int(name[3]) - 2]] for name, places in cells.items())


@pytest.mark.parametrize(
    ("address", "screen"),
    [
        (f"p=https://puzz.link/p?{MASYU}", "play"),
        (f"w={MASYU}", "walk"),
        (f"e={MASYU}", "edit"),
        (f"s={MASYU}%20{YAJILIN}&t=Week%203", "set"),
        ("lesson=full-point&genre=masyu", "lesson"),
        *((f"at={name}", name) for name in ("lessons", "progress", "new", "rules")),
        *((address, "home") for address in ("", "at=backup", "lesson=none&genre=masyu", "%&=&x")),
    ],
)
def test_an_address_opens_its_screen_and_the_screens_own_address_comes_back_to_it(address, screen):
    first = Tab(f"#{address}")
    again = Tab(*first.frame["addresses"][1:], stored=first.stored)
    assert first.views[0]["screen"] == again.views[0]["screen"] == screen
    assert first.views[0]["title"] == again.views[0]["title"]
    assert first.effects == []


@pytest.mark.parametrize("address", ["p=nonsense", f"p={MASYU}&m=AAAA", f"s={MASYU}%20nonsense", "g=1"])
def test_a_damaged_link_says_so(address):
    tab = Tab(address)
    assert tab.views[0]["screen"] == "home"
    assert tab.effects[0]["text"].startswith("That link could not be opened")


def test_a_copied_link_carries_marks_and_notes():
    tab = Tab(f"p={MASYU}")
    tab.type("ddS")
    tab.send(["key", "down", None], ["key", "right", None], ["key", "c", "c"])
    tab.do("copy-link")
    site, _, address = tab.effects[0]["text"].partition("#")
    game = Tab(address).worker.session.app.screens[-1].game
    assert site == SITE and len(game.facts) == 4
    assert position_address(game.board, game.facts) == address


def test_a_set_ticks_off_what_is_solved_on_the_next_visit():
    puzzle_set = set_address(title := "A & B + C #1", PUZZLES)
    assert fields_of(puzzle_set)["t"] == title
    tab = Tab(puzzle_set)
    tab.do("choose", 0)
    tab.type("ddddssssaaaawdddwaaaww")
    later = Tab(stored=tab.stored, puzzle_set=puzzle_set)
    later.do("puzzle-set")
    assert later.views[0]["title"] == [title, "1 of 2 solved"]
    assert [row["after"] for row in later.views[0]["rows"]] == [["✓ solved"], [""]]
    assert later.views[0]["selected"] == 1


def test_two_tabs_on_one_game_both_keep_their_moves():
    first = Tab(f"p={MASYU}")
    first.type("d")
    second = Tab(first.frame["addresses"][1], stored=first.stored)
    first.type("dd")
    second.type("s")
    store = Store(MemoryStorage({name: text.encode() for name, text in first.stored.items()}))
    assert sorted(len(game.facts) for game in store.games()) == [2, 3]


def test_a_file_name_from_the_page_is_a_download_and_no_path(tmp_path):
    tab = Tab(f"p={MASYU}")
    tab.type("dd")
    tab.send(["at-home", "backup"])
    tab.do("set", 0, str(tmp_path / "copy.json"))
    tab.do("submit")
    (download,) = tab.effects
    assert download["text"] == "copy.json" and not (tmp_path / "copy.json").exists()
    other = Tab()
    other.do("file", download["base64"])
    other.do("continue")
    assert other.marks[0].count("+") == 2


def test_a_backup_adds_once_and_the_later_save_of_a_game_stays():
    here, there, game = Store(MemoryStorage()), Store(MemoryStorage()), Game(PUZZLES[0])
    here.now = iter(range(1, 9)).__next__
    here.save_game(game)
    here.record(Event("full-point", "unaided", "masyu"))
    early = here.backup()
    game.play(Game(PUZZLES[0], solve(PUZZLES[0]).answers[0].marks()[:2]).facts)
    here.save_game(game)
    there.save_game(Game(PUZZLES[1]))
    assert [there.restore(backup) for backup in (early, here.backup(), here.backup(), early)] == [2, 1, 0, 0]
    assert sorted(len(each.facts) for each in there.games()) == [0, 2]
    assert len(there.progress().events) == 1


def test_a_backup_writes_only_the_stores_own_names_and_a_bad_one_writes_nothing():
    store, document = Store(storage := MemoryStorage()), {"version": 2, "events": []}
    files = dict.fromkeys(["../outside.json", "games/../../outside.json", "settings.json"], document)
    assert store.restore(json.dumps({"looptutor backup": 2, "files": files})) == 0
    with pytest.raises(PuzzleError, match="newer"):
        store.restore('{"looptutor backup": 999}')
    with pytest.raises(PuzzleError, match="damaged"):
        store.restore(json.dumps({"looptutor backup": 2, "files": {"progress/a.json": document, "games/a.json": 1}}))
    assert storage.contents == {}


@pytest.mark.parametrize("missing", ["npm", "node", "pip"])
def test_building_says_which_program_is_missing_and_leaves_no_folder(run, missing, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda name: name != missing and name)
    monkeypatch.setattr("looptutor.tutor.web.building.find_spec", lambda name: None)
    status, _, said = run("site", tmp_path / "site")
    assert status == 2 and f"building a site needs {missing}," in said
    assert not (tmp_path / "site").exists()


def test_building_keeps_someone_elses_page(run, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    status, _, said = run("site", tmp_path)
    assert status == 2 and "choose another folder" in said
    assert (tmp_path / "index.html").read_text() == "mine"
