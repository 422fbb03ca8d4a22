"""The HTML page: what it holds back. `tests/web/test_worked_example.py` runs its script."""

import re
from functools import cache

import pytest

from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.explanation import explain
from looptutor.tutor.draw.scene import Role
from looptutor.tutor.draw.signs import COLOURS
from looptutor.tutor.export.document import DocumentStyle
from looptutor.tutor.export.html import to_html
from looptutor.tutor.export.worked_example import worked_example


@cache
def page(genre, detail="normal"):
    puzzle = next(p for p, band in library() if (p.genre, band) == (genre, "expert") and p.cols <= 10)
    return to_html([worked_example(explain(puzzle), DocumentStyle(detail=detail))])


def without_conclusions(html):
    html = re.sub(r'<span class="place"[^>]*>(.*?)</span>', r"\1", html)
    return re.sub(r'<span class="conclusion">.*?</span>|<g class="conclusion">.*?</g>', "", html)


@pytest.mark.parametrize("genre", GENRES)
def test_new_marks_and_what_the_crux_unlocks_are_held_back(genre):
    steps = page(genre).partition("<h2>Stage 1")[2]
    heavy = f'stroke="{COLOURS[Role.NEW]}" stroke-width="(17|7.5|10)"|r="13" fill="{COLOURS[Role.NEW]}"'
    for giveaway in (heavy, "This unlocks|This opens the way"):
        assert re.search(giveaway, steps)
        assert not re.search(giveaway, without_conclusions(steps))


@pytest.mark.parametrize("genre", GENRES)
def test_a_letter_shows_before_the_conclusion_only_if_the_reason_names_it(genre):
    rows = re.findall(
        r'<div class="words">(.*?)</div>\n(<figure.*?</figure>)?', without_conclusions(page(genre)), re.DOTALL
    )
    letters = [(letter, words) for words, figure in rows for letter in re.findall(r">([A-Z])</text>", figure)]
    assert letters
    assert all(re.search(rf"\b{letter}\b", words) for letter, words in letters)


def test_the_routine_moves_of_the_full_story_are_held_back():
    moves = r'<p style="--depth:1"><strong>[^<]*</strong> +[^ <]'
    html = page("masyu", "full")
    assert re.search(moves, html.replace('<span class="conclusion">', ""))
    assert not re.search(moves, without_conclusions(html))
