"""Read the pictures back from the files' own geometry, and compare them with the solver's positions."""

import re
from io import BytesIO
from itertools import chain, combinations, product
from math import dist
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from looptutor.puzzles.facts import is_mark, kind_of, place_of
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.explanation import explain
from looptutor.tutor.draw.frame import Frame
from looptutor.tutor.draw.graphics import Drawing, Label
from looptutor.tutor.draw.labels import text_rect
from looptutor.tutor.draw.scene import Role
from looptutor.tutor.draw.signs import COLOURS, INK, LETTER, LINE_WIDTHS, PAPER
from looptutor.tutor.draw.svg import to_svg
from looptutor.tutor.draw.vector import draw, tagged
from looptutor.tutor.draw.window import Window
from looptutor.tutor.export.cards import cards
from looptutor.tutor.export.document import DocumentStyle, Illustration
from looptutor.tutor.export.saving import rendered
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.ideas import ideas

GUTTER = 0.75
PENS = {(COLOURS[role], width) for role, width in LINE_WIDTHS.items()} | {(COLOURS[Role.NEW], LINE_WIDTHS[Role.KNOWN])}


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
    for element in ElementTree.fromstring(svg).iter():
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
            elif operator == b"S" and len(path) == 4 and pictures:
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


def illustrations(explanation):
    blocks = (block for section in worked_example(explanation).sections for block in section.blocks)
    return [block for block in blocks if isinstance(block, Illustration)]


def positions(explanation):
    """The solver's position before each idea, and at the end."""
    board, finds = explanation.board, [idea.finds for idea in ideas(explanation.board, explanation.steps)]
    return [position(board, chain(*finds[:end])) for end in range(len(finds) + 1)]


def test_every_picture_starts_from_one_of_the_solvers_positions_in_order(explanation):
    every = positions(explanation)
    reached = [every.index(position(explanation.board, shown.scene.known)) for shown in illustrations(explanation)]
    assert reached == sorted(reached)
    assert (reached[0], every[reached[-1]]) == (0, every[-1])


def marks_shown(scene, window):
    """Those well within the window, where none is cut short. Supposed ones are not drawn as settled."""
    facts = set(scene.roles).difference(scene.supposed)
    return well_within(position(scene.board, facts, window), window)


def well_within(marks, window):
    return {mark for mark in marks if all(0 < n < 2 * side for n, side in zip(mark[1], window.size, strict=True))}


def test_the_html_pictures_hold_their_scenes(explanation):
    html = rendered([worked_example(explanation)], "html", DocumentStyle())[0].decode()
    html = re.sub(r"<details>.*?</details>", "", html, flags=re.DOTALL)
    figures = re.findall(r"<figure.*?</figure>", html)
    for figure, shown in zip(figures, illustrations(explanation), strict=True):
        window = shown.closer if shown.is_busy or shown.others else shown.window
        for svg, scene in zip(re.findall(r"<svg .*?</svg>", figure), shown.scenes, strict=True):
            if not scene.supposed:
                assert well_within(read_svg(svg), window) == marks_shown(scene, window)


def test_the_pdf_pictures_hold_their_scenes(explanation):
    content = rendered([worked_example(explanation)], "pdf", DocumentStyle())[0]
    puzzle, _legend, *rest = (found for found, _ in read_pdf(content))
    for found, shown in zip([puzzle, *rest], illustrations(explanation), strict=True):
        if not (shown.scene.supposed or shown.others):
            window = shown.closer or shown.window
            assert well_within(found, window) == marks_shown(shown.scene, window)


def test_a_close_up_holds_every_letter_number_and_new_mark(explanation):
    close_ups = [shown for shown in illustrations(explanation) if shown.closer]
    assert any(shown.closer != shown.window for shown in close_ups)
    for shown in close_ups:
        for scene in shown.scenes:
            facts = *scene.new, *scene.supposed, *scene.following, *dict(scene.letters), *dict(scene.numbers)
            places = [place for fact in facts if scene.board.contains(place := place_of(scene.board, fact))]
            assert all(map(Frame(scene.board, shown.closer, 0).shows, places))


def test_a_zoomed_picture_holds_just_the_marks_in_its_window(explanation):
    scene, window = worked_example(explanation).sections[-1].blocks[-1].scene, Window(2, 3, 5, 6)
    within = {mark for mark in position(scene.board, scene.known, window) if all(0 < n < 8 for n in mark[1])}
    drawn = read_svg(to_svg(draw(scene, window), ""))
    assert within
    assert {mark for mark in drawn if all(0 < n < 8 for n in mark[1])} >= within
    assert all(0 <= n <= 8 for _, place in drawn for n in place)


def test_a_what_if_has_pictures_that_number_each_move_and_ring_the_failure():
    explanation = explain(next(p for p, band in library() if (p.genre, band) == ("masyu", "expert")))
    every = [card for section in worked_example(explanation).sections for card in cards(section.blocks)]
    what_ifs = [card for card in every if card.picture and card.picture.scene.numbers_moves]
    for card in what_ifs:
        said = [para.label for para in card.words if re.fullmatch(r"\(\d+\)", para.label)]
        assert said == [f"({number})" for scene in card.picture.scenes for _, number in scene.numbers]
    assert any(card.picture.scene.failure for card in what_ifs)


@pytest.mark.parametrize("genre", GENRES)
def test_no_letter_or_number_covers_a_clue_or_another(genre):
    gaps = []
    for shown in illustrations(explain(next(p for p, band in library() if (p.genre, band) == (genre, "expert")))):
        drawing = shown.drawing
        tags = [
            s.centre
            for s in drawing.shapes
            if getattr(s, "fill", "") == LETTER or (getattr(s, "colour", "") == PAPER and isinstance(s, Label))
        ]
        top, left, bottom, right = shown.closer or shown.window
        cells = [(r, c) for r, c in shown.scene.board.puzzle.clues if top <= r <= bottom and left <= c <= right]
        clues = [(drawing.origin[0] + c - 1, drawing.origin[1] + r - 1) for r, c in cells]
        gaps += (dist(a, b) for a, b in (*combinations(tags, 2), *product(tags, clues)))
    assert min(gaps) > 0.27


def test_an_options_tag_stands_wholly_below_its_picture():
    whole = tagged(Drawing(4, 3, []), "(a)")
    [tag] = map(text_rect, whole.shapes)
    assert 3 <= tag.top < tag.bottom <= whole.height
