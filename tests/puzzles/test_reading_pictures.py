import re
import struct
import subprocess
import sys
import zlib
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from looks import BLACK, WHITE, random_look
from painter import Contents, Painter
from photographing import FONTS, half_solved, in_a_window, painted, photographed, plain_look, puzzle_of, saved
from PIL import Image
from samples import clutter

from looptutor.puzzles import Mark, Puzzle
from looptutor.puzzles.formats import read_entries, read_puzzle
from looptutor.puzzles.pictures.choosing import choose
from looptutor.puzzles.pictures.remarks import PHOTO, TURNED, UNREADABLE, about_clues
from looptutor.puzzles.search.uniqueness import SolutionCounter, is_proper
from looptutor.solver import solve
from looptutor.tutor.publish import draw

GENRES = "slitherlink", "masyu", "yajilin"


def read(image, form="PNG", **options):
    return next(read_entries(saved(image, form, **options)))


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP", "GIF", "PPM"])
@pytest.mark.parametrize("genre", GENRES)
def test_a_half_solved_board_is_read_whole_and_without_a_warning(genre, form):
    marks = half_solved(puzzle := puzzle_of(genre))
    entry = read(in_a_window(painted(puzzle, marks)), form)
    assert (entry.puzzle, list(entry.marks), entry.warnings, entry.doubts) == (puzzle, marks, (), ())


@pytest.mark.parametrize("genre", GENRES)
def test_random_looks_are_mostly_read_and_never_misread_in_silence(genre):
    rng, right = Random(7), 0
    for index in range(12):
        puzzle = puzzle_of(genre, index)
        image = painted(puzzle, half_solved(puzzle), random_look(genre, FONTS, rng), rng.randint(26, 50))
        entry = read(photographed(image) if index % 4 == 3 else image)
        assert entry.puzzle == puzzle or entry.error or set(entry.warnings) - {PHOTO}
        right += entry.puzzle == puzzle
    assert right >= 8, "some of these are italic, or a dim photo of faded clues"


@pytest.mark.parametrize("genre", GENRES)
def test_a_photo_is_straightened_and_warns_of_pencil_marks(genre):
    entry = read(photographed(painted(puzzle := puzzle_of(genre, 1), cell=50)), "JPEG")
    assert (entry.puzzle, entry.marks, entry.warnings) == (puzzle, (), (PHOTO,))


NIGHT = dict(paper=(60, 62, 70), surround=(20, 20, 20), ink=WHITE, text=WHITE, line_colour=(250, 200, 60))


@pytest.mark.parametrize("genre", GENRES)
def test_dark_themes_are_read_whether_or_not_they_are_negatives(genre):
    puzzle = puzzle_of(genre, 2)
    marks = [mark for mark in half_solved(puzzle) if mark.kind != "cross"]
    for image in (255 - painted(puzzle, marks), painted(puzzle, marks, plain_look(genre, **NIGHT, dot_colour=WHITE))):
        entry = read(image)
        assert (entry.puzzle, list(entry.marks)) == (puzzle, marks)


def test_pearls_may_lie_where_the_grid_lines_cross():
    look = plain_look("masyu", on_points=True, frame=0, paper=(220, 180, 100))
    assert read(painted(puzzle := puzzle_of("masyu"), look=look)).puzzle == puzzle


def test_a_faded_edge_is_a_cross_where_the_others_are_drawn():
    puzzles = (puzzle_of("slitherlink", index) for index in range(9))
    puzzle = next(each for each in puzzles if any(mark.kind == "cross" for mark in half_solved(each)))
    marks = half_solved(puzzle)
    look = plain_look("slitherlink", grid=0.08, line=0.08, grid_colour=(205, 205, 0), line_colour=BLACK, erases=0.1)
    assert list(read(painted(puzzle, marks, look)).marks) == marks


def test_a_yajilin_dot_is_a_clear_cell():
    puzzle = puzzle_of("yajilin")
    marks = [Mark("clear", link[:1]) for link in sorted(solve(puzzle).answers[0].lines)[-1:]]
    assert list(read(painted(puzzle, marks, plain_look("yajilin", clear_size=0.08))).marks) == marks


@pytest.mark.parametrize("genre", GENRES)
def test_our_own_drawings_are_read_back(genre, tmp_path):
    draw(puzzle := puzzle_of(genre, 4), tmp_path / "key.png", solution=True, coordinates=True)
    entry = next(read_entries((tmp_path / "key.png").read_bytes()))
    assert (entry.puzzle, set(entry.marks)) == (puzzle, set(solve(puzzle).answers[0].marks()))


def test_a_players_mistake_is_kept_and_the_hint_points_to_it(run, tmp_path):
    puzzle = puzzle_of("slitherlink")
    answer, row = solve(puzzle).answers[0], puzzle.rows
    wrong = next(Mark("line", link) for c in range(1, row) if (link := ((row, c), (row, c + 1))) not in answer.lines)
    (shot := tmp_path / "shot.png").write_bytes(saved(painted(puzzle, [*half_solved(puzzle), wrong])))
    _, out, err = run("hint", shot, "--format", "json")
    assert (f'"mistakes": ["{wrong}"]' in out, err) == (True, "")


def test_a_clear_clue_is_not_corrected():
    puzzle = puzzle_of("slitherlink")
    cell = next(cell for cell, token in puzzle.clues.items() if token == "3")
    entry = read(painted(misprinted := puzzle.with_clues({cell: "0"})))
    assert entry.puzzle == misprinted
    assert re.fullmatch(r"read as a \d+x\d+ Slitherlink, which has no solution; .*", *entry.warnings)


def odds_of(puzzle, changes):
    cells = {(r, c): [(1.0, token)] for r, row in enumerate(puzzle.grid, 1) for c, token in enumerate(row, 1)}
    return cells | changes


def test_the_verdict_chooses_among_likely_readings_and_says_so():
    puzzle = read_puzzle("https://puzz.link/p?mashu/5/5/if06943ai")
    choice = choose("masyu", odds_of(puzzle, {(5, 2): [(0.9, "b"), (0.1, "w")]}), SolutionCounter(10**6))
    assert choice.puzzle == puzzle
    assert list(about_clues(choice)) == ["hard to read, so chosen to give exactly one solution: r5c2 (white)"]


def test_a_doubt_that_the_verdict_cannot_settle_is_named():
    puzzle = puzzle_of("slitherlink")
    empty = next((r, c) for r in range(1, 7) for c in range(1, 7) if (r, c) not in puzzle.clues)
    true = next(token for token in "0123" if is_proper(puzzle.with_clues({empty: token})))
    choice = choose("slitherlink", odds_of(puzzle, {empty: [(0.6, "-"), (0.4, true)]}), SolutionCounter(10**6))
    assert list(about_clues(choice)) == ["hard to read, so check r{}c{} (empty)".format(*empty)]


def test_a_spent_budget_is_not_taken_for_one_solution():
    choice = choose("masyu", odds_of(puzzle_of("masyu"), {}), SolutionCounter(0))
    assert "was too slow to check" in next(about_clues(choice))


def test_a_picture_on_its_side_is_turned_by_its_exif_or_by_the_verdict():
    sideways = Image.fromarray(painted(puzzle := puzzle_of("slitherlink"))).rotate(90, expand=True)
    (exif := Image.Exif())[0x0112] = 6
    told, untold = read(sideways, "JPEG", exif=exif), read(sideways)
    assert (told.puzzle, told.warnings, untold.puzzle, untold.warnings) == (puzzle, (), puzzle, (TURNED,))


def test_transparent_and_sixteen_bit_pictures_are_read():
    grey = painted(puzzle := puzzle_of("slitherlink"))[..., 0]
    inks = [np.dstack([np.full_like(grey, ink)] * 3 + [255 - grey]) for ink in (0, 255)]
    assert [read(image).puzzle for image in (*inks, grey.astype(np.uint16) * 257)] == [puzzle] * 3


@pytest.mark.parametrize("size", [0.13, 0.18, 0.25])
def test_small_digits_in_large_cells_are_read(size):
    marks = half_solved(puzzle := puzzle_of("slitherlink", 1))
    entry = read(painted(puzzle, marks, plain_look("slitherlink", text_size=size, dot=0.03), cell=100))
    assert (entry.puzzle, list(entry.marks), entry.warnings) == (puzzle, marks, ())


@pytest.mark.parametrize(
    ("genre", "gap"), [*((genre, 0.06) for genre in GENRES), ("slitherlink", 0.15), ("masyu", 0.15)]
)
def test_a_board_of_separate_tiles_is_read(genre, gap):
    tiles = dict(tiles=gap, tile_colour=(225, 228, 235), tile_corner=0.08, grid=0, dot=0, frame=0)
    look = plain_look(genre, **tiles, text_size=0.42, pearl=0.28, arrow=(0.5, 0.05, 0.2, 0.09))
    assert read(painted(puzzle := puzzle_of(genre, 1), look=look, cell=60)).puzzle == puzzle


def test_digits_too_small_to_read_are_refused():
    look = plain_look("slitherlink", text_size=0.1)
    assert read(painted(puzzle_of("slitherlink"), look=look, cell=24)).error == UNREADABLE


def test_a_failed_reading_is_not_rescued_by_the_verdict():
    puzzle = puzzle_of("slitherlink")
    (first, token), *others = puzzle.clues.items()
    close = {cell: [(0.55, token), (0.4, "-")] for cell, token in others}
    choice = choose(
        "slitherlink", odds_of(puzzle, close | {first: [(0.5, "4"), (0.45, token)]}), SolutionCounter(10**6)
    )
    assert (choice.puzzle, choice.is_shaky) == (puzzle.with_clues({first: "4"}), True)


def test_a_clue_is_not_supplied_to_make_a_tiny_loop():
    empty = Puzzle.from_clues("slitherlink", 3, 3, {})
    choice = choose("slitherlink", odds_of(empty, {(3, 1): [(0.7, "-"), (0.3, "4")]}), SolutionCounter(10**6))
    assert (choice.puzzle, choice.doubts) == (empty, ((3, 1),))


def test_a_clue_is_not_changed_to_one_that_makes_the_players_lines_wrong():
    puzzle = read_puzzle("https://puzz.link/p?mashu/5/5/if06943ai")
    odds, lines = odds_of(puzzle, {(5, 2): [(0.9, "b"), (0.1, "w")]}), solve(puzzle).answers[0].lines
    others = {((r, c), (r, c + 1)) for r in range(1, 6) for c in range(1, 5)} - set(lines)
    choices = [choose("masyu", odds, SolutionCounter(10**6), drawn) for drawn in (lines, others)]
    assert [choice.puzzle.clues[5, 2] for choice in choices] == ["w", "b"]


def test_a_phones_largest_photo_is_read():
    photo = Image.new("L", (8160, 6144), 255)
    photo.paste(Image.fromarray(painted(puzzle := puzzle_of("masyu"))[..., 0]).resize((4000, 4000)), (2000, 1000))
    assert read(photo, "JPEG").puzzle == puzzle


def png_header(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)) + chunk(b"IDAT")
    )


def sudoku():
    rng = Random(1)
    digits = {(r, c): rng.choice("123456789") for r in range(9) for c in range(9) if rng.random() < 0.4}
    return Painter(Contents("yajilin", 9, 9, digits), plain_look("yajilin"), rng, 40, 1).paint()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: saved(clutter(400, 600, FONTS, Random(3))), "found no Slitherlink, Masyu or Yajilin board"),
        (lambda: saved(np.zeros((1, 1, 3), np.uint8)), "found no"),
        (lambda: saved(np.zeros((2, 9000, 3), np.uint8)), "found no"),
        (lambda: saved(Painter(Contents("masyu", 9, 9), plain_look("masyu"), Random(1), 30, 1).paint()), "found no"),
        (lambda: saved(sudoku()), "clues that Slitherlink, Masyu and Yajilin do not have"),
        (lambda: saved(painted(puzzle_of("masyu")))[:900], "damaged or cut short"),
        (lambda: b"P6\n20 20\n255\n\0", "damaged or cut short"),
        (lambda: b"P6\n0 0\n255\n", "damaged or cut short"),
        (lambda: b"P6\n90000 90000\n255\n", "limit of 70 million pixels"),
        (lambda: b"P6\n1 1\n65535\n123456", "8 bits a colour"),
        (lambda: b"GIF89a", "damaged or cut short"),
        (lambda: png_header(9000, 8000), "limit of 70 million pixels"),
        (lambda: png_header(90_000, 90_000), "limit of 70 million pixels"),
        (lambda: b"%PDF-1.7\n\0", "the PDF is damaged or cut short"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "this HEIC picture"),
        (lambda: b'<?xml version="1.0"?>\n<svg width="9"/>', "this SVG picture"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(content, message):
    assert message in next(read_entries(content())).error


@given(
    st.sampled_from(["PNG", "JPEG", "WEBP", "GIF", "PPM"]), st.integers(12, 900), st.binary(max_size=4), st.booleans()
)
def test_a_damaged_picture_gives_a_puzzle_or_a_message(form, at, junk, is_cut):
    content = saved(painted(read_puzzle("slither/3/3/3ch"), cell=20), form)
    (entry,) = read_entries(content[:at] + junk + (b"" if is_cut else content[at + len(junk) :]))
    assert entry.puzzle or "picture" in entry.error


@pytest.mark.parametrize("form", ["BMP", "TIFF"])
def test_a_scanner_s_formats_are_read(form):
    assert read_puzzle(saved(painted(puzzle_of("masyu")), form)) == puzzle_of("masyu")


def test_another_genre_than_the_one_asked_for_is_refused():
    error = next(read_entries(saved(painted(puzzle_of("masyu"))), "yajilin")).error
    assert error == "the picture shows a Masyu board, not Yajilin"


def test_a_ppm_is_read_with_numpy_alone():
    program = (
        "import sys; sys.modules.update(cv2=None, PIL=None, threadpoolctl=None)\n"
        "from looptutor.puzzles.formats import read_entries\n"
        "assert 'numpy' not in sys.modules\n"
        "print(next(read_entries(sys.stdin.buffer.read())).puzzle.grid)"
    )
    content = saved(painted(puzzle := puzzle_of("yajilin")), "PPM")
    done = subprocess.run([sys.executable, "-c", program], input=content, capture_output=True)
    assert done.stdout.decode().strip() == str(puzzle.grid), done.stderr


def test_without_the_extra_a_picture_says_how_to_install_it(tmp_path):
    (shot := tmp_path / "shot.png").write_bytes(saved(painted(puzzle_of("masyu"))))
    program = "import sys; sys.modules.update(numpy=None); from looptutor.tutor.cli import main; exit(main())"
    done = subprocess.run([sys.executable, "-c", program, "solve", shot], capture_output=True, text=True)
    assert (done.returncode, "pip install 'looptutor[pictures]'" in done.stderr) == (2, True)
