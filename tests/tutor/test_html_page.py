"""The HTML page: what it holds back, and how its script behaves in Chromium, where that is installed."""

import json
import os
import re
import shutil
import subprocess
from functools import cache
from html import unescape

import pytest

from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.explanation import explain
from looptutor.tutor.draw.scene import Role
from looptutor.tutor.draw.signs import COLOURS
from looptutor.tutor.export.document import DocumentStyle
from looptutor.tutor.export.html import to_html
from looptutor.tutor.export.worked_example import worked_example

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
    "--disable-background-networking --disable-component-update"
)
in_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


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


def on_a_phone(tmp_path, html, script, place=""):
    """What `script` returns. The page is in a frame, as Chromium's own window cannot be so narrow."""
    probe = f"""<script>
      const next = document.querySelectorAll("nav button")[1], count = document.querySelector("nav span");
      const row = () => document.querySelector(".row.current");
      parent.postMessage(JSON.stringify((() => {{ {script} }})()), "*");
    </script>"""
    (tmp_path / "page.html").write_text(html + probe, "utf-8")
    (tmp_path / "phone.html").write_text(
        "<script>onmessage = (event) => document.querySelector('pre').append(event.data)</script><pre></pre>"
        f'<iframe src="page.html#{place}" width="390" height="844"></iframe>'
    )
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    own = f"--user-data-dir={tmp_path / 'profile'}", "--hide-scrollbars", "--virtual-time-budget=5000", "--dump-dom"
    command = [CHROMIUM, *FLAGS.split(), *as_root, *own, (tmp_path / "phone.html").as_uri()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    return json.loads(unescape(re.search(r"<pre>(.*)</pre>", done.stdout)[1]))


@in_chromium
@pytest.mark.parametrize("genre", GENRES)
def test_the_words_and_the_board_of_each_step_fit_a_phone(tmp_path, genre):
    script = """
      const corners = [];
      for (; !next.disabled; next.click()) {
        corners.push([document.documentElement.scrollWidth, row().getBoundingClientRect().bottom + scrollY]);
      }
      return corners;"""
    widths, feet = zip(*on_a_phone(tmp_path, page(genre), script), strict=True)
    assert len(feet) > 5
    assert max(widths) <= 390
    assert max(feet) <= 844


@in_chromium
def test_the_address_keeps_the_place_and_next_reveals_before_it_moves_on(tmp_path):
    script = """
      const mark = () => row().querySelector("svg .conclusion");
      const state = () => [parseInt(count.textContent), getComputedStyle(mark()).visibility];
      const states = [state()];
      next.click();
      states.push(state());
      next.click();
      return [states, location.hash];"""
    states, address = on_a_phone(tmp_path, page("masyu"), script, "page=3&hide=1")
    assert states == [[3, "hidden"], [3, "visible"]]
    assert address == "#page=4&hide=1"


@in_chromium
def test_showing_all_blurs_the_boards_that_would_give_a_conclusion_away(tmp_path):
    script = """
      return [...document.querySelectorAll(".row > figure svg")].map((svg) => getComputedStyle(svg).filter);"""
    puzzle, first_step, *later = on_a_phone(tmp_path, page("masyu"), script, "all=1&hide=1")
    assert puzzle == first_step == "none"
    assert {each.partition("(")[0] for each in later} == {"blur"}
