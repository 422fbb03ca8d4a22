import pytest

from looptutor.puzzles import PuzzleError
from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band
from looptutor.solver import GenerationError, generate, grade, solve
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
