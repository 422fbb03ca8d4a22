"""Cards, columns and the parts of a document that each format shows in its own way."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
from pypdf.generic import ContentStream
from reportlab.lib.units import mm

from looptutor.puzzles.board import Board
from looptutor.puzzles.puzzle import Puzzle
from looptutor.tutor.draw.scene import Scene
from looptutor.tutor.draw.window import Window
from looptutor.tutor.export.close_ups import close_up
from looptutor.tutor.export.columns import paged
from looptutor.tutor.export.document import Document, DocumentStyle, Illustration, Links, Para, Section
from looptutor.tutor.export.html import to_html
from looptutor.tutor.export.legends import legend_for
from looptutor.tutor.export.markdown import to_markdown
from looptutor.tutor.export.paper import PAPERS
from looptutor.tutor.export.pdf import to_pdf
from looptutor.tutor.export.saving import rendered

ADDRESS = "https://puzz.link/p?mashu/5/5/if06943ai"


def picture(rows=10, columns=10, options=1):
    board = Board(Puzzle.from_clues("masyu", rows, columns, {(1, 1): "b"}))
    scene = Scene(board, letters=[(board.cell((2, 2)), "A")])
    return Illustration(scene, Window.whole(board), others=[scene] * (options - 1))


def document(*blocks):
    return Document("Title", "", [Section("Heading", list(blocks))])


def steps(count, shown, words=56):
    return [
        block
        for n in range(1, count + 1)
        for block in (
            Para(f"Cue{n}.", tone="cue", depth=1),
            Para("word " * (words - 4) + f"End{n}.", "Name.", f"{n}.", 1),
            shown._replace(caption=f"Caption{n}."),
        )
    ]


def pages(shown, paper="a4"):
    return PdfReader(BytesIO(to_pdf([shown], paper))).pages


def cell_sizes(page):
    """Only a picture sets the line join, just after its scale."""
    operations = ContentStream(page.get_contents(), page.pdf).operations
    return [float(operations[at - 1][0][0]) for at, (_, operator) in enumerate(operations) if operator == b"j"]


class Block(NamedTuple):
    least: int
    is_wide: bool

    def height(self, spans, growth):
        return self.least + growth * (1 if spans else 2)


@given(st.lists(st.builds(Block, st.integers(1, 100), st.booleans()), max_size=30))
def test_pieces_keep_their_order_and_never_overlap_or_leave_the_page(blocks):
    laid = list(paged(blocks, 100))
    assert [placing.piece for page in laid for placing in page] == blocks
    for page in laid:
        feet = [each.top + each.piece.height(each.column is None, each.growth) for each in page]
        assert max(feet) <= 100 + 1e-6
        assert all(each.column is None for each in page if each.piece.is_wide)
        for (first, foot), (second, _) in combinations(zip(page, feet, strict=True), 2):
            assert {first.column, second.column} == {0, 1} or foot <= second.top + 1e-6


def test_25_pictures_and_1400_words_take_six_pages():
    whole = [Para("word " * 36, "Name.", "1.", 1), picture()]
    hard = [Para("cue " * 18, tone="cue"), Para("word " * 60, "Name.", "2.", 1), picture(5, 6)]
    assert len(pages(document(*(whole + hard) * 12, *whole))) <= 6


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("shape", [(4, 5, 1), (4, 5, 4), (10, 10, 1), (10, 10, 2), (14, 18, 1)])
def test_a_step_stays_on_one_page_with_cells_of_6_mm(paper, shape):
    laid = pages(document(*steps(9, picture(*shape))), paper)
    assert min(size for page in laid for size in cell_sizes(page)) >= 6 * mm - 1e-3
    for text in (page.extract_text() for page in laid):
        assert re.findall(r"Cue(\d+)", text) == re.findall(r"End(\d+)", text) == re.findall(r"Caption(\d+)", text)


@pytest.mark.parametrize("paper", PAPERS)
def test_words_longer_than_a_page_run_on_and_a_huge_picture_shrinks(paper):
    laid = pages(document(*steps(1, picture(60, 60), words=4000)), paper)
    heights = []
    for page in laid:
        page.extract_text(visitor_text=lambda text, cm, tm, *_: text.strip() and heights.append(cm[5] + tm[5]))
    assert 0 < min(heights) < max(heights) < PAPERS[paper][1]
    assert sum(page.extract_text().count("word") for page in laid) == 3996


def test_a_pdf_has_an_outline_and_its_address_is_a_link():
    reader = PdfReader(BytesIO(to_pdf([document(Para(ADDRESS, "Link."))])))
    title, (heading,) = reader.outline
    assert (title.title, heading.title) == ("Title", "Heading")
    assert {note.get_object()["/A"]["/URI"] for note in reader.pages[0]["/Annots"]} == {ADDRESS}


def test_only_a_bare_puzzle_address_is_a_link_in_html():
    html = to_html([document(Para(ADDRESS), Para(f'{ADDRESS}" onclick="x'), Para("javascript:x"))])
    assert re.findall(r'<a href="(.*?)"', html) == [ADDRESS]


@pytest.mark.parametrize("form", ["text", "markdown", "html", "pdf"])
def test_every_format_shows_cues_asides_and_options_but_only_html_the_links(form):
    blocks = Para("Look.", tone="cue"), picture(4, 4, 3), Para("Term", tone="aside"), Links([Para("Because")])
    content = rendered([document(*blocks)], form, DocumentStyle())[0]
    text = PdfReader(BytesIO(content)).pages[0].extract_text() if form == "pdf" else content.decode()
    assert all(part in text for part in ("Look", "Term", "(a)", "(b)", "(c)"))
    assert ("Because" in text) == (form == "html")


def test_options_are_one_file_in_markdown():
    assert len(to_markdown([document(picture(4, 4, 3))], "pictures")[1]) == 1


def test_html_lights_only_the_letters_that_the_picture_has():
    html = to_html([document(Para("A line at A meets B in r1c2."), picture(), Para("Then A is done."))])
    assert re.findall(r'class="place" tabindex="0">(.*?)</span> ?(\w*)', html) == [("A", "meets"), ("r1c2", "")]


def test_a_tall_piece_goes_beside_the_others_and_a_wide_one_leaves_no_column_empty():
    [page] = paged([Block(45, False), Block(45, False), Block(90, False)], 100)
    assert [placing.column for placing in page] == [0, 0, 1]
    [page] = paged([Block(40, False), Block(40, False), Block(50, True)], 100)
    assert [placing.column for placing in page] == [0, 1, None]


def test_pages_share_their_spare_room():
    laid = paged([Block(30, True), Block(30, True), Block(35, True), Block(20, True), Block(90, True)], 100)
    assert [len(page) for page in laid] == [2, 2, 1]


def what_if(cited=()):
    """A line is supposed from r2c2 to r2c3, far from a pearl at r9c9."""
    board = Board(Puzzle.from_clues("masyu", 10, 10, {(9, 9): "b"}))
    start = board.cell((2, 2))
    return Scene(board, supposed=[start + board.right], numbers=[(start, 1)], clues=list(map(board.cell, cited)))


def test_a_close_up_reaches_just_as_far_as_a_clue_that_the_words_give_by_its_coordinates():
    scene = what_if([(9, 9)])
    assert close_up([scene], "It never reaches the pearl at r9c9.") == Window(1, 1, 9, 9)
    assert close_up([scene], "It never reaches the pearl.") == Window.whole(scene.board)


def test_a_close_up_shows_all_of_a_loop_that_closes():
    scene = what_if()
    board = scene.board
    corners = [(2, 3), *((row, 3) for row in range(3, 9)), *((row, 2) for row in range(8, 1, -1))]
    lines = [(board.cell(a) + board.cell(b)) // 2 for a, b in pairwise(corners)]
    assert close_up([replace(scene, known=lines)], "").bottom == 8
    assert close_up([replace(scene, known=lines[1:])], "").bottom == 4


def test_a_small_what_if_has_cells_of_8_mm_even_on_full_pages():
    scene = what_if()
    shown = Illustration(scene, Window.whole(scene.board), closer=Window(1, 1, 7, 7))
    assert min(size for page in pages(document(*steps(12, shown))) for size in cell_sizes(page)) >= 8 * mm - 1e-3


def test_a_listed_step_stays_with_the_picture_that_has_its_number():
    blocks = [block for n in range(30) for block in (Para(f"Listed{n}.", "", "1.", 1), *steps(1, picture(4 + n % 7)))]
    for page in pages(document(*blocks)):
        assert page.extract_text().count("Listed") == len(cell_sizes(page))


def test_a_legend_explains_the_folded_pictures_only_where_they_show():
    scene = what_if()
    blocks = [picture(), Links([Illustration(scene, Window.whole(scene.board))])]
    legend = legend_for(scene.board.genre, document(*blocks).sections)
    assert [entry.meaning for entry in legend.entries] == ["line", "no line", "a place that the words name"]
    assert "only supposed" in to_html([document(legend, *blocks)])


def test_the_pictures_of_a_what_if_keep_one_cell_size():
    scene, windows = what_if(), (Window(1, 1, 4, 4), Window(1, 1, 5, 9), Window(1, 1, 10, 10))
    shown = [Illustration(scene, Window.whole(scene.board), closer=window) for window in windows]
    assert len({size for page in pages(document(*shown)) for size in cell_sizes(page)}) == 1


@pytest.mark.parametrize("shape", [(4, 5, 4), (4, 7, 3), (5, 11, 2), (10, 10, 4)])
def test_options_with_letters_have_cells_of_8_mm(shape):
    laid = pages(document(*steps(5, picture(*shape))))
    assert min(size for page in laid for size in cell_sizes(page)) >= 8 * mm - 1e-3
