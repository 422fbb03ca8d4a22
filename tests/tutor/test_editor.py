"""Setting a puzzle by hand."""

import json

import pytest
from driving import run_app, scene
from learning import ready

from looptutor.puzzles import Puzzle
from looptutor.puzzles.errors import PuzzleError
from looptutor.puzzles.formats import read_entries
from looptutor.puzzles.search.deadline import OutOfTimeError
from looptutor.rules import Band, built_in_rules
from looptutor.tutor.app.application import TutorApp
from looptutor.tutor.app.widgets.board_view import BoardView
from looptutor.tutor.control.controller import attempt
from looptutor.tutor.edit.controller import EditController
from looptutor.tutor.edit.draft import Draft
from looptutor.tutor.export.draft_file import export_draft
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.store.store import Store


def editor(genre="masyu", side=6, puzzle=None):
    store = Store()
    return EditController(Draft(puzzle or Puzzle.from_clues(genre, side, side, {})), built_in_rules(), store.save_draft)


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
        editing.press(key)
    assert editing.draft.puzzle.clues == {(1, 1): token}


def test_a_change_shows_at_once_and_its_analysis_follows():
    editing = ready(editor())
    editing.press("b")
    assert editing.view.page.scene.board.clues and not editing.view.page.scene.roles
    assert sum(fact > 0 for fact in ready(editing).view.page.scene.known) == 4
    assert editing.view.page.heading == "Still open" and "at least 200 solutions" in editing.view.page.text
    editing.move(0, 1)
    editing.press("b")
    assert ready(editing).view.page.heading == "No solution" and editing.view.page.scene.failure


def test_stale_work_is_cancelled():
    editing = editor()
    job = editing.next_job()
    editing.press("b")
    job.done(result := attempt(None, job.work))
    assert isinstance(result, OutOfTimeError) and editing.checked is None
    assert ready(editing).checked.board.clues


def test_symmetry_undo_and_resizing():
    editing = editor("yajilin")
    editing.next_symmetry()
    editing.point_at((2, 1))
    editing.press("d")
    editing.press("2")
    assert editing.draft.puzzle.clues == {(2, 1): "2e", (5, 6): "1w"}
    editing.resize(4, 9)
    assert "cut off 1 clue" in editing.view.page.text
    editing.undo()
    editing.erase()
    assert not editing.draft.puzzle.clues
    with pytest.raises(PuzzleError):
        editing.resize(0, 4)


def test_one_key_suggests_and_one_finishes():
    editing = editor()
    editing.press("b")
    editing.suggest()
    assert len(ready(editing).draft.puzzle.clues) == 2 and "Suggested" in editing.view.page.text
    own = editing.draft.puzzle
    editing.finish(Band.EASY)
    assert ready(editing).view.page.heading == "One solution" and "It is easy" in editing.view.page.text
    assert editing.draft.puzzle.clues.items() > own.clues.items()
    editing.undo()
    editing.finish(Band.HARD)
    assert editing.stop() and ready(editing).draft.puzzle == own


def test_a_draft_is_saved_with_its_undo_and_is_a_file_that_commands_read(data_home, tmp_path):
    editing = editor(puzzle=SAMPLES[1])
    editing.press("w")
    editing.save()
    editing.name("Żółć", "A. Setter")
    editing.close()
    [draft], [file] = Store().drafts(), (data_home / "drafts").iterdir()
    for path in (file, export_draft(draft, str(tmp_path / "mine.json"))):
        [entry] = read_entries(path.read_bytes())
        assert (entry.puzzle, entry.title, entry.author) == (editing.draft.puzzle, "Żółć", "A. Setter")
    with pytest.raises(PuzzleError, match="exists already"):
        export_draft(draft, str(tmp_path / "mine.json"))
    draft.undo()
    assert draft.puzzle == SAMPLES[1]
    file.write_text(json.dumps(json.loads(file.read_text()) | {"at": 7}))
    assert not Store().drafts() and list((data_home / "damaged").iterdir())


def test_from_home_to_an_empty_board_by_keys_and_mouse():
    async def scenario(pilot):
        await pilot.press("e", "down", "enter", "5", "enter", "b")
        view = pilot.app.screen.query_one(BoardView)
        await pilot.click(view, offset=view.offset_of(scene(pilot).board.cell((3, 4))))
        assert scene(pilot).board.puzzle == Puzzle.from_clues("masyu", 5, 5, {(1, 1): "b", (3, 4): "w"})
        await pilot.press("tab", "enter", "d", "escape", "escape")
        assert (len(Store().drafts()), Store().games()) == (1, [])

    run_app(TutorApp(), scenario)
