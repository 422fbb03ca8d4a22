import asyncio
import shutil
import threading

import pytest
from driving import click_place, click_text, drive, press, scene, screen, shown, until
from textual import events

from looptutor.puzzles.formats import to_url
from looptutor.solver.generator import setter
from looptutor.solver.proof.verdict import verdict_of
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store
from looptutor.tutor.terminal.board_view import BoardView


async def draw_a_line(pilot):
    await click_place(pilot, edge := list(scene(pilot).board.edges)[8])
    assert edge in scene(pilot).roles
    return edge


def test_a_sample_is_one_key_away():
    async def scenario(pilot):
        await press(pilot, "2")
        assert (screen(pilot), scene(pilot).board.puzzle) == ("walk", SAMPLES[1])

    drive(scenario)


def test_a_newcomer_sees_the_rules_and_then_a_first_loop():
    async def scenario(pilot):
        await press(pilot, "enter")
        for _ in range(3):
            await press(pilot, "left")
            solved = pilot.app.menu.query(BoardView).last().scene
            assert solved.known and verdict_of(solved.board).status == "unique"
        await press(pilot, "enter")
        await until(pilot, "Right-click the place")
        await press(pilot, "escape")
        await until(pilot, "Next: Your first loop")

    drive(scenario)


def test_a_game_resumes_after_a_kill(data_home, tmp_path, monkeypatch):
    drawn = []

    async def play(pilot):
        drawn.append(await draw_a_line(pilot))
        # What a kill would leave: the folder before the app has had a chance to close.
        shutil.copytree(data_home, tmp_path / "killed")

    async def resume(pilot):
        await press(pilot, "c")
        assert screen(pilot) == "play"
        assert drawn[0] in scene(pilot).roles

    drive(play, lambda app: app.play(Game(SAMPLES[0])))
    monkeypatch.setenv("LOOPTUTOR_HOME", str(tmp_path / "killed"))
    drive(resume)


def test_a_game_is_discarded_only_when_confirmed():
    async def scenario(pilot):
        await press(pilot, "home", "down", "delete", "enter")
        assert Store().games()
        await press(pilot, "home", "down", "delete", "down", "enter")
        assert not Store().games()

    Store().save_game(Game(SAMPLES[0]))
    drive(scenario)


def test_the_library_offers_an_unplayed_puzzle():
    async def scenario(pilot):
        await press(pilot, "n", "right", "enter")
        first = scene(pilot).board.puzzle
        await draw_a_line(pilot)
        await press(pilot, "escape")
        assert screen(pilot) == "home"
        await press(pilot, "n", "right", "enter")
        assert first.genre == scene(pilot).board.puzzle.genre == "masyu"
        assert first != scene(pilot).board.puzzle

    drive(scenario)


def test_a_puzzle_is_generated_and_cancel_stops_the_work(monkeypatch):
    threads = []

    def endless(request, seed, rules, on_work):
        threads.append(threading.current_thread())
        while not threading.Event().wait(0.01):
            on_work(0.5)

    async def scenario(pilot):
        await press(pilot, "n")
        with monkeypatch.context() as patch:
            patch.setattr(setter, "generate", endless)
            await pilot.press("g")
            await until(pilot, "50%")
        [thread] = threads
        await pilot.press("escape")
        await asyncio.to_thread(thread.join, 60)
        assert not thread.is_alive()
        await press(pilot, "down", "left", "left", "enter")
        assert screen(pilot) == "play"
        assert scene(pilot).board.puzzle.rows == 5

    drive(scenario)


def test_opening_bad_text_a_file_and_an_ambiguous_grid(tmp_path):
    async def scenario(pilot):
        pilot.app.post_message(events.Paste("[/bold] nonsense"))
        await until(pilot, "cannot read [/bold]")
        pilot.app.post_message(events.Paste(str(tmp_path / "set.txt")))
        await press(pilot, "enter")
        await until(pilot, "Which puzzle?")
        await press(pilot, "down", "enter")
        await until(pilot, "Play it")
        await press(pilot, "down", "enter")
        assert screen(pilot) == "walk"
        assert scene(pilot).board.puzzle == SAMPLES[1]
        await press(pilot, "escape", "o")
        pilot.app.post_message(events.Paste("- - -\n- ? -\n- - -"))
        await until(pilot, "Which genre")
        await press(pilot, "end", "enter")
        await until(pilot, "Play it")
        await press(pilot, "enter")
        assert screen(pilot) == "play"
        assert scene(pilot).board.puzzle.genre == "yajilin"

    (tmp_path / "set.txt").write_text("\n".join(map(to_url, SAMPLES)))
    drive(scenario)


def test_looks_are_remembered_and_ascii_covers_the_screen():
    async def change(pilot):
        await press(pilot, "end", "up")  # the sample Masyu
        assert "●" in shown(pilot)
        await press(pilot, "ctrl+g")
        assert shown(pilot).isascii()
        await press(pilot, "ctrl+t")

    async def check(pilot):
        assert pilot.app.current_theme.dark
        await press(pilot, "n", "question_mark")
        assert "Light or dark" in shown(pilot)
        assert shown(pilot).isascii()

    drive(change)
    drive(check)


@pytest.mark.parametrize("route", ["o", "e", "question_mark", "1 e", "1 E z", "1 E f"])
def test_ctrl_c_quits_in_a_dialog(route):
    async def scenario(pilot):
        await press(pilot, *route.split())
        assert pilot.app.dialog.display
        await pilot.press("ctrl+c")
        assert pilot.app.return_code == 0

    drive(scenario)


def test_rows_tabs_dials_and_commands_can_be_clicked():
    async def scenario(pilot):
        for clicked, seen in (
            ("My progress", "Mastery of each"),
            ("Yajilin", "Dominoes"),
            ("esc Back", "Walk through a sample"),
            ("New puzzle", "Slitherlink"),
            ("▸", "Masyu"),
            ("enter Play", "m More"),
            ("m More", "Z Restart"),
            ("? Help", "esc Close"),
            ("esc Close", "q Quit"),
            ("Z Restart", "Restarted"),
        ):
            await click_text(pilot, clicked)
            await until(pilot, seen)
        assert "Z Restart" not in shown(pilot)
        await press(pilot, "escape", "escape", "c")
        await until(pilot, "m More")

    drive(scenario)


@pytest.mark.parametrize(
    ("route", "said"),
    [("l", "A technique is learnt once"), ("1 E", "the marked area"), ("n enter", "Show automatic crosses")],
)
def test_help_explains_a_screens_terms_and_cuts_no_label(route, said):
    async def scenario(pilot):
        await press(pilot, *route.split(), "question_mark")
        assert said in shown(pilot)

    drive(scenario)
