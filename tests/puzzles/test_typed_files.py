"""The forms that people keep puzzles in, texts with several readings, and forms that are refused by name."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typed_forms import FORMS, lattice, rows

from looptutor.puzzles import Mark, Puzzle, PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_grid, to_url
from looptutor.puzzles.library import library
from looptutor.puzzles.puzzle import TURNS

SLITHERLINK = read_puzzle("slither/4/5/327832dbg77d")
MASYU = read_puzzle("mashu/5/5/k0100a200")
YAJILIN = read_puzzle("yajilin/5/5/b3020h20h40c")
PUZZLES = (SLITHERLINK, MASYU, YAJILIN)


def small(genre):
    puzzles = [puzzle for puzzle, _ in library() if puzzle.genre == genre and puzzle.rows * puzzle.cols <= 64]
    # With pearls of one colour, a private code cannot say which.
    puzzles = [puzzle for puzzle in puzzles if len(set(puzzle.clues.values())) > 1]
    return st.builds(Puzzle.turned, st.sampled_from(puzzles), st.sampled_from(TURNS)).filter(has_uneven_gaps)


def has_uneven_gaps(puzzle):
    """If blanks are spaces and every row has as many runs of clues, those look like cells and the grid is refused."""
    return len({len("".join(row).replace("-", " ").split()) for row in puzzle.grid}) > 1


def puzzles_in(text, genre=None):
    return [entry.puzzle or entry.error for entry in read_entries(text, genre)]


@pytest.mark.parametrize(("genre", "form"), [(genre, form) for genre, forms in FORMS.items() for form in forms])
@settings(max_examples=2)
@given(data=st.data())
def test_each_form_reads_back(genre, form, data):
    puzzle = data.draw(small(genre))
    assert puzzles_in(FORMS[genre][form](puzzle)) == [puzzle]


@given(st.data(), st.sampled_from(["\n\n", "\n\n\n", "\n\n// the next\n", "\n\n==========\n", "\n\nPuzzle 2\n"]))
def test_several_grids_in_a_file_read_back_in_order(data, gap):
    genre = data.draw(st.sampled_from(list(FORMS)))
    write = FORMS[genre][data.draw(st.sampled_from(sorted(set(FORMS[genre]) - {"double spaced"})))]
    puzzles = data.draw(st.lists(small(genre), min_size=2, max_size=3, unique=True))
    assert puzzles_in(gap.join(map(write, puzzles))) == puzzles


@settings(max_examples=150)
@given(st.data(), st.integers(0, 150), st.text('0159-.,x#o*[]{}"|+─ \n', max_size=3))
def test_a_damaged_form_gives_puzzles_or_errors(data, place, damage):
    puzzle = data.draw(st.sampled_from(PUZZLES))
    text = data.draw(st.sampled_from(list(FORMS[puzzle.genre].values())))(puzzle)
    entries = list(read_entries(text[:place] + damage + text[place + 1 :]))
    assert entries and all((entry.puzzle is None) != (entry.error is None) for entry in entries)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.genre)
@pytest.mark.parametrize("options", [[], ["--ascii"]])
def test_the_picture_that_solve_prints_gives_the_clues_alone(run, puzzle, options):
    (entry,) = read_entries(run("solve", to_url(puzzle), *options)[1])
    assert (entry.puzzle, entry.marks) == (puzzle, ())
    assert "closed loop" in entry.warnings[0]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("+---+ x +\n| 3   1\n+   +   +", {"line r1c1-r1c2", "line r1c1-r2c1", "cross r1c2-r1c3"}),
        ("B---W   .\n|\n.   . x .", {"line r1c1-r1c2", "line r1c1-r2c1", "cross r2c2-r2c3"}),
        ("┌───╴  ▐█▌\n│\n╵   0↓  ⊕", {"line r1c1-r1c2", "line r1c1-r2c1", "shaded r1c3", "clear r2c3"}),
        (lattice(MASYU, "+", "---", "|"), set()),
    ],
)
def test_a_drawn_position_keeps_its_marks_but_a_ruled_grid_has_none(text, marks):
    (entry,) = read_entries(text)
    assert entry.puzzle and set(entry.marks) == set(map(Mark.parse, marks))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (rows(MASYU, "", pearls="10"), "Masyu 5x5, with '0' as the black pearl and '1' as the white pearl; of its"),
        (rows(MASYU, "", pearls="12"), "Masyu 5x5; of its readings, only this one has exactly one solution"),
        (rows(SLITHERLINK, "").replace("\n", ""), "Slitherlink 5x4, with line 1 cut into rows of 4"),
        (rows(SLITHERLINK, blank="5"), "'5' as an empty cell"),
        ("4 5\n" + rows(SLITHERLINK), "line 1 is read as the columns, then the rows"),
        ("Week 3,,,\n,,,\n" + rows(SLITHERLINK, ",", blank=""), "its empty margin left out"),
        (f"{to_grid(MASYU)}\nend\n{to_grid(YAJILIN)}", "the puzzle on line 9 is not read"),
        ("3.2.1.0.3.2", "line 1 is read as a board of one row"),
        (to_grid(MASYU) + "\n\n" + "x - x - x\n" * 5, "lines 8 to 12 are skipped"),
    ],
)
def test_a_choice_among_readings_is_said(text, warning):
    (entry,) = read_entries(text)
    assert warning in "\n".join(entry.warnings)


@pytest.mark.parametrize(
    ("text", "genre", "question"),
    [
        ("0....\n.....\n..1..\n.....\n.....", None, "Slitherlink or Masyu; say which with --genre"),
        ("0....\n.....\n.....\n.....\n....1", "masyu", "write its clues as w or b"),
        ("3" + "." * 24, None, "could be 1x25 or 5x5; give it a line for each row"),
        ("...\n...\n...", None, "--genre"),
        ("...\n.?.\n...", None, "Slitherlink or Yajilin"),
    ],
)
def test_what_no_solution_settles_is_asked(text, genre, question):
    with pytest.raises(PuzzleError, match=question):
        read_puzzle(text, genre)


def test_a_draft_in_the_plain_form_is_read_as_it_stands():
    draft = SLITHERLINK.with_clues({(1, 1): "0"})
    for text in (to_grid(draft), rows(draft), rows(draft, "")):
        (entry,) = read_entries(text)
        assert (entry.puzzle, entry.warnings) == (draft, ())


def test_a_bad_grid_among_many_is_reported_and_the_rest_are_read():
    good, bad, last = puzzles_in("\n\n".join([to_grid(MASYU), to_grid(MASYU).replace("b", "b -", 1), to_grid(YAJILIN)]))
    assert (good, last) == (MASYU, YAJILIN) and bad.startswith("line 9, column 11: the row has 6 cells")


def test_whole_boards_may_stand_one_a_line():
    puzzles = [MASYU.turned(turn) for turn in TURNS[:3]]
    assert puzzles_in("\n".join(rows(puzzle, "").replace("\n", "") for puzzle in puzzles)) == puzzles


def test_pencilbox_arrows_are_numbers():
    text = "5\n5\n. . 16 32 #\n. . . . .\n. + 32 . .\n. . . . .\n. 48 . . .\n" + "0 0 0 0\n" * 5 + "0 0 0 0 0\n" * 4
    assert puzzles_in(text) == [YAJILIN]


def test_a_janko_file_may_hold_several_problems_and_mix_its_pearls():
    block = "begin\npuzzle {}\nproblem\n{}\nend\n"
    text = block.format("masyu", rows(MASYU).replace("w", "1", 1)) + block.format("yajilin", rows(YAJILIN))
    assert puzzles_in(text) == [MASYU, YAJILIN]


def test_records_with_links_may_be_one_json_document():
    text = json.dumps({"puzzles": [{"url": to_url(puzzle), "title": puzzle.genre} for puzzle in PUZZLES]}, indent=2)
    found = [(entry.line, entry.puzzle, entry.title) for entry in read_entries(text)]
    assert found == [(4 + 4 * index, puzzle, puzzle.genre) for index, puzzle in enumerate(PUZZLES)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("6x6\n0,0:3\n0,4:2\n2,1:0\n5,5:1", "line 2: this is a list of clues by their coordinates"),
        ("7\n1 1 2\n1 3 2\n2 4 1\n4 1 1\n4 3 1", "by their coordinates"),
        ("black = [(0, 0), (2, 3)]\nwhite = [(1, 1)]", "by their coordinates"),
        ('{"clues": [{"row": 1, "col": 2, "n": 3}, {"row": 2, "col": 2, "n": 1}]}', "by their coordinates"),
        ("Hexagonal Slitherlink\n 3 . 2\n. 5 . 1\n 2 . 4", "line 1 says 'Hexagonal', so this is a variant"),
        ("Sheep and wolves\n3 S .\n. W 2\n1 . .", "a variant"),
        ("3 S . .\n. W 2 .\n1 . . .", "Sheep and Wolves"),
        ("3.3.2\n2.23.\n22qrs\n....3\n2.2.3", "line 3, column 3: found 'q'"),
        ("approx,2,2,-1\n3,-1,3,2\n3,-1,-1,1\n-1,-1,-1,2", "line 1, column 1: found 'approx'"),
        ("2024-01-05\n\nAnswer:\nx - x\n- x -", "none is a puzzle"),
        ("puzzle yajilin\nproblem\n- -\n- -\nareas\n1 1\n2 2", "line 5: this is a variant with regions"),
        ("puzzle masyu\nvariant full\nproblem\nw - - -\n- - - -\n- - - -", "the variant 'full'"),
        ('<?xml version="1.0"?>\n<puzzle type="masyu"><board/></puzzle>', "XML"),
        ("<!DOCTYPE html>\n<html><body>Hello</body></html>", "web page"),
        ('{"name": "mine",\n "level": 3}', "JSON"),
        (b"%PDF-1.7\n", "PDF"),
        ("https://www.janko.at/Raetsel/Masyu/001.a.htm", "janko.at address .* save the page"),
        ("janko.at/Raetsel/Masyu/001.a.htm", "janko.at address"),
        ("https://tinyurl.com/abcd", "shortened link"),
        ("sgtpuzzles:net:3x3:111111111", "Tatham's game 'net'"),
        ("https://puzzles.twistymaze.com/loopy?id=7x7t0de%23123", "random seed"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_form_that_is_not_read_gets_one_message_that_names_it(text, name):
    (_,) = read_entries(text)
    with pytest.raises(PuzzleError, match=name):
        read_puzzle(text)


@pytest.mark.parametrize(
    "link",
    [
        "sgtpuzzles:loopy:2x2t0:3c",
        "https://puzzles.twistymaze.com/loopy?type=2x2&id=2x2t0%3A3c&from=chat",
        "https://example.org/games/loopy.html?id=2x2t0:3c",
    ],
)
def test_the_links_of_tathams_ports_are_read(link):
    assert to_grid(read_puzzle(link)) == "2 2\n3 -\n- -"
