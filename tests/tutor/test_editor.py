"""Setting a puzzle by hand."""

import json

import pytest
from driving import click_place, drive, scene
from learning import Tutor

from looptutor.puzzles import Puzzle
from looptutor.puzzles.formats import read_entries
from looptutor.puzzles.search.deadline import OutOfTimeError
from looptutor.tutor.edit.draft import Draft
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.store.storage import FolderStorage
from looptutor.tutor.store.store import Store


def editor(genre="masyu", side=6, puzzle=None):
    tutor = Tutor(storage=FolderStorage(), uses_paths=True)
    tutor.edit(Draft(puzzle or Puzzle.from_clues(genre, side, side, {})))
    return tutor


@pytest.mark.parametrize(
    ("genre", "keys", "token"),
    [
        ("slitherlink", "53", "3"),
        ("masyu", "wb2", "b"),
        ("yajilin", "2d", "2e"),
        ("yajilin", "s++-", "2s"),
        ("yajilin", "1x", "?"),
    ],
)
def test_keys_place_clues(genre, keys, token):
    editing = editor(genre)
    for key in keys:
        editing.give("type", key)
    assert editing.top.draft.puzzle.clues == {(1, 1): token}


def test_a_change_shows_at_once_and_its_analysis_follows():
    editing = editor().ready()
    editing.give("type", "b")
    assert editing.scene.board.clues and not editing.scene.roles
    assert sum(fact > 0 for fact in editing.ready().scene.known) == 4
    assert editing.heading == "Still open" and "at least 200 solutions" in editing.text
    editing.give("step", 0, 1)
    editing.give("type", "b")
    assert editing.ready().heading == "No solution" and editing.scene.failure


def test_stale_work_is_cancelled():
    editing = editor().give("type", "b")
    job = editing.jobs.popleft()
    job.done(result := job.work())
    assert isinstance(result, OutOfTimeError) and editing.top.checked is None
    assert editing.ready().top.checked.board.clues


def test_symmetry_undo_and_resizing():
    editing = editor("yajilin").give("symmetry").give("step", 1, 0).give("type", "d").give("type", "2")
    assert editing.top.draft.puzzle.clues == {(2, 1): "2e", (5, 6): "1w"}
    assert "cut off 1 clue" in editing.give("resize").submit("4x9").text
    assert not editing.give("undo").give("erase").top.draft.puzzle.clues
    assert editing.give("resize").submit("0x4").view["problem"]


def test_one_key_suggests_and_one_finishes():
    editing = editor().give("type", "b").use("suggest")
    draft = editing.top.draft
    assert len((own := draft.puzzle).clues) == 2 and "Suggested" in editing.text
    assert editing.give("finish").choose("easy").heading == "One solution" and "It is easy" in editing.text
    assert draft.puzzle.clues.items() > own.clues.items()
    editing.give("undo").give("finish").give("choose", 2)
    assert editing.offers["close"] == "Stop"
    assert editing.use("close").top.draft.puzzle == own


def test_a_draft_is_saved_with_its_undo_and_is_a_file_that_commands_read(data_home, tmp_path):
    editing = editor(puzzle=SAMPLES[1])
    edited = editing.use("type", "w").give("name").submit("Żółć", "A. Setter").top.draft.puzzle
    editing.give("export").submit(str(mine := tmp_path / "mine.json"))
    [draft], [file] = Store().drafts(), (data_home / "drafts").iterdir()
    for path in (file, mine):
        [entry] = read_entries(path.read_bytes())
        assert (entry.puzzle, entry.title, entry.author) == (edited, "Żółć", "A. Setter")
    assert editing.submit().title == "That file exists"
    draft.undo()
    assert draft.puzzle == SAMPLES[1]
    file.write_text(json.dumps(json.loads(file.read_text()) | {"at": 7}))
    assert not Store().drafts() and list((data_home / "damaged").iterdir())


def test_from_home_to_an_empty_board_by_keys_and_mouse():
    async def scenario(pilot):
        await pilot.press("e", "down", "enter", "5", "enter", "b")
        await click_place(pilot, scene(pilot).board.cell((3, 4)))
        assert scene(pilot).board.puzzle == Puzzle.from_clues("masyu", 5, 5, {(1, 1): "b", (3, 4): "w"})
        await pilot.press("tab", "enter", "d", "escape", "escape")
        assert (len(Store().drafts()), Store().games()) == (1, [])

    drive(scenario)


def test_a_turned_arrow_turns_its_image():
    editing = editor("yajilin").give("symmetry").give("step", 1, 1).give("type", "1").give("type", "s")
    assert editing.top.draft.puzzle.clues == {(2, 2): "1s", (5, 5): "1n"}


def test_a_theme_binds_finish_and_is_saved():
    editing = editor("slitherlink", 5).give("step", 2, 2).give("keep-empty")
    assert "not a Slitherlink clue value" in editing.give("clue-values").submit("7").view["problem"]
    editing.submit("1, 3").ready().give("finish").choose("easy")
    clues = editing.top.draft.puzzle.clues
    assert editing.heading == "One solution" and set(clues.values()) == {"1", "3"} and (3, 3) not in clues
    assert editing.scene.letters and "only 1,3" in editing.view["title"]
    record = editing.top.draft.to_record()
    assert Draft.from_record(json.loads(json.dumps(record))).theme == ({"1", "3"}, {(3, 3)})
    del record["values"], record["empty"]
    assert Draft.from_record(record).theme == (set(), set())
    assert not editing.give("keep-empty").top.draft.theme.empty


def test_suggest_repairs_a_draft_with_no_solution():
    editing = editor().give("type", "w").ready()
    assert editing.heading == "No solution" and "no clue at r1c1" in editing.text
    assert "Suggested: no clue at r1c1" in editing.use("suggest").text and not editing.top.draft.puzzle.clues


def test_the_editor_copies_a_penpa_link(monkeypatch):
    editing, copied = editor(puzzle=SAMPLES[1]).ready().give("name").submit("Pearls, at last", "Zoë"), []
    monkeypatch.setattr(editing, "copy", copied.append)
    editing.use("copy-penpa")
    [entry] = read_entries(copied[0])
    assert (entry.puzzle, entry.title, entry.author, entry.warnings) == (SAMPLES[1], "Pearls, at last", "Zoë", ())
