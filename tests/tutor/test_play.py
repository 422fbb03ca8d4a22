import pytest
from driving import click_place, run_app, words
from textual import events

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import Truth, kind_of, to_fact
from looptutor.puzzles.formats import to_url
from looptutor.rules.core.rule import ROUTINE
from looptutor.solver.proof.verdict import solve
from looptutor.tutor.app.application import TutorApp
from looptutor.tutor.app.widgets.play_board import PlayBoard
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game

SMALL = [
    Puzzle.from_clues("slitherlink", 2, 2, {(1, 1): "3", (1, 2): "3", (2, 1): "1"}),
    Puzzle.from_clues("masyu", 3, 3, {(1, 1): "b", (3, 3): "b"}),
    Puzzle.from_clues("yajilin", 2, 4, {(1, 1): "1s", (1, 2): "0e", (2, 2): "1w"}),
]
each_genre = pytest.mark.parametrize("puzzle", SMALL, ids=lambda puzzle: puzzle.genre)


def drive(game, scenario):
    async def opened(pilot):
        await pilot.pause()
        await scenario(pilot, pilot.app.screen.query_one(PlayBoard))

    run_app(TutorApp(games=[game]), opened)


async def press(pilot, *keys):
    """Quicker than `pilot.press`, which waits for the processor to fall idle after each key."""
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause(0.01)
        while "Thinking" in words(pilot):
            await pilot.pause(0.01)
    await pilot.pause()
    while "Thinking" in words(pilot):
        await pilot.pause(0.01)
    return words(pilot)


def arrows_to(view, place):
    board = view.scene.board
    (y, x), (to_y, to_x) = board.locate(view.cursor), board.locate(place)
    return ["down"] * (to_y - y) + ["up"] * (y - to_y) + ["right"] * (to_x - x) + ["left"] * (x - to_x)


def answer(game):
    return [to_fact(game.board, mark) for mark in solve(game.puzzle).answers[0].marks()]


@each_genre
def test_solving_by_mouse(puzzle):
    game = Game(puzzle)

    async def scenario(pilot, view):
        first, *rest = answer(game)
        await click_place(pilot, view, first, button=3)
        assert game.facts == {-first}
        start, end = map(view.offset_of, game.board.ends(first))
        await pilot.mouse_down(view, start)
        await pilot.hover(view, end)
        await pilot.mouse_up(view, end)
        assert game.facts == pilot.app.store.games()[0].facts == {first}
        for fact in rest:
            await pilot.click(view, view.offset_of(fact))
        assert "Solved" in await press(pilot)

    drive(game, scenario)


@each_genre
def test_solving_by_keys(puzzle):
    game = Game(puzzle)

    async def scenario(pilot, view):
        for fact in answer(game):
            await press(pilot, *arrows_to(view, fact), "space")
        assert "Solved" in words(pilot)
        assert "Solved" not in await press(pilot, "u")
        assert "Solved" in await press(pilot, "r")

    drive(game, scenario)


def test_the_hint_ladder_ends_in_a_move_that_can_be_questioned():
    game = Game(SAMPLES[0])

    async def scenario(pilot, view):
        for rung in (1, 2, 3):
            assert f"Hint {rung}/4" in await press(pilot, "h")
            assert not game.facts
        assert "Hint 4/4" in await press(pilot, "h")
        truth = Truth(game.board, solve(game.puzzle).answers[0])
        assert game.facts
        assert all(fact in truth for fact in game.facts)
        assert game.hints == game.techniques["hinted"].total() == 1
        assert "Why? " in await press(pilot, *arrows_to(view, abs(max(game.facts))), "y")
        assert "available" in await press(pilot, "escape", "l")
        assert "Hint 3/4" in await press(pilot, "enter")

    drive(game, scenario)


def test_a_mistake_comes_before_hints_and_can_be_rewound():
    game = Game(SAMPLES[0])
    first, second, third = answer(game)[:3]
    for fact in (first, -second, third):
        game.play([fact])

    async def scenario(pilot, view):
        assert "There is a mistake" in await press(pilot, "h")
        assert not view.scene.new
        assert "Move 2" in await press(pilot, "h")
        assert "Why it fails" in await press(pilot, "h")
        await press(pilot, "R")
        assert game.facts == {first}

    drive(game, scenario)


def test_notes_a_trial_and_the_link():
    game = Game(SAMPLES[2])

    async def scenario(pilot, view):
        await press(pilot, "right", "c", "down", "c", "1")
        notes = game.facts
        assert {kind_of(game.board, fact) for fact in notes} == {"one-shaded", "inside", "at-least-one"}
        await press(pilot, "t", "s", "d")
        assert len(view.scene.supposed) == len(view.scene.lit) == 2
        assert to_url(game.puzzle) in await press(pilot, "T", "k")
        assert game.facts == notes

    drive(game, scenario)


def test_a_large_board_follows_the_cursor():
    game = Game(Puzzle.from_clues("slitherlink", 16, 16, {(1, 1): "4"}))

    async def scenario(pilot, view):
        await press(pilot, *"s" * 13, *"d" * 13)
        assert view.scroll_offset.x > 0 < view.scroll_offset.y
        assert view.size.region.contains_point(view.offset_of(view.cursor))

    drive(game, scenario)


def test_a_drag_is_one_undo():
    game = Game(SAMPLES[0])

    async def scenario(pilot, view):
        await press(pilot, "s")
        before = game.facts
        start, end = (view.offset_of(game.board.at(0, x)) for x in (0, 6))
        await pilot.mouse_down(view, start)
        await pilot.hover(view, end)
        await pilot.mouse_up(view, end)
        await press(pilot, "u")
        assert game.facts == before
        await press(pilot, "r")
        assert len(game.facts - before) == 3

    drive(game, scenario)


def test_the_cursor_stays_in_view_when_the_terminal_shrinks():
    game = Game(Puzzle.from_clues("slitherlink", 9, 9, {(1, 1): "4"}))

    async def scenario(pilot, view):
        view.move_cursor(game.board.at(16, 16))
        await pilot.resize_terminal(60, 14)
        await pilot.pause()
        await pilot.pause()
        assert view.size.region.contains_point(view.offset_of(view.cursor))

    drive(game, scenario)


def test_a_move_is_credited_once_the_player_pauses():
    game = Game(SAMPLES[0])
    coach = Coach(game.puzzle)
    while (hint := coach.hint(game.facts)).step.rule.effort == ROUTINE:
        game.play(hint.marks)

    async def scenario(pilot, view):
        view.post_message(PlayBoard.Edited(hint.marks[:1], ()))
        while not game.techniques["unaided"]:
            await pilot.pause(0.05)
        assert game.techniques["unaided"].total() == 1

    drive(game, scenario)


def test_a_move_is_drawn_before_it_is_saved(monkeypatch):
    game, happened = Game(SAMPLES[0]), []

    async def scenario(pilot, view):
        await press(pilot, "right")
        draw = view.render_lines
        monkeypatch.setattr(view, "render_lines", lambda crop: happened.append("drawn") or draw(crop))
        monkeypatch.setattr(pilot.app.screen.play, "_save", lambda game: happened.append("saved"))
        await press(pilot, "space")
        while "saved" not in happened:
            await pilot.pause(0.02)
        assert happened[0] == "drawn"

    drive(game, scenario)
