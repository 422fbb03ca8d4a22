import asyncio
from dataclasses import replace
from random import Random

from driving import click_place, run_app, scene
from learning import Player
from textual.widgets import OptionList

from looptutor.puzzles.library import library
from looptutor.rules import Band, Rule, built_in_rules
from looptutor.solver import explain
from looptutor.tutor.app.application import TutorApp
from looptutor.tutor.app.learn.drill_screen import DrillScreen
from looptutor.tutor.app.learn.guess_screen import GuessScreen
from looptutor.tutor.app.learn.lesson_list import LessonsScreen
from looptutor.tutor.app.learn.progress_screen import ProgressScreen
from looptutor.tutor.app.learn.sitting_screen import SittingScreen
from looptutor.tutor.app.learn.walk_screen import WalkScreen
from looptutor.tutor.app.play.play_screen import PlayScreen
from looptutor.tutor.app.widgets.board_view import BoardView
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.ledger import Ledger
from looptutor.tutor.learn.lesson import LessonController, lesson_drills
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.learn.walk import WalkController
from looptutor.tutor.play.controller import PlayController
from looptutor.tutor.play.game import Game
from looptutor.tutor.story.script import Script


def drive(make_screen, scenario):
    async def opened(pilot):
        await pilot.app.push_screen(make_screen(pilot.app))
        await scenario(pilot)

    run_app(TutorApp(), opened)


def lesson_screen(app, rule, genre):
    return SittingScreen(LessonController(rule, genre, app.rules, app.store.record))


def walk_screen(app, start=()):
    return WalkScreen(WalkController(SAMPLES[:1], app.rules, app.store.record, start))


def play_screen(app):
    return PlayScreen(PlayController(Game(SAMPLES[0]), app.rules, app.store.record, app.store.save_game, app.warn))


def text(pilot, selector="#words"):
    return "".join(str(widget.content) for widget in pilot.app.screen.query(selector))


async def says(pilot, wanted, selector="#words"):
    while wanted not in text(pilot, selector):
        await asyncio.sleep(0.02)
    await pilot.pause()


async def mark(pilot, fact):
    view = pilot.app.screen.query_one(BoardView)
    view.move_cursor(abs(fact))
    await click_place(pilot, view, abs(fact), button=1 if fact > 0 else 3)


def test_a_lesson_shows_the_idea_and_checks_its_drills():
    rule = built_in_rules()["line-into-three"]
    drills = lesson_drills(rule, "slitherlink", Ledger(), Random(0))
    drill, intended = drills[0], drills[0].hint().marks[0]
    open_edges = [edge for edge in drill.board.edges if not {edge, -edge} & set(drill.facts)]
    other = next(fact for edge in open_edges for fact in (edge, -edge) if drill.judge(fact) == "other")

    async def scenario(pilot):
        await says(pilot, "Enter shows it")
        assert rule.summary in text(pilot)
        assert not scene(pilot).new
        await pilot.press("space")
        assert set(scene(pilot).new) == set(rule.example.found)
        await pilot.press("d")
        await says(pilot, "Find where")
        await mark(pilot, other)
        await says(pilot, "Also correct")
        assert other in scene(pilot).known
        await mark(pilot, intended)
        await says(pilot, "Right")
        await pilot.press("space")
        await says(pilot, "Drill 2", ".title-bar")
        wrong = -drills[1].hint().marks[0]
        await mark(pilot, wrong)
        await says(pilot, "Wrong")
        assert wrong not in scene(pilot).known
        for rung in (1, 2, 3):
            await pilot.press("h")
            assert f"Hint {rung} of 4" in text(pilot)
        await pilot.press("h")
        assert "The move" in text(pilot)
        await pilot.press(*["n"] * (len(drills) - 1))
        await says(pilot, f"You found 1 of {len(drills)}")
        assert pilot.app.store.progress()[rule.id].counts == {"drill-right": 1, "drill-wrong": 1, "taught": 1}

    drive(lambda app: lesson_screen(app, rule, "slitherlink"), scenario)


def test_the_what_if_lesson_unfolds():
    async def scenario(pilot):
        await says(pilot, "Page 1", ".title-bar")
        await pilot.press("space", "space", "space")
        assert "move 1 of" in text(pilot)
        assert scene(pilot).supposed
        await pilot.press("down", "space")
        await says(pilot, "Find where")
        assert isinstance(pilot.app.screen, DrillScreen)

    drive(lambda app: lesson_screen(app, built_in_rules()["what-if"], "masyu"), scenario)


def test_a_lesson_with_no_example_and_no_drills():
    class Mine(Rule):
        """A [bold]technique of my own."""

        id, name, band = "mine", "Mine", Band.MEDIUM

    async def scenario(pilot):
        await says(pilot, "no drills")
        assert "A [bold]technique" in text(pilot)
        await pilot.press("enter")
        await says(pilot, "Lesson finished")
        await pilot.press("enter")
        assert not isinstance(pilot.app.screen, SittingScreen)

    drive(lambda app: lesson_screen(app, Mine(), "masyu"), scenario)


def test_the_course_opens_a_lesson_of_the_chosen_genre():
    async def scenario(pilot):
        await says(pilot, "Suggested: ", "#advice")
        await pilot.press("left", "down")
        course = pilot.app.screen.overview.course
        assert course.genre == "yajilin"
        assert course.lessons[1].summary in text(pilot, "#lesson-summary")
        await pilot.press("enter")
        assert pilot.app.screen.sitting.rule is course.lessons[1]

    drive(lambda app: LessonsScreen(), scenario)


def test_progress_counts_and_opens_the_weak_spot():
    def progress_screen(app):
        for outcome in ("taught", "unaided", "hinted", "hinted", "hinted"):
            app.store.record(Event("three-whites", outcome, "masyu"))
        return ProgressScreen()

    async def scenario(pilot):
        await says(pilot, "Three whites in a row", "#advice")
        row = pilot.app.screen.query_one(OptionList).highlighted_option.prompt
        assert "shaky   1 of 4 found" in row
        await pilot.press("enter")
        assert pilot.app.screen.sitting.rule.id == "three-whites"

    drive(progress_screen, scenario)


def test_guess_first_asks_before_it_shows():
    step = explain(SAMPLES[0]).steps[0]

    async def scenario(pilot):
        await says(pilot, "Press space")
        await pilot.press("g")
        assert not scene(pilot).roles
        await mark(pilot, step.finds[0])
        await says(pilot, f"Right. {step.rule.name}")
        assert pilot.app.store.progress()[step.rule.id].counts == {"unaided": 1}
        await pilot.press("space")
        assert isinstance(pilot.app.screen, GuessScreen)
        await pilot.press("g", "space")
        assert "Step 2 of" in text(pilot, ".title-bar")
        assert isinstance(pilot.app.screen, WalkScreen)

    drive(lambda app: walk_screen(app), scenario)


def test_a_walk_goes_on_from_the_correct_marks_and_hands_over_to_play():
    steps = explain(SAMPLES[0]).steps
    correct, wrong = set(steps[0].finds), -steps[1].finds[0]

    async def scenario(pilot):
        await says(pilot, "1 wrong mark")
        assert set(scene(pilot).known) == correct
        await pilot.press("space")
        shown = set(scene(pilot).roles)
        assert shown > correct
        await pilot.press("tab")
        assert isinstance(pilot.app.screen, PlayScreen)
        assert set(scene(pilot).known) >= shown

    drive(lambda app: walk_screen(app, {*correct, wrong}), scenario)


def test_tab_goes_back_to_the_game_that_the_walk_came_from():
    async def scenario(pilot):
        game_screen = pilot.app.screen
        await pilot.press("tab")
        await says(pilot, "Press space")
        await pilot.press("tab")
        assert pilot.app.screen is game_screen

    drive(play_screen, scenario)


def test_a_dropped_plug_in_is_reported_on_the_first_page():
    script = Script(replace(explain(SAMPLES[0]), warnings=("Rule 'mine' was dropped.",)))
    assert "Rule 'mine' was dropped." in script.pages(0)[0].text


def test_a_hint_opens_its_lesson_and_comes_back():
    async def scenario(pilot):
        game_screen = pilot.app.screen
        await pilot.press("h")
        await says(pilot, "Hint 1/4")
        await pilot.press("L", "h", "L")
        assert pilot.app.screen.sitting.rule is game_screen.play.lesson_on_offer
        await pilot.press("escape")
        assert pilot.app.screen is game_screen and "Hint 2/4" in text(pilot)

    drive(play_screen, scenario)


def test_tab_into_the_walk_says_that_it_left_out_a_wrong_mark():
    async def scenario(pilot):
        await mark(pilot, -explain(SAMPLES[0]).steps[0].finds[0])
        await pilot.press("tab")
        await says(pilot, "leaves out 1 wrong mark of yours")
        assert not scene(pilot).roles

    drive(play_screen, scenario)


def test_page_down_never_scrolls_the_board():
    async def scenario(pilot):
        screen = pilot.app.screen
        await pilot.press("l")
        await says(pilot, "available")
        await pilot.press("enter")
        await says(pilot, "Hint 3/4")
        board = screen.query_one(BoardView)
        before = board.scroll_offset
        await pilot.press("pagedown", "pagedown")
        assert board.max_scroll_y and board.scroll_offset == before

    large = next(puzzle for puzzle, _ in library() if puzzle.rows == 15)
    drive(lambda app: PlayScreen(Player(Game(large))), scenario)
