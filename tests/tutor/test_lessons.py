import re
from dataclasses import replace
from random import Random

from driving import click_place, drive, press, ready, scene, screen, shown, words

from looptutor.puzzles.library import library
from looptutor.rules import Band, Rule, built_in_rules
from looptutor.solver import explain
from looptutor.tutor.app.learn.lesson import lesson_drills
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.ledger import Ledger
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.story.script import Script


async def mark(pilot, fact):
    pilot.app.action_do("point", *scene(pilot).board.locate(abs(fact)))
    await click_place(pilot, abs(fact), button=1 if fact > 0 else 3)


def top(pilot):
    return pilot.app.tutor.screens[-1]


def test_a_lesson_shows_the_idea_and_checks_its_drills():
    rule = built_in_rules()["line-into-three"]
    drills = lesson_drills(rule, "slitherlink", Ledger(), Random(0))
    drill, intended = drills[0], drills[0].hint().marks[0]
    open_edges = [edge for edge in drill.board.edges if not {edge, -edge} & set(drill.facts)]
    other = next(fact for edge in open_edges for fact in (edge, -edge) if drill.judge(fact) == "other")

    async def scenario(pilot):
        await ready(pilot)
        assert rule.summary in words(pilot)
        assert not scene(pilot).new
        await press(pilot, "space")
        assert set(scene(pilot).new) == set(rule.example.found)
        assert "Find where" in await press(pilot, "d")
        await mark(pilot, other)
        assert "Also correct" in await press(pilot)
        assert other in scene(pilot).known
        await mark(pilot, intended)
        assert "Right" in await press(pilot)
        await press(pilot, "space")
        assert "Drill 2" in shown(pilot)
        wrong = -drills[1].hint().marks[0]
        await mark(pilot, wrong)
        assert "Wrong" in await press(pilot)
        assert wrong not in scene(pilot).known
        for rung in (1, 2, 3):
            await press(pilot, "h")
            assert f"Hint {rung} of 4" in words(pilot)
        await press(pilot, "h")
        assert "The move" in words(pilot)
        assert f"You found 1 of {len(drills)}" in await press(pilot, *["n"] * (len(drills) - 1))
        assert pilot.app.tutor.store.progress()[rule.id].counts == {"drill-right": 1, "drill-wrong": 1, "taught": 1}

    drive(scenario, lambda app: app.teach(rule, "slitherlink"))


def test_the_what_if_lesson_unfolds():
    async def scenario(pilot):
        await press(pilot)
        assert "Page 1" in shown(pilot)
        await press(pilot, "space", "space", "space")
        assert "move 1 of" in words(pilot)
        assert scene(pilot).supposed
        assert "Find where" in await press(pilot, "down", "space")
        assert screen(pilot) == "question"

    drive(scenario, lambda app: app.teach(built_in_rules()["what-if"], "masyu"))


def test_a_lesson_with_no_example_and_no_drills():
    class Mine(Rule):
        """A [bold]technique of my own."""

        id, name, band = "mine", "Mine", Band.MEDIUM

    async def scenario(pilot):
        await ready(pilot)
        assert "drills" not in shown(pilot).lower()
        assert "A [bold]technique" in words(pilot)
        assert "Lesson finished" in await press(pilot, "enter")
        await press(pilot, "enter")
        assert screen(pilot) == "home"

    drive(scenario, lambda app: app.teach(Mine(), "masyu"))


def test_the_course_opens_a_lesson_of_the_chosen_genre():
    async def scenario(pilot):
        await press(pilot)
        assert "Suggested: " in shown(pilot)
        await press(pilot, "left", "down")
        course = Course("yajilin")
        assert course.path[1].summary in pilot.app.menu.query_one(".about").text.plain
        await press(pilot, "enter")
        assert top(pilot).rule is course.path[1]

    drive(scenario, lambda app: app.do("lessons"))


def test_progress_counts_and_opens_the_weak_spot():
    def begin(app):
        for outcome in ("taught", "unaided", "hinted", "hinted", "hinted"):
            app.store.record(Event("three-whites", outcome, "masyu"))
        app.do("progress")

    async def scenario(pilot):
        await press(pilot)
        assert "Three whites in a row" in shown(pilot)
        assert re.search(r">Three whites in a row +shaky +1 of 4 found", shown(pilot))
        await press(pilot, "enter")
        assert top(pilot).rule.id == "three-whites"

    drive(scenario, begin)


def test_guess_first_asks_before_it_shows():
    step = explain(SAMPLES[0]).steps[0]

    async def scenario(pilot):
        await ready(pilot)
        await press(pilot, "g")
        assert not scene(pilot).roles
        await mark(pilot, step.finds[0])
        assert f"Right. {step.rule.name}" in await press(pilot)
        assert pilot.app.tutor.store.progress()[step.rule.id].counts == {"unaided": 1}
        await press(pilot, "space")
        assert screen(pilot) == "question"
        await press(pilot, "g", "space")
        assert "Step 2 of" in shown(pilot)
        assert screen(pilot) == "walk"

    drive(scenario, lambda app: app.walk(SAMPLES[:1]))


def test_a_walk_goes_on_from_the_correct_marks_and_hands_over_to_play():
    steps = explain(SAMPLES[0]).steps
    correct, wrong = set(steps[0].finds), -steps[1].finds[0]

    async def scenario(pilot):
        assert "1 wrong mark" in await press(pilot)
        assert set(scene(pilot).known) == correct
        await press(pilot, "space")
        shown = set(scene(pilot).roles)
        assert shown > correct
        await press(pilot, "tab")
        assert screen(pilot) == "play"
        assert set(scene(pilot).known) >= shown

    drive(scenario, lambda app: app.walk(SAMPLES[:1], {*correct, wrong}))


def test_tab_goes_back_to_the_game_that_the_walk_came_from():
    async def scenario(pilot):
        game_screen = top(pilot)
        await press(pilot, "tab")
        await ready(pilot)
        await press(pilot, "tab")
        assert top(pilot) is game_screen

    drive(scenario, lambda app: app.play(Game(SAMPLES[0])))


def test_a_dropped_plug_in_is_reported_on_the_first_page():
    script = Script(replace(explain(SAMPLES[0]), warnings=("Rule 'mine' was dropped.",)))
    assert "Rule 'mine' was dropped." in script.pages(0)[0].text


def test_a_hint_opens_its_lesson_and_comes_back():
    async def scenario(pilot):
        game_screen = top(pilot)
        assert "Hint 1/4" in await press(pilot, "h")
        await press(pilot, "L", "h", "L")
        assert top(pilot).rule is Coach(SAMPLES[0]).hint([]).step.rule
        await press(pilot, "escape")
        assert top(pilot) is game_screen and "Hint 2/4" in words(pilot)

    drive(scenario, lambda app: app.play(Game(SAMPLES[0])))


def test_tab_into_the_walk_says_that_it_left_out_a_wrong_mark():
    async def scenario(pilot):
        await mark(pilot, -explain(SAMPLES[0]).steps[0].finds[0])
        assert "leaves out 1 wrong mark of yours" in await press(pilot, "tab")
        assert not scene(pilot).roles

    drive(scenario, lambda app: app.play(Game(SAMPLES[0])))


def test_page_down_never_scrolls_the_board():
    async def scenario(pilot):
        assert "available" in await press(pilot, "l")
        assert "Hint 3/4" in await press(pilot, "enter")
        board = pilot.app.pane.board
        before = board.scroll_offset
        await press(pilot, "pagedown", "pagedown")
        assert board.max_scroll_y and board.scroll_offset == before

    large = next(puzzle for puzzle, _ in library() if puzzle.rows == 15)
    drive(scenario, lambda app: app.play(Game(large)))
