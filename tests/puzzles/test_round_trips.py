"""Every writer's text reads back, and no text breaks a reader."""

from hypothesis import given, settings
from hypothesis import strategies as st

from looptutor.puzzles import Puzzle
from looptutor.puzzles.formats import read_entries, read_puzzle, to_grid, to_url

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)

CLUES = {
    "slitherlink": st.sampled_from("01234?"),
    "masyu": st.sampled_from("wb"),
    "yajilin": st.just("?") | st.builds("{}{}".format, st.integers(0, 300), st.sampled_from("nesw")),
}


@st.composite
def puzzles(draw):
    genre, rows, cols = draw(st.sampled_from(list(CLUES))), draw(st.integers(1, 9)), draw(st.integers(1, 9))
    cells = st.tuples(st.integers(1, rows), st.integers(1, cols))
    return Puzzle.from_clues(genre, rows, cols, dict(draw(st.lists(st.tuples(cells, CLUES[genre]), max_size=20))))


@quick
@given(puzzles())
def test_urls_and_grids_read_back_without_warnings(puzzle):
    for text, genre in ((to_url(puzzle), None), (to_grid(puzzle), puzzle.genre)):
        (entry,) = read_entries(text, genre)
        assert (entry.puzzle, entry.warnings) == (puzzle, ())
        assert read_puzzle(text.encode("utf-16"), genre) == puzzle


def assert_puzzles_or_errors(data):
    entries = list(read_entries(data))
    assert entries
    assert all((entry.puzzle is None) != (entry.error is None) for entry in entries)


@quick
@given(st.text() | st.binary())
def test_anything_gives_a_puzzle_or_an_error(data):
    assert_puzzles_or_errors(data)


@quick
@given(puzzles(), st.sampled_from([to_url, to_grid]), st.integers(0, 60), st.text("/?&%{-+.,0 9z²٣\n\t", max_size=3))
def test_a_damaged_text_gives_a_puzzle_or_an_error(puzzle, write, place, damage):
    text = write(puzzle)
    assert_puzzles_or_errors(text[:place] + damage + text[place + 1 :])
