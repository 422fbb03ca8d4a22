"""The answer check finds each kind of fault."""

from itertools import pairwise

import pytest

from looptutor.puzzles import Answer, Puzzle, faults, is_solution


def ring(top, left, bottom, right):
    across = [((r, a), (r, b)) for r in (top, bottom) for a, b in pairwise(range(left, right + 1))]
    down = [((a, c), (b, c)) for c in (left, right) for a, b in pairwise(range(top, bottom + 1))]
    return frozenset(across + down)


def found(genre, clues, lines, shaded=(), size=(3, 3)):
    puzzle, answer = Puzzle.from_clues(genre, *size, clues), Answer(frozenset(lines), frozenset(shaded))
    messages = list(faults(puzzle, answer))
    assert is_solution(puzzle, answer) == (not messages)
    return messages


SQUARE, BORDER = ring(1, 1, 2, 2), ring(1, 1, 3, 3)


def test_right_answers_have_no_fault():
    assert not found("slitherlink", {(1, 1): "4", (1, 2): "1", (2, 2): "0", (2, 1): "?"}, SQUARE)
    assert not found("masyu", {(1, 1): "b", (1, 2): "w"}, BORDER)
    assert not found("yajilin", {}, BORDER, [(2, 2)])


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ((), "there is no loop"),
        (SQUARE - {((1, 1), (1, 2))}, "the line ends at r1c1"),
        (SQUARE | ring(2, 2, 3, 3), "the line branches at r2c2"),
        (SQUARE | ring(3, 3, 4, 4), "there is a second loop through r3c3"),
        (ring(1, 4, 2, 5), "r1c4-r1c5 is not an edge of the board"),
        ({((1, 1), (2, 2))}, "r1c1-r2c2 is not an edge of the board"),
    ],
)
def test_faults_of_the_loop(lines, fault):
    assert fault in found("slitherlink", {}, lines)


def test_a_wrong_number_and_shading_in_slitherlink():
    assert found("slitherlink", {(1, 1): "3"}, SQUARE) == ["the 3 at r1c1 is not satisfied"]
    assert "no shading" in found("slitherlink", {}, SQUARE, [(3, 3)])[0]


@pytest.mark.parametrize(
    ("cell", "pearl"), [((1, 1), "w"), ((1, 3), "w"), ((3, 3), "w"), ((1, 2), "b"), ((1, 1), "b"), ((3, 3), "b")]
)
def test_each_way_to_miss_a_pearl(cell, pearl):
    (fault,) = found("masyu", {cell: pearl}, ring(1, 1, 2, 5), size=(3, 5))
    assert "pearl" in fault


def test_an_arrow_counts_past_clues():
    clues = {(3, 2): "?"}
    assert not found("yajilin", clues | {(3, 1): "1e"}, ring(1, 1, 2, 3), [(3, 3)])
    assert found("yajilin", clues | {(3, 1): "0e"}, ring(1, 1, 2, 3), [(3, 3)]) == ["the 0→ at r3c1 is not satisfied"]


@pytest.mark.parametrize(
    ("clues", "lines", "shaded", "fault"),
    [
        ({}, BORDER, [], "r2c2 must be exactly one of"),
        ({}, BORDER, [(2, 2), (1, 1)], "r1c1 must be exactly one of"),
        ({(2, 2): "?"}, BORDER, [(2, 2)], "r2c2 must be exactly one of"),
        ({(1, 1): "?"}, BORDER, [(2, 2)], "r1c1 must be exactly one of"),
        ({(3, 1): "?"}, ring(1, 1, 2, 3), [(3, 2), (3, 3)], "shaded cells touch at r3c2"),
        ({}, BORDER, [(2, 2), (9, 9)], "r9c9 is not on the board"),
    ],
)
def test_faults_of_the_shading(clues, lines, shaded, fault):
    (message,) = found("yajilin", clues, lines, shaded)
    assert message.startswith(fault)
