"""Printed sheets, read back from the PDF's own geometry and text."""

import io
import re
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, islice

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import kind_of
from looptutor.puzzles.formats import Entry, to_url
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver import explain
from looptutor.solver.generator import series
from looptutor.tutor.cli import printing
from looptutor.tutor.draw.graphics import Drawing
from looptutor.tutor.draw.signs import COLOURS, INK, LINE_WIDTHS
from looptutor.tutor.export import sheets
from looptutor.tutor.export.printable import printable
from looptutor.tutor.export.sheet_page import SheetPicture
from looptutor.tutor.export.sheets import Printable, Sheet, to_sheets

MASYU, MANY = "https://puzz.link/p?mashu/5/5/if06943ai", "3...\n....\n...0"
GENERATE = ("generate", "slitherlink", "--size", 5, "--difficulty", "easy", "--seed", 7, "--count", 3, "--jobs", 1)
BORDER, GUTTER = 0.15, 0.75
PENS = {(COLOURS[role], width) for role, width in LINE_WIDTHS.items() if role.name != "SUPPOSED"}
ARROWS = {(0, -1): "n", (1, 0): "e", (0, 1): "s", (-1, 0): "w"}


@dataclass
class Picture:
    """Its corner and `cell` are in points; its marks are placed in half cells, and its clues by row and column."""

    left: float
    top: float
    cell: float
    clues: dict = field(default_factory=dict)
    marks: set = field(default_factory=set)


def read_page(page, margin=BORDER):
    """The pictures, and each line of text outside them with its box."""
    pictures, texts, state, path, depth, moves = [], [], {}, [], 0, []

    def half_cells(x, y):
        return round(2 * (y - margin)), round(2 * (x - margin))

    def add_clue(x, y, part):
        cell, clues = (int(y - margin) + 1, int(x - margin) + 1), pictures[-1].clues
        clues[cell] = clues.get(cell, "") + part

    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        depth += (operator == b"q") - (operator == b"Q")
        if operator == b"cm":
            moves = list(map(float, operands))
        elif operator == b"j":  # only a picture sets the line join
            pictures.append(Picture(moves[4], moves[5], moves[0]))
        elif operator in (b"RG", b"rg"):
            state[operator] = "#" + "".join(f"{round(255 * float(n)):02x}" for n in operands)
        elif operator in (b"w", b"Tm", b"Tf"):
            state[operator] = operands
        elif operator in (b"m", b"l", b"c"):
            path = [*(path if operator != b"m" else ()), (float(operands[-2]), -float(operands[-1]))]
        elif operator == b"S" and len(path) == 2 and (state[b"RG"], round(float(state[b"w"][0]), 3)) in PENS:
            (x0, y0), (x1, y1) = path
            pictures[-1].marks.add(("line", half_cells((x0 + x1) / 2, (y0 + y1) / 2)))
        elif operator == b"S" and len(path) == 3 and state[b"RG"] == INK:  # an arrowhead
            (x0, y0), (x, y), (x1, y1) = path
            add_clue(x, y, ARROWS[round(3 * (2 * x - x0 - x1)), round(3 * (2 * y - y0 - y1))])
        elif operator in (b"B", b"B*") and len(path) == 5:  # a pearl
            add_clue((path[0][0] + path[2][0]) / 2, path[0][1], "b" if state[b"rg"] == INK else "w")
        elif operator == b"re" and state[b"rg"] == INK:
            x, y, width, height = map(float, operands)
            pictures[-1].marks.add(("shaded", half_cells(x + width / 2, -y - height / 2)))
        elif operator == b"Tj":
            x, y, size = map(float, (*state[b"Tm"][4:], state[b"Tf"][1]))
            if depth:
                add_clue(x / pictures[-1].cell, -y / pictures[-1].cell, str(operands[0]))
            else:
                font = page["/Resources"]["/Font"][state[b"Tf"][0]]["/BaseFont"].partition("+")[2]
                texts.append((x, y - size / 5, x + stringWidth(str(operands[0]), font, size), y + size * 3 / 4))
    return pictures, texts


def pages_of(content):
    return PdfReader(io.BytesIO(content)).pages


def text_of(content):
    return " ".join(" ".join(page.extract_text() for page in pages_of(content)).split())


@cache
def explained(genre):
    return explain(next(p for p, band in library() if (p.genre, p.rows, p.cols, band) == (genre, 10, 10, "medium")))


@cache
def ready(genre):
    return printable(explained(genre), Entry(1, origin="seed 123456, no. 12"))


def solution_marks(explanation):
    board, shift = explanation.board, 1 - explanation.board.inset
    facts = [(kind_of(board, fact), fact) for step in explanation.steps for fact in step.finds]
    return {(kind, tuple(n + shift for n in board.locate(fact))) for kind, fact in facts if kind in ("line", "shaded")}


def blank(rows, cols):
    return Printable("masyu", SheetPicture(Drawing(cols + 2 * BORDER, rows + 2 * BORDER), "blank"), None, None, None)


@pytest.fixture
def pdf(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "class.pdf"


@pytest.mark.parametrize("genre", GENRES)
def test_the_pictures_are_the_puzzle_and_its_solution(genre):
    content, warnings = to_sheets([ready(genre)], Sheet(solutions=True))
    (puzzle,), (solution,) = (read_page(page)[0] for page in pages_of(content))
    assert puzzle.clues == solution.clues == dict(explained(genre).board.puzzle.clues)
    assert (puzzle.marks, warnings) == (set(), [])
    assert solution.marks == solution_marks(explained(genre))
    assert (
        text_of(content).count(f"1. {genre.title()} 10x10 · {explained(genre).grade.label} · seed 123456, no. 12") == 2
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [1, 2, 3, 4])
def test_nothing_is_clipped_overlapping_or_too_small(per_page, paper):
    puzzles = [ready(genre) for genre in islice([*GENRES] * 2, per_page)]
    content, warnings = to_sheets(puzzles, Sheet(per_page, paper, "A long title " * 9, "W" * 90))
    (page,) = pages_of(content)
    width, height = map(float, page.mediabox[2:])
    assert sorted([round(width / mm), round(height / mm)]) == {"a4": [210, 297], "letter": [216, 279]}[paper]
    pictures, boxes = read_page(page)
    assert (len(pictures), warnings) == (per_page, [])
    assert all(picture.cell > 7 * mm for picture in pictures)
    boxes += [(p.left, p.top - 10.3 * p.cell, p.left + 10.3 * p.cell, p.top) for p in pictures]
    edge = 12 * mm
    assert all(min(x0, y0, width - x1, height - y1) > edge for x0, y0, x1, y1 in boxes)
    assert all(a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1] for a, b in combinations(boxes, 2))


def test_boards_side_by_side_do_not_read_as_one():
    first, second, *_ = read_page(pages_of(to_sheets([blank(6, 6)] * 4, Sheet(4))[0])[0])[0]
    assert (second.left - first.left) / first.cell > 6 + 1.5


def test_a_large_board_gets_a_sideways_page_to_itself():
    content, warnings = to_sheets([blank(20, 36), blank(40, 58), blank(6, 6)], Sheet(4))
    pages = pages_of(content)
    assert [page.mediabox.width > page.mediabox.height for page in pages] == [True, True, False]
    assert read_page(pages[0])[0][0].cell > 7 * mm
    assert len(warnings) == 2
    assert "fewer than 4" in warnings[0]
    assert warnings[1].startswith("puzzle 2: its cells are only")


@pytest.mark.parametrize("genre", GENRES)
def test_a_hint_shows_only_part_of_the_solution(genre):
    content, _ = to_sheets([ready(genre)], Sheet(hints=True))
    (hint,), solution = read_page(pages_of(content)[1], GUTTER)[0], solution_marks(explained(genre))
    assert hint.marks < solution
    assert len(hint.marks) < len(solution) / 2
    assert " ".join(ready(genre).hint.text.split()[:2]) in text_of(content)


def test_a_hint_that_rests_on_most_of_the_loop_does_not_draw_it():
    medium = (explain(p) for p, band in library() if (p.genre, band) == ("masyu", "medium"))
    late = next(item for item in map(printable, medium) if "much of the loop" in item.hint.text)
    (hint,) = read_page(pages_of(to_sheets([late], Sheet(hints=True))[0])[1], GUTTER)[0]
    assert not hint.marks


def test_a_flawed_puzzle_is_labelled_and_keeps_its_number():
    flawed = printable(explain(Puzzle.from_clues("masyu", 4, 4, {(1, 1): "w"})))
    content, _ = to_sheets([flawed, ready("masyu")], Sheet(hints=True, solutions=True))
    puzzles, *keys = (page.extract_text() for page in pages_of(content))
    assert "1. Masyu 4x4 · no solution" in puzzles
    assert [("1. Masyu" in text, "2. Masyu" in text) for text in keys] == [(False, True)] * 2


def test_a_flawed_puzzle_is_reported(run, pdf, tmp_path):
    (source := tmp_path / "many.txt").write_text(MANY)
    status, _, err = run("print", source, "--genre", "slitherlink", "-o", pdf)
    assert status == 1
    assert "puzzle 1: It has" in err
    assert "several solutions" in text_of(pdf.read_bytes())


@pytest.mark.parametrize("words", ["<b>A & B</b>", "[bold]x[/bold]", "Ms Núñez", r"# *a* _b_ `c` (d\)"])
def test_a_title_and_an_author_stay_plain_text(run, pdf, words):
    assert run("print", MASYU, "-o", pdf, "--title", words, "--author", words) == (0, "", "")
    assert text_of(pdf.read_bytes()).startswith(f"{words} {words}")
    assert PdfReader(pdf).metadata.title == words


def test_letters_that_the_font_lacks_get_a_warning(run, pdf):
    status, _, err = run("print", MASYU, "-o", pdf, "--title", "ましゅ 1")
    assert status == 0
    assert "cannot draw 'ましゅ'" in err
    assert text_of(pdf.read_bytes()).startswith("??? 1")


def test_an_endless_title_is_cut_with_a_warning():
    content, warnings = to_sheets([ready("masyu")], Sheet(title="word " * 2000))
    assert text_of(content).count("word") == 40
    assert warnings == ["a title or author is cut after 200 characters"]


def test_the_pipe_and_the_single_command_give_the_same_bytes(run, pdf, monkeypatch):
    def piped(*options):
        lines = run(*GENERATE, *options)[1]
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        assert run("print", "-", "-o", pdf, "--solutions", "--hints", "--jobs", 1)[0] == 0
        return pdf.read_bytes()

    assert run(*GENERATE, "-o", pdf, "--solutions", "--hints")[0] == 0
    direct = pdf.read_bytes()
    assert re.search(r"3\. Slitherlink 5x5 · easy, level \d · seed 7, no\. 3", text_of(direct))
    assert piped("--format", "json") == direct
    assert "3. Slitherlink 5x5 · easy" in text_of(piped())


def test_ctrl_c_keeps_the_puzzles_already_made(run, pdf, monkeypatch):
    whole = series.series

    def interrupted(*arguments):
        yield from islice(whole(*arguments), 2)
        raise KeyboardInterrupt

    monkeypatch.setattr(series, "series", interrupted)
    assert run(*GENERATE, "-o", pdf)[0] == 130
    assert [len(read_page(page)[0]) for page in pages_of(pdf.read_bytes())] == [2]


@pytest.mark.parametrize("command", [("print", MASYU), GENERATE], ids=["print", "generate"])
@pytest.mark.parametrize("name", ["missing/class.pdf", "folder.pdf"])
def test_a_bad_path_is_reported_before_the_work(run, tmp_path, monkeypatch, command, name):
    for module, work in ((printing, "printable_entry"), (series, "series")):
        monkeypatch.setattr(module, work, lambda *_: pytest.fail("the work started"))
    (tmp_path / "folder.pdf").mkdir()
    status, _, err = run(*command, "-o", tmp_path / name)
    assert status == 2
    assert "cannot write" in err


def test_a_failure_leaves_the_old_file_and_no_draft(run, pdf, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    pdf.write_bytes(b"old")
    assert run("print", "https://puzz.link/p?mashu/5", "-o", pdf)[0] == 2
    monkeypatch.setattr(sheets, "to_sheets", full_disk)
    assert "No space left" in run("print", MASYU, "-o", pdf)[2]
    assert [(path, path.read_bytes()) for path in pdf.parent.iterdir()] == [(pdf, b"old")]


def test_the_puzzles_own_file_is_not_overwritten(run, tmp_path):
    (source := tmp_path / "puzzles.txt").write_text(url := to_url(explained("masyu").board.puzzle))
    assert run("print", source, "-o", source)[0] == 2
    assert source.read_text() == url
