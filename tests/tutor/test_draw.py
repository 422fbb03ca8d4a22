import subprocess
import sys
from dataclasses import replace
from itertools import cycle, pairwise

import pytest

from looptutor.puzzles import Board, Mark, Puzzle
from looptutor.puzzles.facts import CONTRADICTION, to_fact
from looptutor.rules import Case, Rule, Step, say
from looptutor.solver import explain
from looptutor.tutor.draw.canvas import Canvas
from looptutor.tutor.draw.layout import Layout
from looptutor.tutor.draw.scene import Scene, unfold
from looptutor.tutor.draw.terminal import board_text
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.story.ideas import Idea, ideas
from looptutor.tutor.story.step_pages import step_pages
from looptutor.tutor.story.storyboard import Storyboard

each_sample = pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.genre)


def board_of(genre, *rows):
    return Board(Puzzle(genre, tuple(tuple(row.split()) for row in rows)))


def facts(board, *marks):
    return tuple(to_fact(board, Mark.parse(mark)) for mark in marks)


def drawn(scene, ascii_only=False):
    return board_text(scene, ascii_only).plain.splitlines()


def walked(explanation):
    """For each paragraph, the position before it and the scenes that a walk shows."""
    parts = ideas(explanation.board, explanation.steps)
    story = Storyboard(explanation.board, parts)
    for index, part in enumerate(parts):
        before = story.before(index)
        yield before, [page.scene for page in step_pages(before, part)]


def step(finds, **more):
    return Step(Rule(), tuple(finds), say(""), **more)


def test_roles_differ_in_shape_and_cells_are_numbered():
    board = board_of("slitherlink", "3 -")
    scene = Scene(
        board,
        known=facts(board, "line r1c1-r2c1", "line r1c1-r1c2", "cross r1c2-r2c2"),
        new=facts(board, "line r2c2-r2c3", "cross r1c3-r2c3"),
        clues=[board.cell((1, 1))],
    )
    assert drawn(scene) == ["     1   2", "   ┌───╴   ·", "1  │(3)×   X", "   ╵   ╺━━━╸"]
    assert drawn(scene, True) == ["     1   2", "   +---+   .", "1  |(3)x   X", "   +   +===+"]


def test_cell_notes_and_shading():
    board = board_of("yajilin", "- - 1w", "- - -")
    known = facts(board, "one-shaded r1c1-r1c2", "inside r1c1", "outside r1c2", "clear r2c1")
    scene = Scene(board, known, new=facts(board, "shaded r2c3"))
    assert drawn(scene) == ["   1   2   3", "1  · ◇ ·   1←", "    ░░░ ~~~", "2  +   ·  ███"]


def test_all_four_corner_notes_of_a_cell_show():
    board = board_of("slitherlink", "2")
    notes = facts(
        board,
        "at-least-one r1c2-r1c1-r2c1",
        "at-most-one r1c1-r1c2-r2c2",
        "both-or-neither r1c1-r2c1-r2c2",
        "at-least-one r1c2-r2c2-r2c1",
        "at-most-one r1c2-r2c2-r2c1",
    )
    text = "".join(drawn(Scene(board, notes), ascii_only=True)).lower()
    assert [text.count(glyph) for glyph in "lmso2"] == [1] * 5


def test_pearls_are_black_on_white_on_any_terminal():
    scene = Scene(board_of("masyu", "w b"))
    pearls = {s.text: (s.style.color.name, s.style.bgcolor.name) for s in Canvas(scene).row(0) if s.text.strip()}
    assert pearls == dict.fromkeys("○●", ("#000000", "#ffffff"))


def test_a_note_shows_until_its_last_use():
    board = board_of("slitherlink", "- -")
    note, a, b, c = facts(board, "inside r1c1", "line r1c1-r1c2", "line r1c1-r2c1", "line r2c1-r2c2")
    story = Storyboard(board, [Idea(s) for s in (step([note]), step([a]), step([b], uses=(note,)), step([c]))])
    assert [note in story.before(index).known for index in range(4)] == [False, True, True, False]


def test_nested_and_empty_cases_unfold_in_reading_order():
    board = board_of("slitherlink", "1 -")
    a, b = facts(board, "line r1c1-r1c2", "line r1c1-r2c1")
    failure = step([CONTRADICTION], clues=tuple(board.clues))
    inner = step([-b], cases=(Case((b,), ()),))
    moments = list(unfold(Scene(board), step([-a], cases=(Case((a,), (inner, failure)),))))
    assert [(m.depth, m.number, m.scene.supposed) for m in moments] == [
        (0, 0, (a,)),
        (1, 0, (a, b)),
        (0, 1, (a,)),
        (0, 2, (a, -b)),
    ]
    assert "!1!" in drawn(moments[-1].scene)[2]


@each_sample
def test_samples_need_no_search_and_draw_in_ascii(puzzle):
    explanation = explain(puzzle)
    assert explanation.verdict.status == "unique"
    assert explanation.grade.search_nodes == 0
    for _, scenes in walked(explanation):
        for scene in scenes:
            assert board_text(scene, ascii_only=True).plain.isascii()


@each_sample
@pytest.mark.parametrize("zoom", [1, 2])
def test_characters_map_back_to_places(puzzle, zoom):
    board = Board(puzzle)
    layout = Layout(board, zoom)
    for place in (*board.points, *board.edges, *board.tiles):
        assert layout.place_at(*layout.position(place)) == place
    assert layout.place_at(layout.height, 0) is None


def test_drawing_does_not_load_textual():
    code = "import sys, looptutor.tutor.draw.terminal; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@each_sample
@pytest.mark.parametrize("zoom", [1, 2])
def test_a_canvas_knows_which_rows_differ_from_the_last(puzzle, zoom):
    explanation = explain(puzzle)
    scenes = []
    for index, ((before, shown), edge) in enumerate(zip(walked(explanation), cycle(explanation.board.edges))):
        lines = [fact for fact in before.known if fact in explanation.board.edges]
        playing = replace(before, cursor=edge, lit=lines[-2:], finished=list(explanation.board.clues)[:index])
        scenes += before, playing, *shown
    kept = 0
    for old, new in pairwise(Canvas(scene, zoom=zoom) for scene in scenes):
        same = set(range(new.layout.height)) - new.rows_unlike(old)
        assert [row for row in range(new.layout.height) if old.row(row) != new.row(row) and row in same] == []
        kept += len(same)
    assert kept
