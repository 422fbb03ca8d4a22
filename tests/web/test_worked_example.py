"""The script of the HTML worked example, opened from a file on a phone."""

from functools import cache

import pytest
from playwright.sync_api import expect

from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.explanation import explain
from looptutor.tutor.export.document import DocumentStyle
from looptutor.tutor.export.html import to_html
from looptutor.tutor.export.worked_example import worked_example

pytestmark = pytest.mark.browser


@cache
def html(genre):
    puzzle = next(
        each.puzzle
        for each in library()
        if (each.puzzle.genre, each.band) == (genre, "expert") and each.puzzle.cols <= 10
    )
    return to_html([worked_example(explain(puzzle), DocumentStyle())])


@pytest.fixture
def read(visit, tmp_path):
    def open_page(genre, place=""):
        (path := tmp_path / "page.html").write_text(html(genre), "utf-8")
        return visit(f"{path.as_uri()}#{place}", phone=True, viewport=dict(width=390, height=844))

    return open_page


@pytest.mark.parametrize("genre", GENRES)
def test_the_words_and_the_board_of_each_step_fit_a_phone(read, genre):
    script = """() => {
      const [next, corners] = [document.querySelectorAll("nav button")[1], []];
      for (; !next.disabled; next.click()) {
        const row = document.querySelector(".row.current");
        const foot = row.getBoundingClientRect().bottom + scrollY;
        scrollTo(0, foot - innerHeight);
        const top = row.querySelector(":scope > figure")?.getBoundingClientRect().top ?? 0;
        corners.push([document.documentElement.scrollWidth, foot, top]);
      }
      return corners;
    }"""
    widths, feet, tops = zip(*read(genre).page.evaluate(script), strict=True)
    assert len(feet) > 5
    assert max(widths) <= 390
    # The words of a long what-if cannot fit, so they scroll under a board that stays in view.
    assert sum(foot > 844 for foot in feet) <= len(feet) // 8 and min(tops) >= 0


def test_the_address_keeps_the_place_and_next_reveals_before_it_moves_on(read):
    me = read("masyu", "page=3&hide=1")
    mark, count = me.page.locator(".row.current svg .conclusion").first, me.page.locator("nav span")
    expect(mark).to_have_css("visibility", "hidden")
    me.press("Reveal")
    expect(mark).to_have_css("visibility", "visible")
    expect(count).to_contain_text("3 of")
    me.press("Next")
    assert me.page.evaluate("location.hash") == "#page=4&hide=1"
    me.page.keyboard.press("ArrowLeft")
    me.page.reload()
    expect(count).to_contain_text("3 of")


def test_showing_all_blurs_the_boards_that_would_give_a_conclusion_away(read):
    boards = read("masyu", "all=1&hide=1").page.locator(".row > figure svg")
    puzzle, first_step, *later = boards.evaluate_all("(all) => all.map((svg) => getComputedStyle(svg).filter)")
    assert puzzle == first_step == "none"
    assert {each.partition("(")[0] for each in later} == {"blur"}


def test_touching_a_word_lights_its_place(read):
    page = read("masyu", "all=1").page
    page.locator(".row:has(> figure) > .words .place").first.tap()
    expect(page.locator("svg .lit").first).to_be_visible()
