"""Read the pictures back from the files' own geometry, and compare them with the solver's positions."""

import re
from io import BytesIO
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from looptutor.puzzles.facts import is_mark, kind_of
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.explanation import explain
from looptutor.tutor.draw.svg import to_svg
from looptutor.tutor.draw.vector import COLOURS, INK, LINE_WIDTHS, PAPER, Label, draw
from looptutor.tutor.draw.window import Window
from looptutor.tutor.export.document import DocumentStyle, Figure
from looptutor.tutor.export.saving import rendered
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.paragraphs import paragraphs
from looptutor.tutor.story.stages import cut

GUTTER = 0.75
PENS = {(COLOURS[role], width) for role, width in LINE_WIDTHS.items()}


@pytest.fixture(scope="module", params=GENRES)
def explanation(request):
    return explain(next(p for p, band in library() if (p.genre, band) == (request.param, "hard")))


def half_cells(x, y):
    return round(2 * (y - GUTTER)), round(2 * (x - GUTTER))


def stroke(x0, y0, x1, y1, colour, width):
    """A line of the loop, by its middle; crosses and grid lines are slanted or drawn with other pens."""
    return {("line", half_cells((x0 + x1) / 2, (y0 + y1) / 2))} if (colour, width) in PENS else set()


def square(x, y, width, height, colour):
    return {("shaded", half_cells(x + width / 2, y + height / 2))} if colour == INK else set()


def read_svg(svg):
    found = set()
    for element in ElementTree.fromstring(svg):
        if element.tag.endswith("path") and len(ends := element.get("d")[1:].split()) == 4:
            width = round(float(element.get("stroke-width")) / 100, 3)
            found |= stroke(*(float(n) / 100 for n in ends), element.get("stroke"), width)
        elif element.tag.endswith("rect"):
            sizes = (float(element.get(name, 0)) / 100 for name in ("x", "y", "width", "height"))
            found |= square(*sizes, element.get("fill"))
    return found


def read_pdf(content):
    """Each picture, with the text that follows it."""
    reader, pictures, state, path = PdfReader(BytesIO(content)), [], {}, []
    for page in reader.pages:
        for operands, operator in ContentStream(page.get_contents(), reader).operations:
            if operator == b"j":  # only a picture sets the line join
                pictures.append([set(), ""])
            elif operator in (b"RG", b"rg"):
                state[operator] = "#" + "".join(f"{round(255 * float(n)):02x}" for n in operands)
            elif operator == b"w":
                state[operator] = round(float(operands[0]), 3)
            elif operator in (b"m", b"l", b"c"):
                path = [*(path if operator != b"m" else ()), *map(float, operands)]
            elif operator == b"S" and len(path) == 4:
                pictures[-1][0] |= stroke(path[0], -path[1], path[2], -path[3], state[b"RG"], state[b"w"])
                path = []
            elif operator == b"re":
                x, y, width, height = map(float, operands)
                pictures[-1][0] |= square(x, -y, width, -height, state[b"rg"])
            elif operator == b"Tj" and pictures:
                pictures[-1][1] += str(operands[0])
    return pictures


def position(board, facts, window=None):
    window, shift = window or Window.whole(board), 1 - board.inset
    found = set()
    for fact in facts:
        if is_mark(board, fact) and (kind := kind_of(board, fact)) in ("line", "shaded"):
            y, x = board.locate(fact)
            found.add((kind, (y + shift - 2 * (window.top - 1), x + shift - 2 * (window.left - 1))))
    return found


def positions(explanation):
    """The solver's position at the start, at the end of each stage, and at the end."""
    finds, count, ends = [step.finds for step in explanation.steps], 0, [0]
    for stage in cut(explanation.board, (), paragraphs(explanation.steps), False):
        count += sum(1 + len(part.routine) for part in stage.paragraphs)
        ends.append(count)
    return [position(explanation.board, sum(finds[:end], ())) for end in (*ends, len(finds))]


def test_the_html_pictures_are_the_solvers_positions(explanation):
    html = rendered([explanation], "html", DocumentStyle())[0].decode()
    svgs = re.findall(r'<svg [^>]*aria-label="(?:The puzzle|After stage|The solution).*?</svg>', html)
    assert [read_svg(svg) for svg in svgs] == positions(explanation)
    assert sum(kind == "line" for kind, _ in read_svg(svgs[-1])) == len(explanation.verdict.answers[0].lines)


def test_the_pdf_pictures_are_the_solvers_positions(explanation):
    pictures = read_pdf(rendered([explanation], "pdf", DocumentStyle())[0])
    captioned = [found for found, text in pictures if re.search(r"The puzzle\.|After stage|The solution\.", text)]
    assert captioned == positions(explanation)


def test_a_zoomed_picture_holds_just_the_marks_in_its_window(explanation):
    scene, window = worked_example(explanation).sections[-1].blocks[-1].scene, Window(2, 3, 5, 6)
    within = {mark for mark in position(scene.board, scene.known, window) if all(0 < n < 8 for n in mark[1])}
    drawn = read_svg(to_svg(draw(scene, window), ""))
    assert within
    assert {mark for mark in drawn if all(0 < n < 8 for n in mark[1])} >= within
    assert all(0 <= n <= 8 for _, place in drawn for n in place)


def test_a_what_if_has_a_picture_with_numbered_moves_and_a_failure():
    explanation = explain(next(p for p, band in library() if (p.genre, band) == ("masyu", "expert")))
    blocks = [block for section in worked_example(explanation).sections for block in section.blocks]
    scenes = [block.scene for block in blocks if isinstance(block, Figure) and block.caption.startswith("Step")]
    assert len(scenes) == sum(bool(case.steps) for step in explanation.steps for case in step.cases) > 0
    assert any(scene.failure and len(scene.numbers) > 1 for scene in scenes)
    assert all([fact for fact, n in scene.numbers if n == 0] == list(scene.supposed)[:1] for scene in scenes)


def test_the_numbers_of_a_what_if_do_not_cover_each_other():
    explanation = explain(next(p for p, band in library() if (p.genre, band) == ("slitherlink", "expert")))
    blocks = [block for section in worked_example(explanation).sections for block in section.blocks]
    gaps = []
    for scene in (block.scene for block in blocks if isinstance(block, Figure)):
        tags = [shape.centre for shape in draw(scene).shapes if isinstance(shape, Label) and shape.colour == PAPER]
        gaps += (dist(a, b) for a, b in combinations(tags, 2))
    assert min(gaps) > 0.46
