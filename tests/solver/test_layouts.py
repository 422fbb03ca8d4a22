import pytest

from looptutor.puzzles import PuzzleError
from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band
from looptutor.solver import GenerationError, generate, grade, solve
from looptutor.solver.generator import setter
from looptutor.solver.generator.layout import read_layout
from looptutor.solver.generator.request import Request


def drawn(puzzle):
    return "\n".join("".join("." if token == "-" else "#" for token in row) for row in puzzle.grid)


@pytest.mark.parametrize("text", ["#.-\n_.#", "\ufeff# . -\r\n_ . #\r\n\r\n", "\n  #..\n  ..#  \n"])
def test_a_layout_is_read_however_it_is_spaced(text):
    assert read_layout(text) == (2, 3, {(1, 1), (2, 3)})


@pytest.mark.parametrize(
    ("text", "message"),
    [(" \n", "empty"), ("#.\n#x", "line 2 .* 'x'"), ("\n#.\n#", "line 3 .* line 2 has 2"), ("#.\n\n#.", "line 2")],
)
def test_a_bad_layout_is_refused_by_its_line(text, message):
    with pytest.raises(PuzzleError, match=message):
        read_layout(text)


@pytest.mark.parametrize(
    ("cells", "changes", "message"),
    [
        ([], {}, "marks no cell"),
        ([(7, 1)], {}, "r7c1, which is off"),
        ([(1, 1)], {"clue_share": 0.5}, "clue share"),
        ([(1, 1)], {"symmetry": "mirror"}, "r1c1 but not r1c6"),
    ],
)
def test_a_layout_must_suit_the_request(cells, changes, message):
    with pytest.raises(PuzzleError, match=message):
        Request("masyu", 6, 6, Band.EASY, layout=frozenset(cells), **changes)


@pytest.mark.parametrize("band", [None, "easy", "medium"])
@pytest.mark.parametrize("genre", GENRES)
def test_clues_stand_in_exactly_the_marked_cells(genre, band):
    model = generate(genre, (6, 7), band, seed=1)
    puzzle = generate(genre, band=band, layout=drawn(model), seed=2)
    assert puzzle.clues.keys() == model.clues.keys()
    assert solve(puzzle).status == "unique"
    assert band in (None, str(grade(puzzle).band))


def test_a_size_must_agree_with_the_layout():
    with pytest.raises(PuzzleError, match="layout is 4x4, but the size is 5x5"):
        generate("masyu", 5, layout="#...\n" * 4)


def test_a_layout_that_no_loop_fits_is_told_at_once():
    with pytest.raises(GenerationError, match="no Masyu loop"):
        generate("masyu", layout="####\n" * 4, seed=1)


@pytest.mark.parametrize(
    ("genre", "side", "cells"),
    [*((genre, 4, [(2, 2)]) for genre in GENRES), ("slitherlink", 7, [(1, 2), (2, 6), (4, 4), (6, 1), (7, 5)])],
)
def test_a_hopeless_layout_is_given_up_long_before_the_budget_is_spent(genre, side, cells):
    request, spent = Request(genre, side, side, Band.MEDIUM, any_band=True, layout=frozenset(cells)), []
    with pytest.raises(GenerationError, match=r"with this layout; try a layout with more clues or smaller gaps$"):
        setter.generate(request, 1, on_work=spent.append)
    assert max(spent) < 0.1
