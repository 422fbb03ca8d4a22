"""The board as the terminal app draws it: its marks, its labels, and its sizes."""

from dataclasses import replace
from itertools import cycle, pairwise, product

import pytest
from driving import click_place, drag, drive, press, scene, shown, until

from looptutor.puzzles import Board, Mark, Puzzle
from looptutor.puzzles.facts import to_fact
from looptutor.rules import Band
from looptutor.solver import explain
from looptutor.tutor.draw.canvas import Canvas
from looptutor.tutor.draw.glyphs import glyphs_for
from looptutor.tutor.draw.layout import Layout
from looptutor.tutor.draw.lettering import Lettering
from looptutor.tutor.draw.palettes import ON_PAPER
from looptutor.tutor.draw.scene import Scene
from looptutor.tutor.draw.tags import clue_columns
from looptutor.tutor.learn.drills import bundled
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.story.ideas import Idea, ideas
from looptutor.tutor.story.step_pages import step_pages
from looptutor.tutor.story.storyboard import Storyboard

GENRES = "slitherlink", "masyu", "yajilin"
SIZES = [{}, {"zoom": 2}, {"compact": True}]


def board_of(genre, *rows):
    return Board(Puzzle(genre, tuple(tuple(row.split()) for row in rows)))


def facts(board, *marks):
    return [to_fact(board, Mark.parse(mark)) for mark in marks]


def canvas_of(scene, ascii_only=False, **size):
    return Canvas(scene, ascii_only, ON_PAPER, in_app=True, **size)


def drawn(scene, ascii_only=False, **size):
    canvas = canvas_of(scene, ascii_only, **size)
    return ["".join(part.text for part in canvas.row(row)) for row in range(canvas.layout.height)]


def looks(board, marks):
    yield from (Scene(board, **{role: marks}) for role in ("known", "supposed", "evidence"))
    yield Scene(board, marks, new=marks)
    yield Scene(board, supposed=marks, nested=marks)


def test_a_players_lines_are_heavy_and_a_new_one_has_a_bead():
    board = board_of("slitherlink", "3 -")
    known, new = facts(board, "line r1c1-r2c1", "line r1c1-r1c2"), facts(board, "line r2c2-r2c3")
    assert drawn(Scene(board, known, new)) == ["  ┏━━━╸   ·  ", "  ┃ 3        ", "  ╹   ╺━■━╸  "]
    assert "■" not in "".join(drawn(Scene(board, new=new))), "a solved loop has nothing to be told apart from"


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("mark", ["line r1c1-r1c2", "line r1c1-r2c1", "cross r1c1-r1c2", "shaded r1c1", "clear r1c1"])
def test_each_kind_of_mark_differs_without_colour(mark, ascii_only, size):
    board = board_of("yajilin", "- -", "- -")
    pictures = {"".join(drawn(each, ascii_only, **size)) for each in looks(board, facts(board, mark))}
    assert len(pictures) == 5
    assert not ascii_only or all(picture.isascii() for picture in pictures)


def test_paired_colours_are_not_inside_and_outside():
    board = board_of("slitherlink", "- 2 - -")
    first, second, *known = facts(board, "inside r1c1", "outside r1c2", "inside r1c3", "outside r1c4")
    picture = Scene(board, known, paired=[first, second])
    assert drawn(picture)[1].split() == ["aaa", "b2b", "░░░", "~~~"]
    assert len({part.style.bgcolor for part in canvas_of(picture).row(1) if part.text.strip()}) == 4


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_cells_on_the_border_are_as_large_as_the_rest(size):
    board = board_of("yajilin", *["- - -"] * 3)
    pictures = [drawn(Scene(board, new=[board.cell(cell)]), **size) for cell in product((1, 2, 3), repeat=2)]
    assert len({"".join(picture).count("█") for picture in pictures}) == 1


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.genre)
def test_characters_map_back_to_places_and_changed_rows_are_known(puzzle, size):
    board = Board(puzzle)
    layout = Layout(board, **size)
    assert all(layout.place_at(*layout.position(at)) == at for at in (*board.points, *board.edges, *board.tiles))
    marks = board.edges[3:9]
    scenes = [*looks(board, marks), Scene(board, supposed=marks), Scene(board, paired=board.tiles[:3], cursor=marks[0])]
    for old, new in pairwise(canvas_of(each, **size) for each in scenes):
        assert {row for row in range(layout.height) if old.row(row) != new.row(row)} <= new.rows_unlike(old)


def test_a_letter_between_two_clues_takes_the_place_of_its_cross():
    board = board_of("slitherlink", "3 2")
    (cross,) = facts(board, "cross r1c2-r2c2")
    picture = Scene(board, new=[cross], letters=[(-cross, "B")], cursor=-cross)
    assert drawn(picture)[1].strip() == "3 B 2"
    assert next(part for part in canvas_of(picture).row(1) if part.text == "B").style.strike
    assert drawn(picture, zoom=2)[2].strip() == "3   ✘B  2"


def labelled_scenes(genre):
    """Each technique's first drill, what-ifs included, and the walk through a sample."""
    for (_, its_genre), (drill, *_) in bundled().items():
        if its_genre == genre and drill.rule.band <= Band.HARD:
            for step in drill.hint().steps:
                yield from (page.scene for page in step_pages(Scene(drill.board, drill.facts), Idea(step)))
    explanation = explain(next(puzzle for puzzle in SAMPLES if puzzle.genre == genre))
    parts = ideas(explanation.board, explanation.steps)
    story = Storyboard(explanation.board, parts)
    for index, part in enumerate(parts):
        yield from (page.scene for page in step_pages(story.before(index), part))


def check_labels(picture, ascii_only, zoom):
    board, layout, glyphs = picture.board, Layout(picture.board, zoom), glyphs_for(ascii_only)
    rows = drawn(picture, ascii_only, zoom=zoom)
    bare = drawn(replace(picture, letters=(), numbers=(), cursor=None), ascii_only, zoom=zoom)
    labels = [tag for tag in Lettering(picture, layout, ascii_only, ON_PAPER).tags() if tag.is_label]
    assert [tag.text.upper() for tag in labels[: len(picture.letters)]] == [letter for _, letter in picture.letters]
    print_ = {(layout.position(at)[0], column) for at in board.clues for column in clue_columns(layout, at, ascii_only)}
    print_ |= {(tag.row, column) for tag in labels for column in tag.covers}
    own, said = {layout.position(place) for place, _ in picture.letters}, "\n".join(rows)
    for tag in labels:
        start, stop = tag.covers.start, tag.covers.stop
        assert rows[tag.row][start:stop] == tag.text, said
        assert print_.isdisjoint([(tag.row, start - 1), (tag.row, stop)]), said
        assert {"[", "]"}.isdisjoint(rows[tag.row][max(start - 1, 0) : stop + 1]), said
        assert (tag.row, start) in own or set(glyphs.cross).isdisjoint(bare[tag.row][start:stop]), said
    assert said.count("[") == said.count("]"), said


@pytest.mark.parametrize("genre", GENRES)
def test_labels_touch_no_clue_no_other_label_and_no_bracket_of_the_cursor(genre):
    scenes = [each for each in labelled_scenes(genre) if each and (each.letters or each.numbers)]
    assert len(scenes) > 20
    for picture, (ascii_only, zoom) in zip(scenes, cycle([(False, 1), (True, 1), (False, 2)])):
        places = [place for place, _ in picture.letters]
        for cursor in filter(picture.board.contains, [*places, *(at + picture.board.right for at in places)] or [0]):
            check_labels(replace(picture, cursor=cursor), ascii_only, zoom)


@pytest.mark.parametrize(("genre", "clue"), list(zip(GENRES, ("3", "b", "12w"), strict=True)))
def test_with_the_panel_hidden_36_columns_fit_in_120_and_can_be_played(genre, clue):
    game = Game(Puzzle.from_clues(genre, 20, 36, {(3, 35): clue, (3, 36): clue}))
    board = game.board

    async def scenario(pilot):
        await pilot.resize_terminal(120, 30)
        await press(pilot, "V")
        await until(pilot, " 35 36")
        assert " 1  2  3 " in shown(pilot) and shown(pilot).count(board.genre.glyph(clue) + " ") >= 1
        corner = board.at(0, board.width - 1)
        await click_place(pilot, corner - board.right)
        await drag(pilot, corner, corner + 2 * board.down)
        await click_place(pilot, corner - 3 * board.right, button=3)
        await press(pilot, "s")
        lines = {corner - board.right, corner + board.down, corner - 4 * board.right + board.down}
        assert {*lines, 3 * board.right - corner} <= set(scene(pilot).known)

    drive(scenario, lambda tutor: tutor.play(game))


def test_a_hidden_panel_comes_back_for_an_answer():
    async def scenario(pilot):
        for key, is_shown in zip(
            ["V", "d", "g", "escape", "h", "V", "V", "escape", "V", "m", "m", "p"],
            [False, False, True, False, True, False, True, True, False, True, False, True],
            strict=True,
        ):
            await press(pilot, key)
            assert pilot.app.pane.shows_side == is_shown, key

    drive(scenario, lambda tutor: tutor.play(Game(SAMPLES[0])))
