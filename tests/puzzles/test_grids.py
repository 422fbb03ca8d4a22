"""Text grids, as they are published, typed and saved."""

import pytest

from looptutor.puzzles import Puzzle, PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_grid
from looptutor.puzzles.formats.text import MAX_INPUT

CLEAN = "3 4\n- 3 - 0\n- - - -\n2 - 1 -"
PUZZLE = Puzzle.from_clues("slitherlink", 3, 4, {(1, 2): "3", (1, 4): "0", (3, 1): "2", (3, 3): "1"})


def test_a_grid_is_written_rows_first():
    assert to_grid(PUZZLE) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.removeprefix("3 4\n"),
        ".3.0\n....\n2.1.\n",
        "3 4\n-3-0\n----\n2-1-",
        "Sunday puzzle\n# from the paper\n\n" + CLEAN + "\n\n",
        CLEAN + "\n[solution]\nx x - -",
        CLEAN.replace("3", "３"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        ",3,,0\n,,,\n2,,1,",
        "\t3\t\t0\n\t\t\t\n2\t\t1\t",
        "3x4\n_ 3 _ 0  # the top row\n_ _ _ _\n2 _ 1 _\nFrom the Evening Post",
        "No. 12\n4 × 3\n.3.0\n….\n2.1.",
        "From https://example.org/daily, and/or the paper\n" + CLEAN,
        "```\n" + CLEAN + "\n```",
        'sep=;\r\n"";"3";"";"0"\r\n"";"";"";""\r\n"2";"";"1";""\r\n',
        "Fences,,,\n,,,\n3,4,,\n,3.0,,0\n,,,\n2,,1,\n",
        ",,,,,\n,-,3,-,0,\n,-,-,-,-,\n,2,-,1,-,\n,,,,,",
        "- 3 - 0\t\n- - - -\t\n2 - 1 -\t",
        '"- 3 - 0"\n"- - - -"\n"2 - 1 -"',
        "－　３　－　０\n－　－　－　－\n２　－　１　－",
        "begin\npuzzle slitherlink\ninfo http://example.org/?a=b\nrows 3\ncols 4\nproblem\n-3-0\n----\n2-1-\nend",
        "<html>\n[begin]\n[problem]\n- 3 - 0\n- - - -\n2 - 1 -\n[moves]\nZ;\n[end]\n</html>",
    ],
)
def test_each_way_of_saving_gives_the_same_puzzle(text):
    assert read_puzzle(text) == PUZZLE


@pytest.mark.parametrize(
    ("text", "genre", "expected"),
    [
        ("W-b\n-○●", None, ("masyu", "2 3\nw - b\n- w b")),
        ("1 - 2", "masyu", ("masyu", "1 3\nw - b")),
        ("1 - 2", "slitherlink", ("slitherlink", "1 3\n1 - 2")),
        ("Masyu 7\n1 - 2", None, ("masyu", "1 3\nw - b")),
        ("12E x -\n@ 0↑ 1<", None, ("yajilin", "2 3\n12e ? -\n? 0n 1w")),
        ("2→ 2> 2R\n→2 r2 ２➡️", None, ("yajilin", "2 3\n2e 2e 2e\n2e 2e 2e")),
        ("→2-↑1\n1↓0←-", None, ("yajilin", "2 3\n2e - 1n\n1s 0w -")),
        ("2 →,,x", None, ("yajilin", "1 3\n2e - ?")),
        ("Loop the Loop, Monday\n1 - 2", None, ("slitherlink", "1 3\n1 - 2")),
        ("3,,2\n,1,\n0,,", None, ("slitherlink", "3 3\n3 - 2\n- 1 -\n0 - -")),
        ("3,3,\n,1,\n0,,2", None, ("slitherlink", "3 3\n3 3 -\n- 1 -\n0 - 2")),
        ("1,5,,,,\n,3,,,0,\n,,,,,", None, ("slitherlink", "1 5\n- 3 - - 0")),
        ("-1s-", None, ("yajilin", "1 3\n- 1s -")),
        ("3 3\n- 1\n0 -", None, ("slitherlink", "3 2\n3 3\n- 1\n0 -")),
        ("2 2\n3 -\n- 3", None, ("slitherlink", "2 2\n3 -\n- 3")),
    ],
)
def test_the_cells_tell_the_genre(text, genre, expected):
    puzzle = read_puzzle(text, genre)
    assert (puzzle.genre, to_grid(puzzle)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 - 2", "Slitherlink or Masyu; say which with --genre"),
        (",NaN,,0\n1,,,\n2,,1,", "line 1, column 2: found 'NaN'"),
        ("Nurikabe 4\n3 - -\n- - 1", "'nurikabe', which is another genre"),
        ("---\n---", "--genre"),
        ("- 3 -\n- 5 -", "line 2, column 3: found '5'; expected 0 to 4"),
        ("w - 3", "line 1, column 5: found '3'; expected w or b"),
        ("- 3 -\n\n- -", "line 3, column 4: the row has 2 cells; expected 3"),
        ("3 3\n- 3 -\n- - -", "has 2 rows; expected 3"),
        ("999999999 999999999\n-", "1 to 100"),
        ("3\n" * 101, "line 101"),
        ("3" * 101, "1 to 100"),
        ("puzzle sudoku\nproblem\n1", "'sudoku' is not a genre"),
        ("size many\nproblem\n3", "line 1: found 'many'"),
        ("hello there", "expected a puzz.link URL, .* but found 'hello there'"),
        (" \n", "empty"),
        (b"PK\x03\x04\x14\0\x06\0\x08\x08xl/workbook", "not text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_refusal_names_the_cause_and_the_place(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_puzzle(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("3qrs\n-3--", "skipped as a title"),
        ("-3--\n3qrs", "skipped as a note"),
        ("-3-\n\n-0-", "as one grid"),
        (",3,\n0,,\n", "the last column is empty"),
        (",3,1\n0,,\n,,", "line 3 is empty"),
        ("2,3,\n,,0\n4,,", "line 1 is read as the size"),
        ("3,3,\n,,0\n1,,", "line 1 is read as a row of clues"),
    ],
)
def test_what_might_be_a_misreading_gets_a_warning(text, warning):
    (entry,) = read_entries(text)
    assert warning in entry.warnings[0]


def test_input_beyond_the_limit_is_refused():
    with pytest.raises(PuzzleError, match="50 MB"):
        read_puzzle(bytes(MAX_INPUT + 1))
