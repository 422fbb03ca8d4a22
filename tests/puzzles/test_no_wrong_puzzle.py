"""A text gives its own puzzle or a message, and never a part of it or a lookalike."""

import json

import pytest
from typed_forms import ANY_GENRE, lattice, listed, rows

from looptutor.puzzles.formats import read_entries, read_puzzle, recognising, to_grid, to_url
from looptutor.puzzles.search.deadline import until
from looptutor.tutor.learn.samples import SAMPLES

WIDE = read_puzzle(
    "3 - 2 - 1 - 2\n- 2 - 3 - - 1\n1 - - 2 2 - 3\n- 2 0 - 1 3 -\n2 - 3 - - 2 -\n- 1 - 2 - - 3\n3 - 2 - 1 2 -"
)
PROPER = read_puzzle("slither/4/5/327832dbg77d")
A, B = map(to_url, SAMPLES[:2])
FORMS = {
    name: ANY_GENRE[name] for name in ("double spaced", "python", "python on one line", "c", "boxed", "markdown")
} | {
    "json": lambda p: json.dumps(listed(p, -1)),
    "indented json": lambda p: json.dumps(listed(p, -1), indent=1),
}


def read(text):
    return [entry.puzzle or entry.error for entry in read_entries(text)]


@pytest.mark.parametrize("token", ["nul", "oops!", "Cell.X", "f(2)"])
@pytest.mark.parametrize("form", FORMS)
def test_a_bad_cell_yields_no_part_of_the_board(form, token):
    (error,) = read(FORMS[form](WIDE).replace("0", token))
    assert error.startswith("line ") and token in error


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"generator": "Snub Square"}, "names the tiling 'Snub Square'"),
        ({"tiling": "hats"}, "names the tiling 'hats'"),
        ({"width": 9, "height": 9}, "this JSON"),
        ({"tiling": "square", "title": "Cairo Open", "width": 4, "height": 5}, None),
    ],
)
def test_another_tiling_is_not_read_as_squares(fields, said):
    (found,) = read(json.dumps(fields | {"faces": rows(PROPER, "", blank=".").replace("\n", "")}))
    assert said in found if said else found == PROPER


@pytest.mark.parametrize(
    "text",
    [
        f"const set = [\n  {{ url: \"{A}\", n: 1 }},\n  {{ url: '{B}', n: 2 }},\n]",
        json.dumps([{"link": A}, {"link": B}], indent=1),
        json.dumps({"links": [A, B]}).replace("/", "\\/"),
        json.dumps({"body": f"Try\n{A}\nor\n{B}\n"}),
        f'<ul>\n<li><a href="{A}">One</a>\n<li><a href="{B}">Two</a>\n</ul>',
        f"Two for you.\nFirst {A} and\nthen {B}, please.\nBye",
        "Some words\n" * 500 + f"{A}\n{B}",
        "Some words\n" * 6000 + f"{A}\n{B}",
    ],
    ids=range(8),
)
def test_links_are_found_anywhere(text):
    assert read(text) == list(SAMPLES[:2])


def test_a_record_that_is_cut_off_is_no_smaller_puzzle():
    assert "bad JSON" in read(f'{{"url": "{A}"}}\n{{"url": "{B[:-3]}')[1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (json.dumps({name: [[10, 20, 30], [40, 50, 60], [70, 80, 90]] for name in "abc"}), "this JSON"),
        (json.dumps({"name": "mine", "level": 3}, indent=1), "this JSON"),
        (json.dumps({"clues": [{"x": n, "y": n, "n": 2} for n in range(4)]}, indent=1), "coordinates"),
        ("<board>\n" + "<row>\n10 20 30\n40 50 60\n</row>\n" * 3 + "</board>", "this XML"),
    ],
)
def test_a_document_that_is_not_read_gets_one_message(text, said):
    (error,) = read(text)
    assert said in error


def test_a_lattice_may_have_japanese_dots():
    assert read(lattice(PROPER, "・", " ", " ")) == [PROPER]


def test_an_oversized_grid_is_refused_without_a_search_for_grids(monkeypatch):
    monkeypatch.setattr(recognising, "holds_grid", pytest.fail)
    assert "at most 100,000 lines and 5 MB" in read(("- 3 " * 1000 + "\n") * 1300)[0]


def test_a_time_limit_never_changes_the_reading():
    puzzle = read_puzzle("mashu/6/6/0i0960c3a009")
    with until(lambda: True):
        assert "time limit" in read(rows(puzzle, "", blank=".", pearls="01"))[0]
        assert read(to_grid(puzzle)) == [puzzle]


def test_json_that_would_fill_the_memory_is_not_parsed():
    assert "2,000,000 lists" in read("[" + ("[]," * 10_000 + "\n") * 201 + '{"url": 1}]')[0]


def test_a_very_wide_grid_is_refused_by_its_size():
    assert "line 1: a board of 20 rows and 1202 columns" in read(("- 3 " * 601 + "\n") * 20)[0]
