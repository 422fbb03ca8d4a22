"""Penpa+ links. The drawings are made here, by Penpa's numbering: on a 3x4 canvas, r1c1 is 18 and a run is 56."""

import base64
import json
import textwrap
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from looptutor.puzzles import Mark, PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_grid, to_penpa
from looptutor.puzzles.formats.penpa.packing import MAX_INFLATED, unpack
from looptutor.puzzles.formats.writer import write_puzzle

SITE = "https://example.org/penpa-edit/#"
CELLS = [18, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1]
NUMBERS = {"number": {"18": ["3", 1, "1"], "37": [0, 3, "1"]}}
PEARLS = {"symbol": {"18": [2, "circle_L", 1], "27": [8, "circle_M", 1]}}
ARROWS = {"number": {"19": ["1_2", 1, "2"]}}


def packed(text, mode="solve"):
    return f"{SITE}m={mode}&p={base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()}"


def link(question, answer=None, *, grid="square", view="0,1,1", title="", rules="", cells=CELLS, tags=()):
    lines = [f"{grid},4,3,38,{view},190,152,0,0,0,0,0,0,Title: {title},Author: Ann,,{rules}", "[0,0,0,0]", "{}"]
    lines += [json.dumps(question), json.dumps(answer) if answer else "", json.dumps(cells), *[""] * 11]
    text = "\n".join([*lines, json.dumps(tags)]).replace("z", "zZ").replace('"number"', "zN")
    return packed(text, "edit" if answer else "solve")


def board(text, genre=None):
    return to_grid(read_puzzle(text, genre)).replace("\n", "/")


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (NUMBERS, "3 - - -/- - - -/- - - 0"),
        (PEARLS, "b - - -/- w - -/- - - -"),
        (ARROWS | {"surface": {"19": 8, "34": 3}, "lineE": {"74,75": 2}}, "- 1e - -/- - - -/? - - -"),
        (
            {"number": {"19": ["2", 1, "1"]}, "symbol": {"19": [[0, 1, 0, 0, 0, 0, 0, 0], "arrow_fouredge_B", 2]}},
            "- 2s - -/- - - -/- - - -",
        ),
    ],
)
def test_the_drawing_tells_the_genre(question, expected):
    assert board(link(question)) == f"3 4/{expected}"


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        ("90,1,1", "4 3/- - -/- - 1s/- - -/- - -"),
        ("0,-1,1", "3 4/- - 1w -/- - - -/- - - -"),
        ("270,1,-1", "4 3/- - -/1s - -/- - -/- - -"),
    ],
)
def test_the_board_is_read_as_it_is_shown(view, expected):
    assert board(link(ARROWS, view=view)) == expected


def test_margins_are_no_part_of_the_board():
    assert board(link({"number": {"27": ["3", 1, "1"]}}, cells=[27, 1, 1, 6, 1, 1])) == "2 3/3 - -/- - -"


@pytest.mark.parametrize(
    ("question", "answer", "marks"),
    [
        (NUMBERS, {"lineE": {"65,66": 3, "186": 98, "122": 98}}, "line r1c1-r1c2,cross r1c2-r2c2"),
        (PEARLS, {"line": {"18,26": 3, "187": 98}}, "line r1c1-r2c1,cross r1c2-r1c3"),
        (
            ARROWS,
            {"surface": {"21": 1}, "symbol": {"26": [8, "ox_B", 1]}, "line": {"187": 98}},
            "shaded r1c4,clear r2c1",
        ),
    ],
)
def test_only_a_players_link_brings_its_marks(question, answer, marks):
    (players,), (setters,) = (read_entries(link(question, answer) + end) for end in ("&l=solvedup", ""))
    assert set(players.marks) == set(map(Mark.parse, marks.split(",")))
    assert not setters.marks and "may be the setter's" in setters.warnings[-1]


def test_marks_of_other_kinds_are_counted():
    (entry,) = read_entries(link(PEARLS, {"line": {"18,27": 3, "18,19": 5}, "surface": {"20": 2}}) + "&l=solvedup")
    assert not entry.marks and "3 of the player's marks" in entry.warnings[-1]


@pytest.mark.parametrize(
    ("question", "answer", "marks"),
    [
        (PEARLS, {"line": {"18,19": 2}}, ["line r1c1-r1c2"]),
        (NUMBERS, {"lineE": {"65,66": 2}}, ["line r1c1-r1c2"]),
        (ARROWS, {"surface": {"26": 2}}, ["clear r2c1"]),
        # The cell of a 0 in the corner is outside, whichever colour it has.
        (NUMBERS, {"surface": {"37": 2, "18": 7}}, ["outside r3c4", "inside r1c1"]),
        (NUMBERS, {"surface": {"37": 7, "18": 2}}, ["outside r3c4", "inside r1c1"]),
        (NUMBERS, {"surface": {"37": 7, "18": 2, "19": 5}}, []),
    ],
)
def test_black_lines_and_colours_are_a_player_s_marks(question, answer, marks):
    (entry,) = read_entries(link(question, answer) + "&l=solvedup")
    assert set(entry.marks) == set(map(Mark.parse, marks))


def test_digits_of_any_size_and_arrows_on_a_grey_square_are_clues():
    assert board(link({"number": {"18": ["3", 1, "6"], "37": ["0", 1, "10"]}})) == board(link(NUMBERS))
    grey = {"symbol": {"19": [3, "square_LL", 1], "34": [5, "square_LL", 1]}}
    assert board(link(ARROWS | grey)) == "3 4/- 1e - -/- - - -/? - - -"


@pytest.mark.parametrize("start", ["", "#", "?", "m=solve&"])
def test_the_parameters_need_no_address(start):
    assert board(start + link(NUMBERS).partition("&")[2]) == board(link(NUMBERS))


def test_the_rules_and_the_credit_are_passed_on():
    (entry,) = read_entries(link(PEARLS, title="A puzzle%2C again", rules="Visit all cells.%2DGood \x1b[2J luck"))
    assert (entry.title, entry.author) == ("A puzzle, again", "Ann")
    assert 'its rules say: "Visit all cells. Good [2J luck"' in entry.warnings[0]
    assert "is it a variant?" in entry.warnings[1]


def test_a_tag_a_title_or_the_caller_settles_a_drawing_that_fits_two_genres():
    unknown = {"number": {"18": ["?", 1, "1"]}}
    texts = [
        (link(unknown, tags=["yajilin"]), None),
        (link(unknown, title="Yajilin 2"), None),
        (link(unknown), "yajilin"),
    ]
    assert {read_puzzle(*text).genre for text in texts} == {"yajilin"}
    with pytest.raises(PuzzleError, match="Slitherlink or Yajilin; say which with --genre"):
        read_puzzle(link(unknown))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (link(NUMBERS | {"line": {"18,19": 2}}, rules="Two loops"), 'a line beside r1c1, .* rules say: "Two loops"'),
        (link({"number": {"18": ["3", 1, "1"], "19": ["S", 1, "1"]}}), "the text 'S' at r1c2, .* Slitherlink"),
        (link({"number": {"74": ["3", 1, "1"]}}), "the text '3' beside r1c1"),
        (link({"number": {"10": ["3", 1, "1"]}}), "off the board"),
        (link({"number": {"18": ["1_5", 1, "2"]}}), "'1_5' at r1c1"),
        (link({"symbol": {"18": [5, "circle_L", 1]}}), "the shape 'circle_L 5' at r1c1"),
        (link(ARROWS | {"surface": {"37": 4}}), "a shaded cell at r3c4"),
        (link(ARROWS | {"lineE": {"84,92": 2}}), "an edge beside"),
        (link(PEARLS | {"thermo": [[18, 19]]}), "a thermometer"),
        (link(NUMBERS, tags=["nurikabe"]), "tagged 'nurikabe'"),
        (link(NUMBERS, grid="hex"), "'hex'"),
        (link(NUMBERS, cells=CELLS[:-1]), "holes"),
        (link(NUMBERS)[:-30], "cut off"),
        (link([1]), "line 4 .* damaged"),
        (packed("10,10,38"), "first version"),
        (packed("x" * (MAX_INFLATED + 1)), "limit of 5 MB"),
        (SITE, "holds no puzzle"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_puzzle(text)


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: text.replace("#", "?"),
        lambda text: f"Stuck on <{text}&a=AAAA>. Any idea?",
        lambda text: "\n".join(textwrap.wrap(text, 72, break_on_hyphens=False)),
        lambda text: "{}p={}".format(text.partition("p=")[0], quote(text.partition("p=")[2], safe="")),
        lambda text: text.rstrip("="),
        lambda text: json.dumps({"url": text}),
    ],
)
def test_the_surroundings_of_a_link_do_not_matter(dress):
    assert read_puzzle(dress(link(PEARLS))) == read_puzzle(link(PEARLS))


def test_a_link_may_wrap_a_puzz_link_url():
    assert board(SITE + "m=solve&p=https://puzz.link/p?mashu/2/1/f") == "1 2/w b"


def test_a_written_link_is_laid_out_as_penpa_expects():
    data = to_penpa(read_puzzle(link(ARROWS))).partition("#m=solve&p=")[2]
    lines = zlib.decompress(base64.b64decode(data, validate=True), -15).decode().replace("zZ", "z").split("\n")
    assert lines[0].startswith("square,4,3,38,0,1,1,190,152,195,195,0,0,0,0,Title: ,Author: ,,Shade some cells%2C")
    assert lines[0].split(",")[19:] == ["OFF", "false"]
    assert (len(lines), json.loads(lines[5]), lines[17]) == (19, CELLS, '["yajilin"]')
    assert json.loads(lines[3])["number"] == ARROWS["number"]


VALUES = st.recursive(
    st.sampled_from([None, 0, 1, 2, 3, 98, "1", "2", "?", "2_1", "circle_L", "arrow_fouredge_B", "ox_B"]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)
LAYERS = st.dictionaries(
    st.sampled_from(["number", "symbol", "surface", "line", "lineE", "cage"]),
    st.dictionaries(st.sampled_from(["18", "19", "74", "187", "18,19", "65,66", "999", "x"]), VALUES) | VALUES,
)


@given(LAYERS, LAYERS)
def test_any_drawing_gives_a_puzzle_or_an_error(question, answer):
    for text in (link(question), link(ARROWS, answer) + "&l=solvedup"):
        (entry,) = read_entries(text)
        assert (entry.puzzle is None) != (entry.error is None)


@pytest.mark.parametrize(
    ("puzzle", "check"),
    [
        ("slither/2/1/dd", [[], [], ["37,38,1", "37,43,1", "38,39,1", "39,45,1", "43,44,1", "44,45,1"]]),
        ("yajilin/3/2/b0.c", [["25"], ["16,17,1", "16,23,1", "17,24,1", "23,24,1"], []]),
    ],
)
def test_a_written_link_has_the_credits_the_rules_and_the_answer_check(puzzle, check):
    text, warnings = write_puzzle("penpa", puzzle := read_puzzle(puzzle), (), "A, <b>", "Liz\nZo")
    data, answer = text.partition("&p=")[2].split("&a=")
    assert zlib.decompress(base64.b64decode(answer), -15).decode() == json.dumps(check + [[]] * 3).replace(" ", "")
    assert "never" in unpack(data).partition("\n")[0].split(",")[18] and not warnings
    [entry] = read_entries(text)
    assert (entry.puzzle, entry.title, entry.author, entry.warnings) == (puzzle, "A, \u2039b\u203a", "Liz Zo", ())


def test_an_open_draft_gets_no_answer_check():
    text, warnings = write_puzzle("penpa", read_puzzle("mashu/4/4/000000"))
    assert "&a=" not in text and "no answer check" in warnings[0]
