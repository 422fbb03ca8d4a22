import asyncio
import shutil
import threading

from driving import drive, reach, scene, shown, until
from textual import events

from looptutor.puzzles.formats import to_url
from looptutor.solver.proof.verdict import verdict_of
from looptutor.tutor.app.home import generating_dialog
from looptutor.tutor.app.home.home_screen import HomeScreen
from looptutor.tutor.app.learn.walk_screen import WalkScreen
from looptutor.tutor.app.play.play_screen import PlayScreen
from looptutor.tutor.app.widgets.board_view import BoardView
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store


async def draw_a_line(pilot):
    view = pilot.app.screen.query_one(BoardView)
    edge = list(view.scene.board.edges)[8]
    await pilot.click(view, offset=view.offset_of(edge))
    return edge


def test_a_sample_is_one_key_away():
    async def scenario(pilot):
        await pilot.press("2")
        assert (type(pilot.app.screen), scene(pilot).board.puzzle) == (WalkScreen, SAMPLES[1])

    drive(scenario)


def test_a_newcomer_sees_the_rules_and_then_the_first_lesson():
    async def scenario(pilot):
        await pilot.press("enter")
        for _ in range(3):
            await pilot.press("left")
            assert scene(pilot).known
            assert verdict_of(scene(pilot).board).status == "unique"
        await pilot.press("enter")
        assert pilot.app.screen.sitting.rule.id == "full-point"
        await pilot.press("escape")
        await until(pilot, "Next: No branching")

    drive(scenario)


def test_a_game_resumes_after_a_kill(data_home, tmp_path, monkeypatch):
    drawn = []

    async def play(pilot):
        drawn.append(await draw_a_line(pilot))
        # What a kill would leave: the folder before the app has had a chance to close.
        shutil.copytree(data_home, tmp_path / "killed")

    async def resume(pilot):
        await pilot.press("c")
        assert isinstance(pilot.app.screen, PlayScreen)
        assert drawn[0] in scene(pilot).roles

    drive(play, games=[Game(SAMPLES[0])])
    monkeypatch.setenv("LOOPTUTOR_HOME", str(tmp_path / "killed"))
    drive(resume)


def test_a_game_is_discarded_only_when_confirmed():
    async def scenario(pilot):
        await pilot.press("home", "down", "delete", "enter")
        assert Store().games()
        await pilot.press("home", "down", "delete", "down", "enter")
        assert not Store().games()

    Store().save_game(Game(SAMPLES[0]))
    drive(scenario)


def test_the_library_offers_an_unplayed_puzzle():
    async def scenario(pilot):
        await pilot.press("n", "right", "enter")
        first = scene(pilot).board.puzzle
        await draw_a_line(pilot)
        await pilot.press("escape")
        await reach(pilot, HomeScreen)
        await pilot.press("n", "right", "enter")
        assert first.genre == scene(pilot).board.puzzle.genre == "masyu"
        assert first != scene(pilot).board.puzzle

    drive(scenario)


def test_a_puzzle_is_generated_and_cancel_stops_the_work(monkeypatch):
    def endless(request, seed, rules, on_work):
        while not threading.Event().wait(0.01):
            on_work(0.5)

    async def scenario(pilot):
        await pilot.press("n")
        with monkeypatch.context() as patch:
            patch.setattr(generating_dialog, "generate", endless)
            await pilot.press("g")
            await until(pilot, "50%")
        thread = pilot.app.screen.thread
        await pilot.press("escape")
        await asyncio.to_thread(thread.join, 60)
        assert not thread.is_alive()
        await pilot.press("down", "left", "left", "enter")
        await reach(pilot, PlayScreen)
        assert scene(pilot).board.puzzle.rows == 5

    drive(scenario)


def test_opening_bad_text_a_file_and_an_ambiguous_grid(tmp_path):
    async def scenario(pilot):
        pilot.app.post_message(events.Paste("[/bold] nonsense"))
        await until(pilot, "cannot read [/bold]")
        pilot.app.screen.query_one("#source").value = str(tmp_path / "set.txt")
        await pilot.press("enter")
        await until(pilot, "Which puzzle?")
        await pilot.press("down", "enter")
        await until(pilot, "Play it")
        await pilot.press("down", "enter")
        await reach(pilot, WalkScreen)
        assert scene(pilot).board.puzzle == SAMPLES[1]
        await pilot.press("escape", "o")
        pilot.app.post_message(events.Paste("- - -\n- ? -\n- - -"))
        await until(pilot, "Which genre")
        await pilot.press("end", "enter")
        await until(pilot, "Play it")
        await pilot.press("enter")
        await reach(pilot, PlayScreen)
        assert scene(pilot).board.puzzle.genre == "yajilin"

    (tmp_path / "set.txt").write_text("\n".join(map(to_url, SAMPLES)))
    drive(scenario)


def test_looks_are_remembered_and_ascii_covers_the_screen():
    async def change(pilot):
        await pilot.press("down")
        assert "●" in shown(pilot)
        await pilot.press("ctrl+g")
        assert shown(pilot).isascii()
        await pilot.press("ctrl+t")

    async def check(pilot):
        assert pilot.app.is_dark
        await pilot.press("n", "question_mark")
        assert "light or dark" in shown(pilot)
        assert shown(pilot).isascii()

    drive(change)
    drive(check)
