"""Placing, the rating, spacing and honest progress, with simulated players."""

from datetime import datetime
from itertools import pairwise
from random import Random

import pytest
from learning import START, Diary, Tutor, answer, playing, sit_through, solution

from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band
from looptutor.solver import explain, solve
from looptutor.solver.generator.request import Request
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.daily import daily_puzzle
from looptutor.tutor.learn.dates import DAY, HOUR, day_of
from looptutor.tutor.learn.path import next_step
from looptutor.tutor.learn.practice import due
from looptutor.tutor.learn.rating import Rating, chance
from looptutor.tutor.play.choosing import in_stock
from looptutor.tutor.play.game import Game

STRENGTHS = 1, 4, 8


def stock(genre, band, side=10):
    return in_stock(Request(genre, side, side, band), list)[0]


def placed(genre, strength):
    tutor, rng, positions = Tutor(), Random(strength), 0
    tutor.find_level(genre)
    tutor.give("go-on")
    while tutor.view["screen"] == "question":
        positions += 1
        if rng.random() < chance(strength, tutor.course(genre).level_of(tutor.top.question.rule)):
            answer(tutor).give("go-on")
        else:
            tutor.give("skip-drill")
    assert positions <= 8 and tutor.heading.startswith("Your rating is")
    return tutor


def reasoned(game):
    """Each step of the solver's, after a moment's thought."""
    tutor = playing(game).ready()
    for step in explain(game.puzzle).steps:
        if marks := [fact for fact in step.finds if game.board.can_mark(abs(fact)) and not game.solved]:
            tutor.tick(3)
            tutor.mark(*marks)
    return tutor


@pytest.mark.parametrize("genre", GENRES)
def test_players_are_placed_in_order_and_skip_what_they_know(genre):
    ledgers, course = [placed(genre, strength).store.progress() for strength in STRENGTHS], Course(genre)
    ratings = [ledger.ratings[genre].value for ledger in ledgers]
    assert all(abs(rating - strength) < 2 for rating, strength in zip(ratings, STRENGTHS, strict=True))
    assert all(a < b for a, b in pairwise(ratings))
    assert all(a < b for a, b in pairwise(len(course.met(ledger)) for ledger in ledgers))


@pytest.mark.parametrize("seed", range(5))
def test_ratings_find_each_players_strength(seed):
    rng = Random(seed)
    for strength in STRENGTHS:
        rating = Rating()
        for _ in range(80):
            level = max(1, rating.value + rng.uniform(-1, 1.5))
            credit = "drill-right" if rng.random() < chance(strength, level) else "drill-wrong"
            rating = rating.after(Event("", credit, level=level))
        assert abs(rating.value - strength) < 1.3


def test_easy_drills_alone_make_no_expert():
    rating = Rating()
    for _ in range(200):
        rating = rating.after(Event("", "drill-right", level=1.5))
    assert rating.value <= 2.5


def test_a_hard_puzzle_solved_unaided_is_rated_and_timed_even_if_left_at_once():
    tutor = reasoned(game := Game(stock("masyu", Band.EXPERT))).use("close")
    ledger = tutor.store.progress()
    assert ledger.ratings["masyu"].value > 2 and list(ledger.best_times.values()) == [game.seconds]
    assert next_step(tutor.course("masyu"), ledger, tutor.now).kind == "placement"
    assert tutor.course("masyu").next_lesson(ledger) is not tutor.course("masyu").path[0]


@pytest.mark.parametrize("genre", GENRES)
def test_a_copied_solution_earns_no_hard_technique_and_no_rating(genre):
    tutor = playing(game := Game(stock(genre, Band.EXPERT))).ready()
    marks = solution(game)
    Random(1).shuffle(marks)
    tutor.mark(*marks).ready()
    assert game.solved and not tutor.store.progress().ratings[genre].results
    assert all(str(tutor.rules[rule].band) in ("easy", "medium") for rule in game.techniques["unaided"])


def test_skipping_every_drill_gives_no_mastery():
    tutor = Tutor()
    tutor.teach(rule := tutor.rules["zero"], "slitherlink")
    tutor.ready().use("drills")
    while "skip-drill" in tutor.offers:
        tutor.use("skip-drill")
    chapter = tutor.course("slitherlink").chapter_of(rule)
    assert chapter.mastery(tutor.store.progress()) == 0
    sit_through(tutor.use("drills"))
    assert chapter.mastery(tutor.store.progress()) == 1 / len(chapter.lessons)


def test_a_game_that_the_tutor_filled_in_was_not_well_played():
    tutor = playing(Game(stock("masyu", Band.EASY, 6))).use("fill-to").choose("Up to medium")
    assert tutor.use("review").use("last").heading == "Solved with help"


@pytest.mark.parametrize("drift", [-5 * 60, 0, 3 * HOUR])
def test_gaps_grow_whether_early_or_late(drift):
    course, diary, gaps = Course("masyu"), Diary(), []
    diary.now = datetime(2027, 3, 1, 19).timestamp()
    diary.did("turn-transfer", "drill-right", "taught", genre="masyu")
    for _ in range(4):
        gap = next(days for days in range(1, 200) if due(course, diary.ledger(), diary.now + days * DAY + drift))
        diary.now += gap * DAY + drift
        diary.did("turn-transfer", "drill-right", genre="masyu")
        gaps.append(gap)
    assert all(2 * a < b for a, b in pairwise(gaps))


def test_a_late_evening_is_one_day():
    assert day_of(datetime(2027, 3, 1, 23, 50).timestamp()) == day_of(datetime(2027, 3, 2, 0, 30).timestamp())


def test_one_sitting_with_a_fast_clock_stops_neither_practice_nor_puzzles():
    fast = Tutor(now=START + 365 * DAY).did("zero", "drill-right", "taught", "played").did("", "practised")
    tutor = Tutor(storage=fast.store.storage)
    course = tutor.course("slitherlink")
    assert next_step(course, tutor.store.progress(), tutor.now).kind == "practice"
    tutor.did("clue-needs-rest", "taught")
    assert next_step(course, tutor.store.progress(), tutor.now).kind == "puzzle"


def test_the_daily_puzzle_goes_by_the_date_alone():
    days = [daily_puzzle(day) for day in range(day_of(START), day_of(START) + 7)]
    assert len(set(days)) == 7 and all(solve(puzzle).status == "unique" for puzzle in days)
    assert Tutor().use("daily").top.game.puzzle == Tutor().did("zero", "taught").use("daily").top.game.puzzle == days[0]
