"""Pictures, books and handouts."""

import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from looptutor.puzzles.formats import read_puzzle, to_url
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
        f"print {URL} -o x.png",
        f"draw {URL} -o x.jpg",
        f"check {URL} -o x.txt",
    ],
)
def test_no_file_gets_content_that_its_name_denies(run, tmp_path, command):
    status, text, message = run(*command.split())
    assert (status, text, message.count("\n"), list(tmp_path.glob("*x.*"))) == (2, "", 1, [])


def test_a_book_in_one_command(run):
    request = "generate", "masyu", "--size", "5x5,6x6", "--difficulty", "easy..medium", "--count", 6, "--seed", 3, "-j1"
    assert (
        run(*request, "--book", "--no-seeds", "--paper", "a5", "--title", "Pearls", "--author", "Me", "-o", "b.pdf")[0]
        == 0
    )
    title, rules, *puzzles, solutions = pages("b.pdf")
    assert title == "Pearls Me 6 Masyu puzzles" and rules.startswith("The rules of Masyu") and rules.endswith("2")
    assert solutions.startswith("Pearls: solutions") and "seed" not in " ".join(puzzles)
    assert PdfReader("b.pdf").pages[2].mediabox.width < 420
    records = [json.loads(line) for line in run(*request, "--format", "json", "--sort")[1].splitlines()]
    assert len({(record["rows"], record["band"]) for record in records}) == 4
    assert [record["score"] for record in records] == sorted(record["score"] for record in records)
    labels = [f"{n}. Masyu {r['rows']}x{r['cols']} · {r['band']}" for n, r in enumerate(records, 1)]
    assert all(label in " ".join(puzzles) for label in labels)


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
