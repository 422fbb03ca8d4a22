"""puzz.link URLs: one, many, and as mail and chat programs leave them."""

import pytest

from looptutor.puzzles import Puzzle, PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_url
from looptutor.puzzles.formats.genre_names import genre_id

SITE = "https://puzz.link/p?"
LINK = SITE + "slither/4/2/37.ha"


def drawn(genre, *rows):
    return Puzzle(genre, tuple(tuple(row.split()) for row in rows))


PUZZLE = drawn("slitherlink", "3 2 - ?", "- - 0 -")


@pytest.mark.parametrize(
    ("query", "puzzle"),
    [
        ("slither/4/2/37.ha", PUZZLE),
        ("slither/23/1/zh./", drawn("slitherlink", "- " * 22 + "?")),
        ("mashu/2/2/bi", drawn("masyu", "w -", "b b")),
        ("yajilin/3/2/112a0.3043a", drawn("yajilin", "1n 10s ?", "0w 3e -")),
        ("yajilin/30/1/911za-1100a", drawn("yajilin", "17e " + "- " * 27 + "256n -")),
    ],
)
def test_known_links_are_read_and_written(query, puzzle):
    assert read_puzzle(SITE + query) == puzzle
    assert to_url(puzzle) == SITE + query


@pytest.mark.parametrize(
    "text",
    [
        "slither/4/2/37.ha",
        "http://pzv.jp/p.html?slitherlink_edit/4/2/37.ha/",
        "puzz.link/p?type=player&slither/4/2/37%2Eha&from=chat#top",
        SITE + "slither%2F4%2F2%2F37.ha",
        LINK + "zzz",
        f"  <{LINK}>\r\n",
        f"Try {LINK}.",
        f"(have you seen {LINK}?)",
        f"Hi,\nthis one beat me: _{LINK}_\nThanks, Sam",
        f"<{LINK}|today's>",
        "puzz.link/p?type=player&amp;slither/4/2/37.ha",
        f"Stuck and/or bored? See [this]({LINK}), please!",
        f'{{"url": "{LINK}", "band": "easy"}}',
    ],
)
def test_the_surroundings_of_a_link_do_not_matter(text):
    assert read_puzzle(text) == PUZZLE


def test_a_plus_is_a_blocked_cell_and_the_drawing_flag_is_ignored():
    assert read_puzzle(SITE + "yajilin/b/3/1/+1.a") == drawn("yajilin", "? ? -")


@pytest.mark.parametrize("genre", ["slitherlink", "yajilin"])
def test_a_link_may_be_wrapped_anywhere_after_its_scheme(genre):
    clue = {"slitherlink": "3", "yajilin": "11s"}[genre]
    puzzle = Puzzle.from_clues(genre, 12, 11, {(1, 2): clue, (5, 5): "?", (12, 11): clue})
    url = to_url(puzzle)
    for cut in range(len("https://"), len(url)):
        assert read_puzzle(f"{url[:cut]}\r\n{url[cut:]}\r\n") == puzzle, cut


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("slither/f/2/2/j", "visits every dot"),
        ("yajilin/bo/2/2/d", "outside the loop"),
        ("mashu/k/2/2/00", "unknown flag 'k'"),
        ("v:/mashu/2/2/00", "variant"),
        ("nurikabe/2/2/j", "'nurikabe' is not a genre"),
        ("slither/4", "size '4'"),
        ("slither/101/2/", "1 to 100"),
        ("slither/" + "9" * 5000 + "/2/", "1 to 100"),
        ("mashu/4/4/00r", "'r' at character 3"),
        ("yajilin/4/4/b51", "'51' at character 2"),
        ("pzprv3/mashu/1/1/7", "pzprv3 file: line 5, column 1"),
        ("m=solve&p=tVRBb5", "Penpa"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(query, cause):
    with pytest.raises(PuzzleError, match=cause) as refusal:
        read_puzzle(SITE + query)
    assert len(str(refusal.value)) < 160


@pytest.mark.parametrize(("query", "warning"), [("slither/4/2/3", "1 of 8"), ("yajilin/2/1/03a", "without an arrow")])
def test_a_doubtful_link_is_read_with_a_warning(query, warning):
    (entry,) = read_entries(SITE + query)
    assert entry.puzzle and warning in entry.warnings[0]


def test_a_bad_entry_does_not_stop_the_rest():
    lines = ["# mine", LINK, "oops", "", "mashu/2/2/z", "slither/4/2/3", "mashu/2/2/bi", "{", '{"url": 3}', LINK]
    entries = list(read_entries("\n".join(lines)))
    assert [entry.line for entry in entries if entry.puzzle] == [2, 6, 7, 10]
    assert [entry.line for entry in entries if entry.error] == [3, 5, 8, 9]


def test_read_puzzle_wants_exactly_one():
    with pytest.raises(PuzzleError, match="line 2: a second puzzle"):
        read_puzzle(f"{LINK}\n{LINK}")


def test_a_genre_must_agree_with_the_link():
    assert read_puzzle(LINK, "Slither") == PUZZLE
    with pytest.raises(PuzzleError, match="Slitherlink puzzle, but --genre says masyu"):
        read_puzzle(LINK, "masyu")


@pytest.mark.parametrize(
    ("query", "puzzle"),
    [
        ("slither/3/1/3.", drawn("slitherlink", "3 - -")),
        ("slither/2/1/3.", drawn("slitherlink", "3 ?")),
        ("mashu/3/2/9/.", drawn("masyu", "w - -", "- - -")),
        ("yajilin/3/1/0.", drawn("yajilin", "? - -")),
    ],
)
def test_a_final_dot_is_a_clue_only_where_it_must_be(query, puzzle):
    assert read_puzzle(SITE + query) == puzzle


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRL/b+Iw", "Penpa"),
        ("https://example.org/editor/?m=edit&p=7VRL", "Penpa"),
        ("https://www.puzzle-loop.com/?e=MDo0LDEy", "task string"),
    ],
)
def test_links_that_cannot_be_read_are_named(link, name):
    with pytest.raises(PuzzleError, match=name):
        read_puzzle(link)


def test_genres_answer_to_their_names():
    names = {
        "slitherlink": "SLITHER,Fences,Loop the Loop,loop-the-loop,Takegaki,Number Line,Loopy",
        "masyu": "Masyu,Pearl,Mashu",
        "yajilin": "yajirin,Arrow Ring",
    }
    assert {genre: set(map(genre_id, listed.split(","))) for genre, listed in names.items()} == {g: {g} for g in names}
    with pytest.raises(PuzzleError, match="sudoku"):
        genre_id("sudoku")
