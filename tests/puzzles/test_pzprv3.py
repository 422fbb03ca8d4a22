from urllib.parse import quote

import pytest

from looptutor.puzzles import Mark, PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_pzprv3

YAJILIN = "pzprv3\nyajilin\n2\n3\n. . 3,1\n. . .\n# + .\n. . .\n0 -1\n0 1\n0 1 0\n"


def test_marks_are_read_even_from_a_row_that_starts_like_a_comment():
    [entry] = read_entries(YAJILIN + 'info:{\n "metadata": {}\n}\n')
    assert entry.puzzle.grid == (("-", "-", "1w"), ("-", "-", "-"))
    assert set(map(str, entry.marks)) == {"shaded r1c1", "clear r1c2", "line r2c2-r2c3", "line r1c2-r2c2"}


IN_LINK = "https://puzz.link/p?type=player&" + quote(YAJILIN.replace("\n", "/"))


@pytest.mark.parametrize(
    "text",
    [
        IN_LINK,
        f"I am stuck (see {IN_LINK}).",
        f"{IN_LINK[:70]}\n{IN_LINK[70:]}",
        IN_LINK.replace("%2C", ","),
        "Look: <http://pzv.jp/p.html?" + YAJILIN.replace("\n", "/") + "> please",
        f"My position\n```\n{YAJILIN}```",
    ],
)
def test_a_file_keeps_its_marks_inside_a_link_or_a_message(text):
    [entry], [plain] = read_entries(text), read_entries(YAJILIN)
    assert (entry.puzzle, entry.marks) == (plain.puzzle, plain.marks)


def test_marks_that_end_early_get_a_warning():
    [entry] = read_entries(YAJILIN.removesuffix("0 1 0\n"))
    assert "cut off" in entry.warnings[0]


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
        ("0 1 0\n", "0 1 0\npzprv3\n", "line 12: a second 'pzprv3'"),
        ("yajilin", "nurikabe", "nurikabe"),
    ],
)
def test_a_damaged_file_is_refused_by_place(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        read_puzzle(YAJILIN.replace(old, new))
