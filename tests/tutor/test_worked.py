import os
import re
import shutil
from html import unescape
from io import BytesIO
from pathlib import Path
from statistics import median

import pytest
from pypdf import PdfReader

from looptutor.puzzles.formats import read_puzzle, to_pzprv3, to_url
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules.wording.sentences import reason
from looptutor.rules.wording.words import Words
from looptutor.solver.explanation import explain
from looptutor.tutor.cli import main
from looptutor.tutor.export.document import DocumentStyle, Figure, Para, picture_key
from looptutor.tutor.export.saving import export, rendered
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.paragraphs import paragraphs
from looptutor.tutor.story.stages import own_evidence

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
REWRITE = "REWRITE_EXAMPLES=1 pytest tests/tutor/test_worked.py -k examples"
FORMS = "text", "markdown", "html", "pdf"
HOSTILE = "<i>Zoë</i> & [bold]*x*[/bold] # `y`"
THREES = "https://puzz.link/p?slither/10/10/32218112378d7376dhdg377cbg8cd3177ccgb72887c65ch2881312d"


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
                parts += block.lead, block.text
            else:
                parts.append(block.caption if isinstance(block, Figure) else picture_key(block))
    return " ".join(parts)


@pytest.mark.parametrize("genre", GENRES)
def test_a_typical_medium_10x10_is_under_1800_words(genre):
    puzzles = [p for p, band in library() if (p.genre, band, p.rows, p.cols) == (genre, "medium", 10, 10)]
    counts = [len(prose(worked_example(explain(puzzle))).split()) for puzzle in puzzles]
    print(genre, "median", median(counts), "maximum", max(counts))
    assert median(counts) < 1800


@pytest.mark.parametrize("genre", GENRES)
def test_full_detail_has_every_step_in_order_and_the_others_are_shorter(genre):
    explanation = explain(first(genre, "hard"))
    key, normal, full = (
        prose(worked_example(explanation, DocumentStyle(detail))) for detail in ("key", "normal", "full")
    )
    at = 0
    for step in explanation.steps:
        at = full.index(reason(Words(explanation.board), step), at) + 1
    assert len(key) < len(normal) < len(full)


def test_a_repeated_pattern_is_placed_by_its_own_clue_and_titles_name_what_is_told():
    explanation = explain(read_puzzle(THREES))
    document = worked_example(explanation)
    assert re.search(r"djacent 3s \(r\d+c\d+[,)]", prose(document))
    for section in document.sections[1:-1]:
        name = re.fullmatch(r"Stage \d+: (.*) \(.*\)", section.heading)[1]
        leads = {block.lead.rstrip(".") for block in section.blocks if isinstance(block, Para)}
        assert name in leads or (name, leads) == ("Following on", {"As before"})
    guarded = [step for step in explanation.steps if step.rule.name == "Adjacent 3s" and len(step.clues) > 2]
    assert guarded
    assert all(own_evidence(explanation.board, step)[0] == list(step.clues[:2]) for step in guarded)


@pytest.mark.parametrize("form", FORMS)
def test_a_hostile_title_stays_plain_and_the_bytes_repeat(form):
    style = DocumentStyle(title=HOSTILE, author=HOSTILE[::-1])
    content, warnings = rendered([explain(first("masyu"))], form, style)
    assert HOSTILE in readable(content, form)
    assert HOSTILE[::-1] in readable(content, form)
    assert not warnings
    assert form in ("text", "pdf") or b"<i>" not in content
    assert form != "markdown" or not re.search(rb"(?<!\\)[*\[`]", content.splitlines()[0])
    assert content == rendered([explain(first("masyu"))], form, style)[0]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("grid", "says"), [("....\n.0..\n...0\n..03", "No solution"), ("3...\n....\n...0", "Another solution")]
)
def test_none_and_many_in_every_format(form, grid, says):
    explanation = explain(read_puzzle(grid, "slitherlink"))
    for detail in ("key", "normal", "full"):
        assert says in readable(rendered([explanation], form, DocumentStyle(detail))[0], form)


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
    assert "column" in text
    assert not re.search(r"\br\d+c\d+", text)


@pytest.mark.parametrize("name", ["missing/a.pdf", "missing/a.html", "a.md"])
def test_an_unwritable_path_is_reported_before_the_puzzle_is_read(tmp_path, capsys, name):
    (tmp_path / "a-pictures").touch()
    assert main(["explain", "no-such-puzzle.txt", "-o", str(tmp_path / name)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert "cannot write" in message
    assert [path.name for path in tmp_path.iterdir()] == ["a-pictures"]


def test_key_detail_accounts_for_every_step_that_it_leaves_out():
    explanation = explain(first("masyu", "hard"))
    document = worked_example(explanation, DocumentStyle("key"))
    skipped = sum(map(int, re.findall(r"(\d+) steps?, not shown", prose(document))))
    told = sum(isinstance(b, Para) and b.depth == 1 and bool(b.label) for s in document.sections for b in s.blocks)
    assert skipped + told == len(paragraphs(explanation.steps))


@pytest.mark.parametrize(("band", "supposes"), [("easy", False), ("expert", True)])
def test_the_legend_shows_what_ifs_only_if_there_are_any(band, supposes):
    assert (b"it fails here" in rendered([explain(first("masyu", band))], "html", DocumentStyle())[0]) == supposes


def test_an_undrawable_title_warns(tmp_path, capsys):
    assert main(["explain", to_url(first("masyu")), "-o", str(tmp_path / "a.pdf"), "--title", "ましゅ"]) == 0
    assert "cannot draw" in capsys.readouterr().err


@pytest.mark.parametrize("genre", GENRES)
def test_ascii_text_and_its_legend(genre):
    content = rendered([explain(first(genre, "hard"))], "text", DocumentStyle(ascii_only=True))[0]
    assert content.isascii()
    assert (b"pearl" in content, b"@@@" in content) == (genre == "masyu", genre == "yajilin")


def test_the_html_is_self_contained():
    html = rendered([explain(first("masyu"))], "html", DocumentStyle())[0].decode()
    assert "<svg" in html
    assert not re.search(r"\b(src|href)=|url\(|@import|<link|fetch\(", html)


@pytest.mark.parametrize("genre", GENRES)
def test_the_examples_in_docs_are_current(genre, tmp_path):
    def files(root):
        return {p.relative_to(root): p.read_bytes() for p in (root / f"{genre}.md", *root.glob(f"{genre}-pictures/*"))}

    export(explain(first(genre)), tmp_path / f"{genre}.md")
    if os.environ.get("REWRITE_EXAMPLES"):
        shutil.rmtree(EXAMPLES / f"{genre}-pictures", ignore_errors=True)
        shutil.copytree(tmp_path, EXAMPLES, dirs_exist_ok=True, copy_function=shutil.copyfile)
    assert files(EXAMPLES) == files(tmp_path), f"out of date; run: {REWRITE}"
