import errno
import os
import shutil
from collections import Counter
from pathlib import Path

import pytest

from looptutor.puzzles.facts import to_fact
from looptutor.solver.proof.verdict import verdict_of
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.dates import day_of
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.storage import FolderStorage
from looptutor.tutor.store.store import Settings, Store


def moved(game, edge):
    game.play([list(game.board.edges)[edge]])
    return game


def positions(store):
    return [game.facts for game in store.games()]


def test_version_1_files_always_open(data_home):
    shutil.copytree(Path(__file__).with_name("saved_v1"), data_home)
    store = Store(warn=pytest.fail)
    [game] = store.games()
    assert (game.puzzle, len(game.facts), game.seconds) == (SAMPLES[0], 2, 75)
    assert game.redo()
    assert store.progress()["full-point"].counts == Counter({"unaided": 2, "hinted": 1, "drill-right": 1})
    store.save_game(game)
    assert [saved.facts for saved in Store(warn=pytest.fail).games()] == [game.facts]


def test_version_2_files_always_open(data_home):
    shutil.copytree(Path(__file__).with_name("saved_v2"), data_home)
    store = Store(warn=pytest.fail)
    [game] = store.games()
    assert (game.lesson, game.trials, [entry.at for entry in game.journal]) == ("zero", [2, 2], [3, 3, 3])
    assert (len(store.progress().own_misses("slitherlink")), store.settings().genre) == (1, "masyu")


def test_version_2_progress_gets_days_and_no_rating(data_home):
    shutil.copytree(Path(__file__).with_name("saved_v2"), data_home)
    ledger = Store(warn=pytest.fail).progress()
    assert ledger.events and all(event.day == day_of(event.at) for event in ledger.events) and not ledger.ratings


def test_version_3_files_always_open(data_home):
    shutil.copytree(Path(__file__).with_name("saved_v3"), data_home)
    store = Store(warn=pytest.fail)
    [game], ledger = store.games(), store.progress()
    assert (len(game.facts), len(game.pairs), ledger.ratings["masyu"].proven) == (1, 1, 4.5)
    assert ledger.best_times == {("masyu", "7×7 medium"): 95}


def test_games_come_newest_first_and_leave_when_finished():
    store, (first, second) = Store(), map(Game, SAMPLES[:2])
    for game in (first, second, moved(first, 0)):
        store.save_game(game)
    assert [game.id for game in Store().games()] == [first.id, second.id]
    second.play(to_fact(second.board, mark) for mark in verdict_of(second.board).answers[0].marks())
    store.save_game(second)
    assert [game.id for game in Store().games()] == [first.id]
    assert Store().unplayed(list(SAMPLES)) == [SAMPLES[2]]


def test_two_copies_on_one_game_keep_both_and_every_count():
    Store().save_game(Game(SAMPLES[0]))
    stores = Store(), Store()
    games = [store.games()[0] for store in stores]
    for turn in range(4):
        stores[turn % 2].save_game(moved(games[turn % 2], turn))
        stores[turn % 2].record(Event("some-rule", "hinted"))
    assert positions(Store()) == [games[1].facts, games[0].facts]
    assert stores[0].progress()["some-rule"].counts == Store().progress()["some-rule"].counts == {"hinted": 4}


def test_a_kill_in_the_middle_of_a_save_leaves_one_game(monkeypatch):
    store, game = Store(), Game(SAMPLES[0])
    store.save_game(game)
    with monkeypatch.context() as patch:
        patch.setattr(FolderStorage, "remove", lambda self, path: None)
        store.save_game(moved(game, 0))
    assert positions(Store()) == [game.facts]


@pytest.mark.parametrize("name", ["games/a.json", "progress/a.json"])
@pytest.mark.parametrize(
    "content", [b"", b"\xff{", b"[]", b'{"version": "1"}', b'{"version": 1, "game": 3, "counts": {"a": {"b": "c"}}}']
)
def test_a_damaged_file_is_set_aside(data_home, name, content):
    (data_home / name).parent.mkdir(parents=True)
    (data_home / name).write_bytes(content)
    warnings = []
    store = Store(warn=warnings.append)
    assert (store.games(), store.progress().events, store.games()) == ([], [], [])
    [aside] = (data_home / "damaged").iterdir()
    assert aside.read_bytes().strip() == content
    assert [str(aside) in warning for warning in warnings] == [True]


def test_newer_files_are_left_alone(data_home):
    paths = [data_home / name for name in ("games/a.json", "progress/a.json", "settings.json")]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text('{"version": 4}')
    warnings = []
    store = Store(warn=warnings.append)
    store.change_settings(dark=True)
    assert (store.games(), store.progress().events, store.settings()) == ([], [], Settings())
    assert {path.read_text() for path in paths} == {'{"version": 4}'}
    assert ["newer" in warning for warning in warnings] == [True]


def test_a_full_disk_warns_once_and_keeps_the_last_save(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    warnings = []
    store, game = Store(warn=warnings.append), Game(SAMPLES[0])
    store.save_game(game)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.save_game(moved(game, 0))
        store.record(Event("some-rule", "unaided"))
    assert ["No space left" in warning for warning in warnings] == [True]
    assert (store.games(), store.progress()["some-rule"].counts) == ([game], {"unaided": 1})
    assert positions(Store()) == [frozenset()]
    store.save_game(game)
    assert positions(Store()) == [game.facts]
