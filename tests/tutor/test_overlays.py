"""Letters, numbers, rings and arrowheads leave the marks of a vector picture in sight."""

from dataclasses import replace
from math import dist

import pytest

from looptutor.puzzles.board import Board
from looptutor.puzzles.facts import Plane, corner_of
from looptutor.puzzles.puzzle import Puzzle
from looptutor.rules import Trail
from looptutor.tutor.draw.frame import Frame
from looptutor.tutor.draw.geometry import Rect
from looptutor.tutor.draw.graphics import Conclusion, Disc, Label, Patch, Stroke
from looptutor.tutor.draw.scene import Role, Scene
from looptutor.tutor.draw.signs import COLOURS, CROSS_RADIUS, FAILURE, TRAIL
from looptutor.tutor.draw.vector import draw
from looptutor.tutor.draw.window import Window

BOARD = Board(Puzzle.from_clues("yajilin", 5, 5, {}))
MIDDLE = BOARD.cell((3, 3))
EDGE, TILE = MIDDLE + BOARD.right, MIDDLE + BOARD.right + BOARD.down
at = Frame(BOARD, Window.whole(BOARD), 0.75).at


def shapes(kind, scene):
    return [shape for shape in draw(scene).plain_shapes if isinstance(shape, kind)]


def centre_of(text, scene):
    [centre] = (label.centre for label in shapes(Label, scene) if label.text == text)
    return centre


@pytest.mark.parametrize("role", ["known", "supposed", "new"])
@pytest.mark.parametrize(("fact", "place"), [(EDGE, EDGE), (-EDGE, EDGE), (EDGE, MIDDLE), (-MIDDLE, MIDDLE)])
def test_a_letter_and_a_number_stand_beside_a_line_its_end_a_cross_or_a_dot(role, fact, place):
    scene = Scene(BOARD, **{role: [fact]}, letters=[(place, "A")], numbers=[(place, 9)])
    for text in "A9":
        assert not Rect.round(centre_of(text, scene), 0.22).holds(at(place))
        assert dist(centre_of(text, scene), at(place)) < 0.65


@pytest.mark.parametrize("place", [MIDDLE, EDGE])
def test_a_letter_stands_on_an_empty_place(place):
    assert centre_of("A", Scene(BOARD, letters=[(place, "A")])) == at(place)


def test_the_failure_ring_lies_under_the_marks_and_short_of_the_crosses():
    crosses = [-edge for edge in BOARD.around(MIDDLE) if edge != EDGE]
    drawn = draw(Scene(BOARD, supposed=[EDGE, *crosses], failure=[MIDDLE])).shapes
    [ring] = (shape for shape in drawn if isinstance(shape, Disc) and shape.outline == FAILURE)
    marks = [shape for shape in drawn if isinstance(shape, Stroke) and shape.colour == COLOURS[Role.SUPPOSED]]
    assert drawn.index(ring) < min(map(drawn.index, marks))
    assert ring.radius + ring.width / 2 < 0.5 - CROSS_RADIUS


def test_a_known_dot_shows_under_a_supposed_line_but_not_under_a_known_one():
    assert [dot.centre for dot in shapes(Disc, Scene(BOARD, [-MIDDLE], supposed=[EDGE]))] == [at(MIDDLE)]
    assert not shapes(Disc, Scene(BOARD, [-MIDDLE, EDGE]))


def test_the_letter_of_a_coloured_tile_says_its_side_once_and_a_page_can_hide_a_new_side():
    scene = Scene(BOARD, new=[-TILE], letters=[(TILE, "B")])
    (letter_x, letter_y), (word_x, word_y) = centre_of("B", scene), centre_of("out", scene)
    assert letter_y == word_y == at(TILE)[1]
    assert letter_x < at(TILE)[0] < word_x
    always = [shape for shape in draw(scene).shapes if not isinstance(shape, Conclusion)]
    assert [shape.text for shape in always if isinstance(shape, Label) and shape.text.isalpha()] == ["B"]


def test_a_route_keeps_its_dots_off_a_cross_and_has_an_arrowhead_only_if_its_end_is_unmarked():
    route = Trail([[TILE - 2 * BOARD.down, EDGE, TILE]], kind="route")
    scene = Scene(BOARD, [-EDGE], trails=[route])
    assert min(dist(dot.centre, at(EDGE)) for dot in shapes(Disc, scene)) > CROSS_RADIUS
    [head] = (patch for patch in shapes(Patch, scene) if patch.fill == TRAIL)
    assert min(dist(corner, at(EDGE)) for corner in head.rings[0]) > CROSS_RADIUS
    assert not shapes(Patch, replace(scene, known=[-EDGE, TILE]))


def test_a_letter_leaves_an_empty_slitherlink_dot_in_sight():
    board = Board(Puzzle.from_clues("slitherlink", 3, 3, {}))
    dot = board.at(2, 2)
    spot = Frame(board, Window.whole(board), 0.75).at(dot)
    assert 0.25 < dist(centre_of("A", Scene(board, letters=[(dot, "A")])), spot) < 0.5


def test_a_diagonal_has_no_arrowhead_inside_a_corner_mark():
    board = Board(Puzzle.from_clues("slitherlink", 3, 3, {}))
    start, end = board.at(2, 2), board.at(4, 4)
    scene = Scene(board, trails=[Trail([[start, end]], kind="diagonal")])
    notes = range(Plane.AT_MOST_ONE * board.size, (Plane.AT_MOST_ONE + 1) * board.size)
    note = next(note for note in notes if corner_of(board, note)[0] == end)
    assert len(shapes(Patch, scene)) == 1
    assert not shapes(Patch, replace(scene, known=[note]))
