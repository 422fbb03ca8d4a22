"""What a kill or a Ctrl-C leaves behind."""

import os

import pysolvers
import pytest
from learning import solution

from looptutor.puzzles.board import Board
from looptutor.puzzles.search.sat import LoopSat
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.safe_write import clear_drafts, replacing
from looptutor.tutor.store.storage import MemoryStorage
from looptutor.tutor.store.store import Store


def old(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    os.utime(path, (1, 1))
    return path


def killed_while_finishing():
    store, game = Store(storage := MemoryStorage()), Game(SAMPLES[0])
    store.save_game(game)
    before = dict(storage.contents)
    game.play(solution(game))
    store.save_game(game)
    return MemoryStorage(before | storage.contents), game


def test_a_finished_game_is_not_also_under_way():
    storage, game = killed_while_finishing()
    Store(storage).save_game(again := Game(game.puzzle))
    store = Store(storage)
    assert [each.id for each in store.games()] == [again.id]
    assert [saved.item.id for saved in store.finished(5)] == [game.id]
    assert len(storage.contents) == 2


def test_a_game_that_was_reopened_is_not_also_finished():
    storage, game = killed_while_finishing()
    game = (store := Store(storage)).finished(1)[0].item
    before = dict(storage.contents)
    game.undo()
    store.save_game(game)
    store = Store(MemoryStorage(before | storage.contents))
    assert (store.finished(5), [each.id for each in store.games()]) == ([], [game.id])


def test_a_damaged_save_does_not_replace_a_good_one():
    storage, game = killed_while_finishing()
    (name,) = storage.listing("finished")
    storage.write(name, storage.read(name)[:-9])
    assert [each.id for each in Store(storage).games()] == [game.id]


def test_the_store_clears_old_drafts_and_nothing_else(data_home):
    debris = ".0123456789ab.tmp", "progress/.0123456789ab.tmp", "games/.a-b.json.77.part"
    kept = {old(data_home / "games/notes.tmp"), old(data_home / ".mine.tmp")}
    for name in debris:
        old(data_home / name)
    (fresh := data_home / "games/.ba9876543210.tmp").touch()
    os.utime(fresh, (2**32, 2**32))
    Store().games()
    assert {path for path in data_home.rglob("*") if path.is_file()} == {*kept, fresh}


def test_writing_a_file_clears_its_dead_drafts_but_not_a_live_one(tmp_path):
    dead, other = old(tmp_path / ".set.txt.1.part"), old(tmp_path / ".other.txt.1.part")
    with replacing(tmp_path / "set.txt") as stream:
        assert not dead.exists() and other.exists()
        os.utime(stream.name, (1, 1))
        clear_drafts(tmp_path)
        stream.write(b"whole")
    assert (tmp_path / "set.txt").read_bytes() == b"whole"


def test_ctrl_c_while_the_solver_is_freed_does_not_free_it_twice(monkeypatch):
    sat, freed = LoopSat(Board(SAMPLES[0])), []
    handle = sat._sat.glucose

    def interrupted(solver, *_):
        freed.append(solver)
        raise KeyboardInterrupt

    for name in dir(pysolvers):
        if name.startswith("glucose4") and name.endswith("_del"):
            monkeypatch.setattr(pysolvers, name, interrupted)
    with pytest.raises(KeyboardInterrupt), sat:
        pass
    del sat
    assert freed == [handle]
