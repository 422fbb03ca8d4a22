import os
import re
import shutil
from html import unescape
from io import BytesIO
from pathlib import Path
from statistics import median

import pytest
from pypdf import PdfReader

from looptutor.puzzles import Board, Puzzle
from looptutor.puzzles.formats import read_puzzle, to_pzprv3, to_url
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.explanation import explain
from looptutor.tutor.cli import main
from looptutor.tutor.draw.scene import Scene
from looptutor.tutor.draw.window import Window
from looptutor.tutor.export.document import Document, DocumentStyle, Illustration, Links, Para, Section, picture_key
from looptutor.tutor.export.pdf import to_pdf
from looptutor.tutor.export.saving import export, rendered
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.ideas import ideas

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
REWRITE = "REWRITE_EXAMPLES=1 pytest tests/tutor/test_worked.py -k examples"
FORMS = "text", "markdown", "html", "pdf"
HOSTILE = "<i>Zoë</i> & [bold]*x*[/bold] # `y`"


def written(explanations, form, style):
    return rendered([worked_example(explanation, style) for explanation in explanations], form, style)


def first(genre, band="medium"):
    return next(puzzle for puzzle, its_band in library() if (puzzle.genre, its_band) == (genre, band))


def readable(content, form):
    """What a reader sees, on one line."""
    if form == "pdf":
        text = " ".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages)
    elif form == "html":
        text = unescape(re.sub(r"<[^>]*>", "", content.decode()))
    else:
        text = re.sub(r"\\(.)", r"\1", content.decode()) if form == "markdown" else content.decode()
    return " ".join(text.split())


def prose(document):
    parts = [document.title]
    for section in document.sections:
        parts.append(section.heading)
        for block in section.blocks:
            if isinstance(block, Para):
                parts += block.lead, block.whole
            elif not isinstance(block, Links):
                parts.append(block.caption if isinstance(block, Illustration) else picture_key(block))
    return " ".join(parts)


@pytest.mark.parametrize("genre", GENRES)
def test_a_typical_medium_10x10_is_under_1200_words(genre):
    puzzles = [p for p, band in library() if (p.genre, band, p.rows, p.cols) == (genre, "medium", 10, 10)]
    counts = [len(prose(worked_example(explain(puzzle))).split()) for puzzle in puzzles]
    print(genre, "median", median(counts), "maximum", max(counts))
    assert median(counts) < 1200


@pytest.mark.parametrize("form", FORMS)
def test_a_hostile_title_stays_plain_and_the_bytes_repeat(form):
    style = DocumentStyle(title=HOSTILE, author=HOSTILE[::-1])
    content, warnings = written([explain(first("masyu"))], form, style)
    assert HOSTILE in readable(content, form)
    assert HOSTILE[::-1] in readable(content, form)
    assert not warnings
    assert form in ("text", "pdf") or b"<i>" not in content
    assert form != "markdown" or not re.search(rb"(?<!\\)[*\[`]", content.splitlines()[0])
    assert content == written([explain(first("masyu"))], form, style)[0]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("grid", "says"), [("....\n.0..\n...0\n..03", "No solution"), ("3...\n....\n...0", "The open choice")]
)
def test_none_and_many_in_every_format(form, grid, says):
    explanation = explain(read_puzzle(grid, "slitherlink"))
    for detail in ("key", "normal", "full"):
        assert says in readable(written([explanation], form, DocumentStyle(detail))[0], form)


@pytest.mark.parametrize(
    ("name", "start"), [("a.pdf", b"%PDF"), ("a.HTML", b"<!DOCTYPE"), ("a.md", b"# Y"), ("a.txt", b"Yajilin")]
)
def test_the_name_gives_the_format_and_marks_give_the_start(tmp_path, name, start):
    puzzle = first("yajilin")
    source = tmp_path / "begun.txt"
    source.write_text(to_pzprv3(puzzle, list(explain(puzzle).verdict.answers[0].marks())[:8]))
    assert main(["explain", str(source), "-o", str(tmp_path / name), "--coordinates", "words"]) == 0
    content = (tmp_path / name).read_bytes()
    assert content.startswith(start)
    text = readable(content, "pdf" if name == "a.pdf" else "text")
    assert "The position to start from." in text
    assert not re.search(r"\br\d+c\d+", text)


def test_coordinates_can_be_words():
    text = prose(worked_example(explain(first("slitherlink")), DocumentStyle("full", long_coordinates=True)))
    assert re.search(r"row \d+, column \d+", text) and not re.search(r"\br\d+c\d+", text)


@pytest.mark.parametrize("name", ["missing/a.pdf", "missing/a.html", "a.md"])
def test_an_unwritable_path_is_reported_before_the_puzzle_is_read(tmp_path, capsys, name):
    (tmp_path / "a-pictures").touch()
    assert main(["explain", "no-such-puzzle.txt", "-o", str(tmp_path / name)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert "cannot write" in message
    assert [path.name for path in tmp_path.iterdir()] == ["a-pictures"]


@pytest.mark.parametrize(("band", "supposes"), [("easy", False), ("expert", True)])
def test_the_legend_shows_what_ifs_only_if_there_are_any(band, supposes):
    assert (b"it fails here" in written([explain(first("masyu", band))], "html", DocumentStyle())[0]) == supposes


def test_an_undrawable_title_warns(tmp_path, capsys):
    assert main(["explain", to_url(first("masyu")), "-o", str(tmp_path / "a.pdf"), "--title", "ましゅ"]) == 0
    assert "cannot draw" in capsys.readouterr().err


@pytest.mark.parametrize("genre", GENRES)
def test_ascii_text_and_its_legend(genre):
    content = written([explain(first(genre, "hard"))], "text", DocumentStyle(ascii_only=True))[0]
    assert content.isascii()
    assert (b"pearl" in content, b"@@@" in content) == (genre == "masyu", genre == "yajilin")


def test_the_html_is_self_contained():
    html = written([explain(first("masyu"))], "html", DocumentStyle())[0].decode()
    assert "<svg" in html
    assert not re.search(r"\bsrc=|(?<!<a )href=|url\(|@import|<link|fetch\(", html)


@pytest.mark.parametrize("genre", GENRES)
def test_the_examples_in_docs_are_current(genre, tmp_path):
    def files(root):
        return {p.relative_to(root): p.read_bytes() for p in (root / f"{genre}.md", *root.glob(f"{genre}-pictures/*"))}

    export(explain(first(genre)), tmp_path / f"{genre}.md")
    if os.environ.get("REWRITE_EXAMPLES"):
        shutil.rmtree(EXAMPLES / f"{genre}-pictures", ignore_errors=True)
        shutil.copytree(tmp_path, EXAMPLES, dirs_exist_ok=True, copy_function=shutil.copyfile)
    assert files(EXAMPLES) == files(tmp_path), f"out of date; run: {REWRITE}"


@pytest.mark.parametrize("genre", GENRES)
def test_full_detail_has_a_picture_for_every_idea_and_the_others_are_shorter(genre):
    explanation = explain(first(genre, "hard"))
    key, normal, full = (worked_example(explanation, DocumentStyle(detail)) for detail in ("key", "normal", "full"))
    pictures = sum(isinstance(block, Illustration) for section in full.sections[1:-1] for block in section.blocks)
    assert pictures >= len(ideas(explanation.board, explanation.steps))
    assert "Then:" not in prose(full)
    assert len(prose(key)) < len(prose(normal)) < len(prose(full))


def test_the_pdf_draws_polish_greek_and_cyrillic():
    name = "Łódź Αθήνα Москва"
    content, warnings = written([explain(first("masyu"))], "pdf", DocumentStyle(title=name))
    assert not warnings
    assert name in readable(content, "pdf")
    assert b"/FontFile2" in content


@pytest.mark.parametrize("columns", [12, 18, 30])
def test_a_pdf_breaks_its_pages_wherever_wide_pictures_fall(columns):
    scene = Scene(Board(Puzzle.from_clues("masyu", 14, columns, {(1, 1): "b"})))
    picture = Illustration(scene, Window.whole(scene.board))
    sections = [Section("Heading", [Para("Some words. " * length)] * 3 + [picture]) for length in range(1, 120, 7)]
    text = readable(to_pdf([Document("Title", "", sections)]), "pdf")
    assert text.count("Heading") == len(sections)
