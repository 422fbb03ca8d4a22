import pytest
from driving import click, click_place, drag, drive, offset_of, press, ready, words
from learning import solution
from textual.geometry import Offset

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import Truth, kind_of
from looptutor.puzzles.formats import to_url
from looptutor.rules.core.rule import ROUTINE
from looptutor.solver.proof.verdict import solve
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.store import Store

SMALL = [
    Puzzle.from_clues("slitherlink", 2, 2, {(1, 1): "3", (1, 2): "3", (2, 1): "1"}),
    Puzzle.from_clues("masyu", 3, 3, {(1, 1): "b", (3, 3): "b"}),
    Puzzle.from_clues("yajilin", 2, 4, {(1, 1): "1s", (1, 2): "0e", (2, 2): "1w"}),
]
each_genre = pytest.mark.parametrize("puzzle", SMALL, ids=lambda puzzle: puzzle.genre)


def in_a_game(game, scenario):
    drive(lambda pilot: scenario(pilot, pilot.app.pane.board), lambda app: app.play(game))


def arrows_to(view, place):
    board = view.scene.board
    (y, x), (to_y, to_x) = board.locate(view.scene.cursor), board.locate(place)
    return ["down"] * (to_y - y) + ["up"] * (y - to_y) + ["right"] * (to_x - x) + ["left"] * (x - to_x)


@each_genre
def test_solving_by_mouse(puzzle):
    game = Game(puzzle)

    async def scenario(pilot, view):
        first, *rest = solution(game)
        await click_place(pilot, first, button=3)
        assert game.facts == {-first}
        await drag(pilot, *game.board.ends(first))
        assert game.facts == Store().games()[0].facts == {first}
        for fact in rest:
            await click_place(pilot, fact)
        assert "Solved" in await press(pilot)

    in_a_game(game, scenario)


@each_genre
def test_solving_by_keys(puzzle):
    game = Game(puzzle)

    async def scenario(pilot, view):
        for fact in sorted(solution(game), key=game.board.is_edge):
            await press(pilot, *arrows_to(view, fact), "space")
        assert "Solved" in words(pilot)
        assert "Solved" not in await press(pilot, "u")
        assert "Solved" in await press(pilot, "r")

    in_a_game(game, scenario)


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

    in_a_game(game, scenario)


def test_a_mistake_comes_before_hints_and_can_be_rewound():
    game = Game(SAMPLES[0])
    first, second, third = solution(game)[:3]
    for fact in (first, -second, third):
        game.play([fact])

    async def scenario(pilot, view):
        assert "There is a mistake" in await press(pilot, "h")
        assert not view.scene.new
        assert "Move 2" in await press(pilot, "h")
        assert "Why it fails" in await press(pilot, "h")
        await press(pilot, "R")
        assert game.facts == {first}

    in_a_game(game, scenario)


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

    in_a_game(game, scenario)


def test_a_large_board_follows_the_cursor():
    game = Game(Puzzle.from_clues("slitherlink", 16, 16, {(1, 1): "4"}))

    async def scenario(pilot, view):
        await press(pilot, *"s" * 13, *"d" * 13)
        assert view.scroll_offset.x > 0 < view.scroll_offset.y
        assert view.size.region.contains_point(view.offset_of(view.scene.cursor))

    in_a_game(game, scenario)


def test_a_drag_is_one_undo():
    game = Game(SAMPLES[0])

    async def scenario(pilot, view):
        await press(pilot, "s")
        before = game.facts
        await drag(pilot, game.board.at(0, 0), game.board.at(0, 6))
        await press(pilot, "u")
        assert game.facts == before
        await press(pilot, "r")
        assert len(game.facts - before) == 3

    in_a_game(game, scenario)


def test_with_ctrl_the_mouse_paints_colours_and_notes_corners():
    game = Game(SAMPLES[0])
    tiles = [game.board.at(1, x) for x in (1, 3, 5, 7)]

    async def scenario(pilot, view):
        await drag(pilot, tiles[0], tiles[2], ctrl=True)
        assert game.facts == set(tiles[:3])
        await click(pilot, offset_of(pilot, tiles[3]) + Offset(1, 0), ctrl=True)
        assert [kind_of(game.board, fact) for fact in game.facts.difference(tiles)] == ["at-least-one"]

    in_a_game(game, scenario)


def test_the_cursor_stays_in_view_when_the_terminal_shrinks():
    game = Game(Puzzle.from_clues("slitherlink", 9, 9, {(1, 1): "4"}))

    async def scenario(pilot, view):
        pilot.app.action_do("point", 16, 16)
        await pilot.resize_terminal(60, 14)
        await ready(pilot)
        assert view.size.region.contains_point(view.offset_of(view.scene.cursor))

    in_a_game(game, scenario)


def test_a_move_is_credited_once_the_player_pauses():
    game = Game(SAMPLES[0])
    coach = Coach(game.puzzle)
    while (hint := coach.hint(game.facts)).step.rule.effort == ROUTINE:
        game.play(hint.marks)

    async def scenario(pilot, view):
        await click_place(pilot, abs(hint.marks[0]), button=1 if hint.marks[0] > 0 else 3)
        while not game.techniques["unaided"]:
            await pilot.pause(0.05)
        assert game.techniques["unaided"].total() == 1

    in_a_game(game, scenario)


def test_a_move_is_drawn_before_it_is_saved(monkeypatch):
    game, happened = Game(SAMPLES[0]), []

    async def scenario(pilot, view):
        await press(pilot, "right")
        draw = view.render_lines
        monkeypatch.setattr(view, "render_lines", lambda crop: happened.append("drawn") or draw(crop))
        monkeypatch.setattr(pilot.app.tutor.store, "save_game", lambda game: happened.append("saved"))
        await press(pilot, "space")
        while "saved" not in happened:
            await pilot.pause(0.02)
        assert happened[0] == "drawn"

    in_a_game(game, scenario)
