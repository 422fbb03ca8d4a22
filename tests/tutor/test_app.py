import threading
from itertools import product

from driving import click, drive, ready, shown, until, words
from textual.geometry import Offset

from looptutor.puzzles import Puzzle
from looptutor.puzzles.board import Board
from looptutor.rules import Band, Registry, built_in_rules
from looptutor.solver import Explanation, Verdict, explain
from looptutor.tutor.app.learn import walk
from looptutor.tutor.draw.canvas import Canvas
from looptutor.tutor.draw.scene import Scene
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.story.script import Script
from looptutor.tutor.terminal.step_list import StepList

NO_SOLUTION = Puzzle.from_clues("masyu", 4, 4, {(1, 1): "w"})


def walking(puzzles, scenario, rules=None):
    drive(scenario, lambda app: app.walk(puzzles), rules)


def board_view(pilot):
    return pilot.app.pane.board


def test_keys_and_clicks_move_through_the_steps():
    async def scenario(pilot):
        await ready(pilot)
        assert board_view(pilot).scene.board.genre.goal in words(pilot)
        await pilot.press("left", "space")
        first = words(pilot)
        assert board_view(pilot).scene.new
        await pilot.press("right", "left")
        assert words(pilot) == first
        await pilot.press("end", "space")
        assert "Band:" in words(pilot)
        await pilot.press("home", "question_mark", "escape")
        assert not board_view(pilot).scene.roles
        await click(pilot, pilot.app.screen.query_one(StepList).region.offset + Offset(3, 2))
        assert words(pilot) == first

    walking(SAMPLES[:1], scenario)


def test_a_what_if_unfolds_and_can_be_skipped():
    async def scenario(pilot):
        await ready(pilot)
        script = pilot.app.tutor.screens[-1].script
        entry = next(entry for entry in range(len(script.labels)) if len(script.pages(entry)) > 1)
        pilot.app.screen.post_message(StepList.Chosen(entry))
        await ready(pilot)
        assert "Suppose" in words(pilot)
        await pilot.press("space")
        assert "move 1 of" in words(pilot)
        assert board_view(pilot).scene.supposed
        await pilot.press("down")
        assert "conclusion" in words(pilot)
        assert not board_view(pilot).scene.supposed

    # With only the basic counting rules, the sample is sure to need a what-if.
    basic = (r for r in built_in_rules() if r.kind != "direct" or (r.band == Band.EASY and not r.is_pattern))
    walking(SAMPLES[:1], scenario, Registry(basic))


def test_a_ten_by_ten_fits_whole_and_grows_with_the_window():
    async def scenario(pilot):
        await ready(pilot)
        view = board_view(pilot)
        assert (view.max_scroll_x, view.max_scroll_y, view.virtual_size.height) == (0, 0, 22)
        await pilot.resize_terminal(160, 50)
        await ready(pilot)
        assert (view.max_scroll_x, view.max_scroll_y, view.virtual_size.height) == (0, 0, 42)

    walking([Puzzle.from_clues("slitherlink", 10, 10, {(1, 1): "4", (9, 9): "4"})], scenario)


def test_a_large_board_scrolls_to_the_step_and_keeps_its_numbers():
    async def scenario(pilot):
        await ready(pilot)
        view = board_view(pilot)
        corner = view.scene.board.cell((40, 60))
        view.show(Scene(view.scene.board, clues=[corner]))
        await ready(pilot)
        offset = view.offset_of(corner)
        assert view.place_at(offset) == corner
        assert view.render_line(0).text[offset.x :].startswith("60")
        assert view.render_line(offset.y).text.startswith("40")

    walking([Puzzle.from_clues("masyu", 40, 60, {(1, 1): "w"})], scenario)


def test_a_wide_board_shows_the_right_part_wherever_it_is_scrolled():
    clues = {(row, col): f"{(row + col) % 3}{'nsew'[col % 4]}" for row, col in product((1, 3), range(2, 40, 3))}
    board = Board(Puzzle.from_clues("yajilin", 4, 40, clues))
    scene = Scene(board, [edge if index % 3 else -edge for index, edge in enumerate(board.edges[::2])])
    canvas = Canvas(scene, in_app=True)
    whole = ["".join(part.text for part in canvas.row(row)) for row in range(canvas.layout.height)]

    async def scenario(pilot):
        await ready(pilot)
        view = board_view(pilot)
        view.show(scene)
        await ready(pilot)
        for left in (1, 8, 9, 30, view.max_scroll_x, 21, 2):
            view.scroll_to(x=left, animate=False, immediate=True)
            await ready(pilot)
            top = view.offset_of(board.at(0, 0)).y
            seen = [view.render_line(top + row).text[2:] for row in range(len(whole))]
            assert seen == [row[left + 1 : left + view.size.width - 1] for row in whole]

    walking(SAMPLES[:1], scenario)


def test_the_step_list_stays_put_while_the_words_are_short():
    async def scenario(pilot):
        await ready(pilot)
        places = set()
        for _ in range(4):
            await pilot.press("space")
            await ready(pilot)
            places.add((pilot.app.screen.query_one(StepList).region, pilot.app.pane.words.region))
        assert len(places) == 1

    walking(SAMPLES[:1], scenario)


def test_puzzles_with_no_solution_and_with_many():
    async def scenario(pilot):
        await ready(pilot)
        assert "No loop satisfies the white pearl at r1c1" in words(pilot)
        assert board_view(pilot).scene.failure
        await pilot.press("n")
        await ready(pilot)
        assert "It has 40 solutions" in words(pilot)
        await pilot.press("end")
        second = set(board_view(pilot).scene.known)
        await pilot.press("left")
        scene = board_view(pilot).scene
        assert set(scene.new) == set(scene.known) - second

    walking([NO_SOLUTION, Puzzle.from_clues("masyu", 4, 4, {(1, 1): "b"})], scenario)


def test_a_full_footer_keeps_help_and_grows_with_the_window():
    async def scenario(pilot):
        assert "? Help" in shown(pilot) and "q Quit" not in shown(pilot)
        await pilot.resize_terminal(120, 24)
        await until(pilot, "q Quit")

    walking(SAMPLES, scenario)


def test_an_unknown_verdict_is_said():
    script = Script(Explanation(explain(NO_SOLUTION).board, Verdict("unknown"), (), finished=False))
    assert "reached its limit" in script.pages(0)[0].text


def test_an_error_while_solving_is_shown_as_plain_text(monkeypatch):
    def fail(puzzle, rules):
        raise ValueError("[/bold] broke")

    async def scenario(pilot):
        await ready(pilot)
        assert "[/bold] broke" in words(pilot)

    monkeypatch.setattr(walk, "explain", fail)
    walking(SAMPLES[:1], scenario)


def test_q_quits_while_solving(monkeypatch):
    release = threading.Event()

    async def scenario(pilot):
        await pilot.press("space", "end")
        assert "Working out" in words(pilot)
        await pilot.press("q")
        assert pilot.app.return_code == 0

    monkeypatch.setattr(walk, "explain", lambda puzzle, rules: release.wait() and explain(puzzle))
    walking([NO_SOLUTION], scenario)
    release.set()
