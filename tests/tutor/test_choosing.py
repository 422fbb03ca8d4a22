"""Which puzzle or lesson is offered, with no screen."""

import pytest
from learning import Diary, Tutor

from looptutor.puzzles.formats import to_url
from looptutor.rules import Band, built_in_rules
from looptutor.solver.generator.request import Request
from looptutor.solver.generator.setter import generate
from looptutor.tutor.learn.course import Course, most_practised
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.choosing import choice_for, in_stock, meets


def test_in_stock_meet_the_request():
    found = in_stock(Request("yajilin", 10, 10, Band.MEDIUM), lambda puzzles: puzzles)
    assert {(puzzle.genre, puzzle.rows, puzzle.cols) for puzzle in found} == {("yajilin", 10, 10)}


def test_an_unreadable_line_is_listed_and_explained_if_chosen():
    tutor = Tutor().use("paste", f"{to_url(SAMPLES[1])}\nhttps://puzz.link/p?mashu/3/3/z1")
    assert tutor.labels == ["line 1: Masyu 7×7", "line 2: unreadable"]
    assert tutor.choose("line 2").view["problem"]
    tutor.use("paste", f"https://puzz.link/p?mashu/3/3/z1\n{to_url(SAMPLES[1])}")
    assert tutor.use("choose").choose("Play it").scene.board.puzzle == SAMPLES[1]


def test_the_course_opens_at_the_genre_most_practised():
    courses = [Course("slitherlink"), Course("masyu")]
    assert most_practised(courses, Diary().ledger()).genre == "slitherlink"
    assert most_practised(courses, Diary().did("three-whites", "hinted").ledger()).genre == "masyu"


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "yajilin"])
def test_my_level_follows_the_lessons_taken(genre):
    course, diary = Course(genre), Diary()
    choice = choice_for(course, diary.ledger(), 6, None, None)
    assert choice.request.band == Band.EASY
    assert meets(generate(choice.request, 1, rules=choice.rules).puzzle, choice, built_in_rules())
    for rule in (rule for rule in course.lessons if rule.band <= Band.MEDIUM):
        diary.did(rule.id, "taught", genre=genre)
    choice = choice_for(course, diary.ledger(), 6, None, None)
    assert choice.request.band == max(rule.band for rule in choice.rules) == Band.MEDIUM


def test_a_puzzle_can_be_asked_for_by_technique():
    choice = choice_for(Course("masyu"), Diary().ledger(), 7, Band.EASY, built_in_rules()["cut-parity"])
    assert (choice.request.band, choice.request.needs) == (Band.HARD, "cut-parity")
    hard = (puzzle for side in (7, 8) for puzzle in in_stock(Request("masyu", side, side, Band.HARD), list))
    assert {meets(puzzle, choice, built_in_rules()) for puzzle in hard} == {True, False}
