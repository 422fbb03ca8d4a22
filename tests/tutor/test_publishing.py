"""Pictures, books and handouts."""

import json
import re
from io import BytesIO
from pathlib import Path

import pytest
import reportlab
from PIL import Image
from pypdf import PdfReader
from reportlab.graphics.barcode.qrencoder import QRCode
from reportlab.pdfbase.ttfonts import TTFont

from looptutor.puzzles.formats import read_puzzle, to_url
from looptutor.rules import built_in_rules
from looptutor.tutor.app.addresses import fields_of
from looptutor.tutor.draw.fonts import can_draw
from looptutor.tutor.export.document import DocumentStyle, Illustration
from looptutor.tutor.export.handout import handout
from looptutor.tutor.export.html import to_html
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.publish import draw

URL = to_url(SAMPLES[2])


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


@pytest.mark.parametrize(("name", "start"), [("x.svg", b"<svg"), ("x.PNG", b"\x89PNG"), ("x.pdf", b"%PDF")])
def test_draw_writes_the_format_of_the_name(run, tmp_path, name, start):
    seen = set()
    for flags in ((), ("--solution",), ("--coordinates",)):
        assert run("draw", URL, "-o", name, *flags) == (0, "", "")
        seen.add((tmp_path / name).read_bytes())
    assert len(seen) == 3 and all(content.startswith(start) for content in seen)


def test_a_png_shades_the_cells_of_the_solution():
    def dark(**options):
        return sum(Image.open(BytesIO(draw(SAMPLES[2], format="png", **options))).convert("L").histogram()[:40])

    assert dark(solution=True) > dark() + 5 * 50 * 50


def test_there_is_no_picture_of_one_among_many_solutions(run, tmp_path):
    status, _, message = run("draw", "mashu/4/4/i", "-o", "x.svg", "--solution")
    assert status == 1 and "looptutor check" in message and not (tmp_path / "x.svg").exists()


@pytest.mark.parametrize(
    "command",
    [
        "generate masyu --size 5 --seed 1 -o x.svg",
        f"convert {URL} --to url -o x.png",
        f"explain {URL} --format text -o x.pdf",
        f"explain {URL} --format pdf -o x.jpg",
        "rules zero -o x.svg",
        "generate masyu --size 5 --seed 1 -o x.html",
        "generate masyu --size 5 --seed 1 --format url -o x.json",
        f"convert {URL} --to grid -o x.md",
        f"explain {URL} --format json -o x.html",
        f"explain {URL} --format pdf -o x.txt",
        f"print {URL} -o x.png",
        f"draw {URL} -o x.jpg",
        f"check {URL} -o x.txt",
    ],
)
def test_no_file_gets_content_that_its_name_denies(run, tmp_path, command):
    status, text, message = run(*command.split())
    assert (status, text, message.count("\n"), list(tmp_path.glob("*x.*"))) == (2, "", 1, [])


@pytest.mark.parametrize(("name", "kind"), [("set.html", "a web page"), ("set.md", "Markdown"), ("set.csv", "CSV")])
def test_generate_says_what_it_can_write_in_place_of_a_document(run, name, kind):
    status, _, message = run("generate", "masyu", "-o", name)
    assert status == 2 and f"{name} is named as {kind}, which generate cannot write" in message
    assert ".pdf for sheets, .txt for links or .json for records" in message
    assert ("looptutor site" in message) == (name == "set.html")


def test_a_book_in_one_command(run):
    request = "generate", "masyu,yajilin", "--size", "6", "--level", "1..2", "--count", 6, "--seed", 3, "-j1"
    assert run(*request, "--book", "--paper", "6x9", "--title", "Pearls", "--author", "Me", "-o", "b.pdf")[0] == 0
    title, notice, contents, masyu, yajilin, *puzzles, solutions = every = pages("b.pdf")
    assert title == "Pearls 3 Masyu and 3 Yajilin puzzles Me" and "Copyright © Me." in notice
    assert all("never crosses itself or branches" in rules and "Tips to start" in rules for rules in (masyu, yajilin))
    listed = re.findall(r"(How to solve \w+|Level \d|Solutions)(?: Puzzles? [\d to]+:[a-z, ]+)? ?(\d+)", contents)
    assert len(listed) == 5 and all(every[int(page) - 1].startswith(name) for name, page in listed)
    assert re.search("Pearls ?4$", masyu) and yajilin.endswith("How to solve Yajilin 5")
    assert solutions.startswith("Solutions") and "seed" not in " ".join(puzzles)
    assert PdfReader("b.pdf").pages[2].mediabox[2:] == [432, 648]
    records = [json.loads(line) for line in run(*request, "--format", "json", "--sort")[1].splitlines()]
    assert [record["level"] for record in records] == [1, 1, 1, 1, 2, 2]
    for n, r in enumerate(records, 1):
        assert f"{n}. {r['genre'].title()} {r['rows']}x{r['cols']} · {r['band']}, level {r['level']}" in " ".join(
            puzzles
        )


@pytest.mark.parametrize("command", [f"print {URL} --book", f"draw {URL}", "rules zero"])
def test_every_font_is_embedded(run, command):
    assert run(*command.split(), "-o", "x.pdf")[0] == 0
    fonts = [font.get_object() for page in PdfReader("x.pdf").pages for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("command", [f"print {URL}", f"print {URL} --book", "rules zero"])
def test_a_font_of_ones_own_draws_what_ours_cannot(run, tmp_path, command):
    vera, command = Path(reportlab.__file__).with_name("fonts") / "Vera.ttf", [*command.split(), "-o", "x.pdf"]
    sign = next(chr(code) for code in TTFont("vera", vera).face.charToGlyph if code > 255 and not can_draw(chr(code)))
    assert "--font" in run(*command, "--title", f"A{sign}")[2]
    assert run(*command, "--title", f"A{sign}", "--font", vera) == (0, "", "") and "?" not in pages("x.pdf")[0][:3]
    (tmp_path / "bad.ttf").write_bytes(vera.read_bytes()[:900])
    for name in ("bad.ttf", "missing.ttf", "."):
        status, _, message = run(*command, "--font", name)
        assert (status, message.count("\n")) == (2, 1) and "font" in message


def test_a_blocked_cell_can_print_as_plain_grey(run):
    for options, marks in (((), 1), (("--grey-blocks",), 0)):
        assert run("print", "yajilin/3/2/b0.c", "-o", "x.pdf", *options)[0] == 0
        assert pages("x.pdf")[0].count("?") == marks


@pytest.mark.parametrize("command", [f"print {URL}", f"print {URL} --book", "rules zero --exercises 1"])
def test_a_qr_code_opens_the_puzzle_on_the_site(run, monkeypatch, command):
    links, add = [], QRCode.addData
    monkeypatch.setattr(QRCode, "addData", lambda code, link: (links.append(link), add(code, link)))
    assert run(*command.split(), "-o", "x.pdf", "--site", "https://example.org/loops/") == (0, "", "")
    site, _, fragment = links[0].partition("#")
    assert site == "https://example.org/loops/" and read_puzzle(fields_of(fragment)["p"]).clues
    assert run(*command.split(), "-o", "x.pdf", "--site", "example org")[0] == 2


def test_a_handout_gives_nothing_away():
    rules = [built_in_rules()[name] for name in ("line-into-three", "line-into-one")]
    document, warnings = handout(rules, None, 3, DocumentStyle())
    first, _, *lessons, answers = document.sections
    pictures = [block for lesson in lessons for block in lesson.blocks if isinstance(block, Illustration)]
    exercises = [each.scene.board.puzzle for each in pictures if each.cell_mm]
    examples = {each.scene.board.puzzle for each in pictures if not each.cell_mm}
    assert first.heading == "The rules of Slitherlink" and not warnings
    assert len(set(exercises) - examples) == len(exercises) == 6
    largest = max(block.cell_mm for block in answers.blocks if isinstance(block, Illustration))
    assert all(each.cell_mm >= largest for each in pictures if each.cell_mm)
    page = to_html([document])
    assert all(f'href="#answer-{n}"' in page and page.count(f'id="answer-{n}"') == 1 for n in range(1, 7))


def test_a_puzzle_keeps_its_own_title_and_author(run, tmp_path):
    (tmp_path / "set.jsonl").write_text(json.dumps({"url": URL, "title": "Arrows", "author": "Zoë"}))
    run("print", "set.jsonl", "-o", "x.pdf")
    assert "1. Arrows by Zoë · Yajilin 7x7" in pages("x.pdf")[0]


def test_hints_show_the_technique_that_was_asked_for(run):
    command = "generate slitherlink --size 5x5 --needs diagonal-threes --count 4 --seed 5 -o ex.pdf --hints -j1"
    assert run(*command.split())[0] == 0
    assert pages("ex.pdf")[-1].count("Diagonal 3s.") == 4


@pytest.mark.parametrize("suffix", ["pdf", "html", "md", "txt"])
def test_a_handout_has_lessons_exercises_and_answers(run, tmp_path, suffix):
    assert run("rules", "cut-parity", "three-whites", "-o", f"h.{suffix}", "--exercises", 2) == (0, "", "")
    text = " ".join(pages("h.pdf")) if suffix == "pdf" else (tmp_path / f"h.{suffix}").read_text("utf-8")
    assert text.count("Exercise 4.") == 2 and "Exercise 5." not in text and "Slitherlink;" not in text
    assert text.index("How to spot it") < text.index("Exercise 1.") < text.rindex("Answers")


def test_a_layout_puts_clues_in_just_its_cells(run, tmp_path):
    (tmp_path / "ring.txt").write_text("#####\n#...#\n#.#.#\n#...#\n#####\n")
    status, url, _ = run("generate", "slitherlink", "--layout", "ring.txt", "--seed", 1)
    assert status == 0 and len(read_puzzle(url).clues) == 17 and (3, 3) in read_puzzle(url).clues
    assert "ring.txt is 5x5" in run("generate", "slitherlink", "--layout", "ring.txt", "--size", "6")[2]
