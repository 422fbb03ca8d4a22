import sys
from io import BytesIO

import numpy as np
import pytest
from learning import Tutor
from photographing import painted, puzzle_of, saved
from PIL import Image
from pypdf import PdfWriter

from looptutor.puzzles.formats import read_entries, read_puzzle, to_url
from looptutor.tutor.play.opening import candidates_in

PUZZLES = [puzzle_of(genre, 1) for genre in ("slitherlink", "masyu", "yajilin")]


def page_of(puzzles, cells, across=2):
    page = Image.new("RGB", (440 * across, 440 * -(-len(puzzles) // across)), "white")
    for index, (puzzle, cell) in enumerate(zip(puzzles, cells, strict=True)):
        page.paste(Image.fromarray(painted(puzzle, cell=cell)), (index % across * 440, index // across * 440))
    return page


@pytest.fixture(scope="module")
def page():
    return saved(page_of(PUZZLES, (30, 44, 30)))


@pytest.fixture(scope="module")
def booklet():
    pages = [page_of(PUZZLES[:1], [40]), page_of(PUZZLES[1:], (40, 40))]
    return saved(Image.new("RGB", (600, 800), "white"), "PDF", save_all=True, append_images=pages)


def test_the_largest_board_is_read_and_named(page):
    (entry,) = read_entries(page)
    warning = "read board 2 (top right) of 3; --board picks another: 1 (top left), 3 (bottom)"
    assert (entry.puzzle, entry.warnings) == (PUZZLES[1], (warning,))


def test_a_genre_picks_its_board(page):
    assert read_puzzle(page, "yajilin") == PUZZLES[2]


def test_a_full_page_is_numbered_in_reading_order():
    puzzles = [puzzle_of("masyu", index) for index in range(9)]
    entries = list(read_entries(saved(page_of(puzzles, [40] * 9, 3)), board="all"))
    assert [entry.puzzle for entry in entries] == puzzles
    assert [entry.place for entry in entries[3:5]] == ["board 4 (middle left)", "board 5 (middle)"]


@pytest.mark.parametrize("gap", [1, 2])
@pytest.mark.parametrize("stack", [np.hstack, np.vstack])
def test_boards_that_line_up_are_told_apart(gap, stack):
    puzzles = [puzzle_of("masyu", 1), puzzle_of("yajilin", 1)]
    cut = slice(40 - 20 * gap, 20 * gap - 40 or None)
    image = stack([painted(puzzle)[cut, cut] for puzzle in puzzles])
    assert [entry.puzzle for entry in read_entries(saved(image), board="all")] == puzzles


def test_a_command_picks_boards(run, tmp_path, page):
    (path := tmp_path / "page.png").write_bytes(page)
    for board, puzzles in (("3", PUZZLES[2:]), ("all", PUZZLES)):
        status, out, err = run("convert", path, "--to", "url", "--board", board)
        assert (status, out.split(), err) == (0, list(map(to_url, puzzles)), "")


@pytest.mark.parametrize(
    ("options", "message"),
    [(("--board", "4"), "no board 4; found only 3"), (("--board", "x"), "or all"), (("--page", "2"), "no page 2")],
)
def test_a_pick_that_is_not_there_is_refused(run, tmp_path, page, options, message):
    (path := tmp_path / "page.png").write_bytes(page)
    status, _, err = run("solve", path, *options)
    assert (status, message in err) == (2, True)


def test_a_link_has_no_pages(run):
    status, _, err = run("solve", to_url(PUZZLES[0]), "--page", "2")
    assert (status, "--page is for a picture or a PDF" in err) == (2, True)


def test_a_booklet_gives_its_first_board_or_the_page_asked_for(booklet):
    (entry,) = read_entries(booklet)
    assert (entry.puzzle, entry.warnings) == (PUZZLES[0], ("read page 2 of 3; --page picks another",))
    assert next(read_entries(booklet, page=3, board=2)).puzzle == PUZZLES[2]
    assert next(read_entries(booklet, page=1)).error.endswith("board on page 1 of the PDF")


def test_our_own_sheet_is_read_back(run, tmp_path):
    urls = list(map(to_url, PUZZLES))
    run("print", *urls, "--per-page", "4", "-o", sheet := tmp_path / "sheet.pdf")
    assert run("convert", sheet, "--to", "url", "--page", "1", "--board", "all")[1].split() == urls


def test_a_locked_pdf_says_so(booklet):
    (writer := PdfWriter(clone_from=BytesIO(booklet))).encrypt("secret")
    writer.write(locked := BytesIO())
    assert "needs a password" in next(read_entries(locked.getvalue())).error


def test_without_its_library_a_pdf_says_what_to_do(booklet, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    assert "needs pypdfium2" in next(read_entries(booklet)).error


def test_the_app_names_each_board(page):
    assert candidates_in(page).labels[1].startswith("board 2 (top right): ")


def test_the_app_asks_for_the_page_and_then_the_board(booklet, tmp_path):
    (path := tmp_path / "booklet.pdf").write_bytes(booklet)
    tutor = Tutor(uses_paths=True).use("open").submit(str(path))
    assert tutor.choose("page 3").choose("board 2").top.draft.puzzle == PUZZLES[2]
