"""Every writer's text reads back, and no text breaks a reader."""

from urllib.parse import quote

from hypothesis import given, settings
from hypothesis import strategies as st

from looptutor.puzzles import Board, Puzzle
from looptutor.puzzles.facts import to_mark
from looptutor.puzzles.formats import read_entries, read_puzzle, to_grid, to_penpa, to_pzprv3, to_tatham, to_url

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)

CLUES = {
    "slitherlink": st.sampled_from("01234?"),
    "masyu": st.sampled_from("wb"),
    "yajilin": st.just("?") | st.builds("{}{}".format, st.integers(0, 300), st.sampled_from("nesw")),
}


@st.composite
def puzzles(draw, genres=tuple(CLUES)):
    genre, rows, cols = draw(st.sampled_from(genres)), draw(st.integers(1, 9)), draw(st.integers(1, 9))
    cells = st.tuples(st.integers(1, rows), st.integers(1, cols))
    return Puzzle.from_clues(genre, rows, cols, dict(draw(st.lists(st.tuples(cells, CLUES[genre]), max_size=20))))


@quick
@given(puzzles())
def test_links_and_grids_read_back_without_warnings(puzzle):
    for text, genre in ((to_url(puzzle), None), (to_penpa(puzzle), None), (to_grid(puzzle), puzzle.genre)):
        (entry,) = read_entries(text, genre)
        assert (entry.puzzle, entry.warnings) == (puzzle, ())
        assert read_puzzle(text.encode("utf-16"), genre) == puzzle


@st.composite
def positions(draw):
    puzzle = draw(puzzles())
    board = Board(puzzle)
    places = [*board.edges, *board.shadable, *filter(board.is_cell, board.tiles)]
    signs = draw(st.dictionaries(st.sampled_from(places), st.sampled_from((1, -1)))) if places else {}
    return puzzle, {to_mark(board, sign * place) for place, sign in signs.items()}


@quick
@given(positions())
def test_pzprv3_reads_back_with_its_marks_as_a_file_and_as_a_link(position):
    file = to_pzprv3(*position)
    for text in (file, "https://puzz.link/p?" + quote(file.replace("\n", "/"))):
        (entry,) = read_entries(text)
        sides = {"inside": "outside", "outside": "inside"} if "colour 1" in "".join(entry.warnings) else {}
        marks = {mark._replace(kind=sides.get(mark.kind, mark.kind)) for mark in entry.marks}
        assert (entry.puzzle, marks, len(entry.warnings)) == (*position, int(bool(sides)))


@quick
@given(puzzles(("slitherlink", "masyu")))
def test_tatham_ids_read_back_but_for_unknown_clues(puzzle):
    known = {cell: clue for cell, clue in puzzle.clues.items() if clue != "?"}
    expected = Puzzle.from_clues(puzzle.genre, puzzle.rows, puzzle.cols, known)
    assert read_puzzle(to_tatham(puzzle), None if known else puzzle.genre) == expected


def assert_puzzles_or_errors(data):
    entries = list(read_entries(data))
    assert entries
    assert all((entry.puzzle is None) != (entry.error is None) for entry in entries)


@quick
@given(st.text() | st.binary())
def test_anything_gives_a_puzzle_or_an_error(data):
    assert_puzzles_or_errors(data)


@quick
@given(
    st.builds(lambda write, puzzle: write(puzzle), st.sampled_from([to_url, to_grid, to_pzprv3, to_penpa]), puzzles())
    | puzzles(("slitherlink", "masyu")).map(to_tatham),
    st.integers(0, 60),
    st.text("/?&%{-+.,:#0 9xz²٣\n\t", max_size=3),
)
def test_a_damaged_text_gives_a_puzzle_or_an_error(text, place, damage):
    assert_puzzles_or_errors(text[:place] + damage + text[place + 1 :])
