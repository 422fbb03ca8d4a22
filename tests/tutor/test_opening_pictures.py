import subprocess
import sys
from io import BytesIO

import pytest
from driving import drive, scene, screen, until
from learning import Tutor
from photographing import half_solved, painted, puzzle_of, saved
from PIL import Image, ImageGrab
from textual import events

from looptutor.puzzles import Mark, Puzzle, PuzzleError
from looptutor.puzzles.formats import Entry, read_puzzle
from looptutor.tutor.play.game import Game
from looptutor.tutor.play.opening import candidates_in, clipboard_content, named_content
from looptutor.tutor.store.store import Store

PUZZLE = puzzle_of("masyu")


def test_a_dropped_picture_is_shown_for_a_yes_and_then_played_with_its_marks(tmp_path):
    marks = [mark for mark in half_solved(PUZZLE) if mark.kind == "line"]
    (shot := tmp_path / "my shot.png").write_bytes(saved(painted(PUZZLE, marks)))

    async def scenario(pilot):
        pilot.app.post_message(events.Paste(f"'{shot}' "))
        await until(pilot, "exactly one solution")
        assert set(scene(pilot).roles) == Game(PUZZLE, marks).facts, "the solution is not given away"
        await pilot.press("enter")
        await until(pilot, "Play it")
        await pilot.press("enter")
        assert screen(pilot) == "play"
        assert set(scene(pilot).roles) == Game(PUZZLE, marks).facts

    drive(scenario)


def test_a_misread_clue_is_mended_before_the_game():
    puzzle, cell = read_puzzle("https://puzz.link/p?mashu/5/5/if06943ai"), (1, 1)
    misread = Entry(1, puzzle.with_clues({cell: "w"}), warnings=("check it",), doubts=(cell,))

    async def scenario(pilot):
        await until(pilot, "It has no solution")
        assert list(scene(pilot).clues) == [scene(pilot).board.cell(cell)]
        await pilot.press("b")
        await until(pilot, "exactly one solution")
        await pilot.press("enter")
        assert screen(pilot) == "play"
        assert scene(pilot).board.puzzle == puzzle

    drive(scenario, lambda app: app.open_entry(misread, "play"))
    assert Store().drafts() == []


def test_marks_that_no_longer_fit_are_dropped():
    marks = tuple(map(Mark.parse, ("line r1c1-r1c2", "shaded r2c2", "line r3c2-r3c3")))
    (tutor := Tutor()).open_entry(Entry(1, Puzzle.from_clues("yajilin", 3, 3, {}), marks=marks, doubts=()), "play")
    game = tutor.give("type", "1").give("resize").submit("3x2").use("accept").top.game
    assert game.facts == Game(game.puzzle, marks[1:2]).facts


@pytest.mark.parametrize("spelt", ["{}", '"{}"', "& '{}'", "file://{address}", "{escaped} "])
def test_each_way_that_a_terminal_spells_a_dropped_file(spelt, tmp_path):
    (path := tmp_path / "a (1).txt").write_text("https://puzz.link/p?mashu/5/5/if06943ai")
    escaped = str(path).replace(" (1)", r"\ \(1\)")
    assert named_content(spelt.format(path, address=path.as_uri()[7:], escaped=escaped)) == path.read_bytes()


def test_a_photo_on_the_clipboard_is_turned_by_its_exif(monkeypatch):
    (exif := Image.Exif())[0x0112] = 6
    photo = saved(Image.fromarray(painted(PUZZLE)).rotate(90, expand=True), "JPEG", exif=exif)
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.open(BytesIO(photo)))
    assert candidates_in(clipboard_content()).entries[0].puzzle == PUZZLE


def test_a_file_copied_on_a_mac_is_opened_and_not_its_icon(monkeypatch, tmp_path):
    (shot := tmp_path / "shot.png").write_bytes(saved(painted(PUZZLE)))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.new("RGB", (64, 64)))
    monkeypatch.setattr(subprocess, "run", lambda args, **_: subprocess.CompletedProcess(args, 0, bytes(shot) + b"\n"))
    assert clipboard_content() == shot.read_bytes()
    monkeypatch.setattr(subprocess, "run", lambda args, **_: subprocess.CompletedProcess(args, 0, b""))
    assert Image.open(BytesIO(clipboard_content())).size == (64, 64)


def test_the_clipboard_gives_its_picture_or_says_why_not(monkeypatch):
    def no_tool():
        raise NotImplementedError

    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.fromarray(painted(PUZZLE)))
    assert candidates_in(clipboard_content()).entries[0].puzzle == PUZZLE
    for grab, message in ((lambda: None, "no picture on the clipboard"), (no_tool, "wl-paste or xclip")):
        monkeypatch.setattr(ImageGrab, "grabclipboard", grab)
        with pytest.raises(PuzzleError, match=message):
            clipboard_content()
