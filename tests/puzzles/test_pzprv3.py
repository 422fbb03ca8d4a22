import pytest

from looptutor.puzzles import Mark, PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_pzprv3

YAJILIN = "pzprv3\nyajilin\n2\n3\n. . 3,1\n. . .\n# + .\n. . .\n0 -1\n0 1\n0 1 0\n"


def test_marks_are_read_even_from_a_row_that_starts_like_a_comment():
    [entry] = read_entries(YAJILIN + 'info:{\n "metadata": {}\n}\n')
    assert entry.puzzle.grid == (("-", "-", "1w"), ("-", "-", "-"))
    assert set(map(str, entry.marks)) == {"shaded r1c1", "clear r1c2", "line r2c2-r2c3", "line r1c2-r2c2"}


def test_slitherlink_marks_and_colours_survive_a_round_trip():
    puzzle = read_puzzle("3 ? -\n- 0 2")
    marks = {Mark.parse(text) for text in ("line r1c1-r1c2", "cross r2c4-r3c4", "line r3c3-r3c4", "inside r1c1")}
    [entry] = read_entries(to_pzprv3(puzzle, marks))
    assert (entry.puzzle, set(entry.marks)) == (puzzle, marks)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3,1", "9,1", "line 5, column 3: cannot read '9,1'"),
        ("0 -1", "0 1", "a line enters the clue at r1c3"),
        ("# + .", "# + #", "shading covers the clue at r1c3"),
        ("0 1 0", "0 1", "line 11: a row of 2 entries; expected 3"),
        ("3\n. . 3,1", "3\no\n. . 3,1", "variant"),
        ("pzprv3", "v:\npzprv3", "variant"),
        ("yajilin", "nurikabe", "nurikabe"),
    ],
)
def test_a_damaged_file_is_refused_by_place(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        read_puzzle(YAJILIN.replace(old, new))
