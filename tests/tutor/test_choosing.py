"""Which puzzle or lesson is offered, with no screen."""

import pytest
from learning import Diary

from looptutor.puzzles.errors import PuzzleError
from looptutor.puzzles.formats import to_url
from looptutor.rules import Band, built_in_rules
from looptutor.solver.generator.request import Request
from looptutor.solver.generator.setter import generate
from looptutor.tutor.learn.course import Course, most_practised
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.choosing import in_stock, meets, wish_for
from looptutor.tutor.play.opening import candidates_in


def test_in_stock_meet_the_request():
    found = in_stock(Request("yajilin", 10, 10, Band.MEDIUM), lambda puzzles: puzzles)
    assert {(puzzle.genre, puzzle.rows, puzzle.cols) for puzzle in found} == {("yajilin", 10, 10)}


def test_an_unreadable_line_is_listed_and_explained_if_chosen():
    candidates = candidates_in(f"{to_url(SAMPLES[1])}\nhttps://puzz.link/p?mashu/3/3/z1")
    assert candidates.labels == ["line 1: Masyu 7×7", "line 2: unreadable"]
    assert candidates.chosen(0).puzzle == SAMPLES[1]
    with pytest.raises(PuzzleError):
        candidates.chosen(1)


def test_the_course_opens_at_the_genre_most_practised():
    courses = [Course("slitherlink"), Course("masyu")]
    assert most_practised(courses, Diary().ledger()).genre == "slitherlink"
    assert most_practised(courses, Diary().did("three-whites", "hinted").ledger()).genre == "masyu"


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "yajilin"])
def test_my_level_follows_the_lessons_taken(genre):
    course, diary = Course(genre), Diary()
    wish = wish_for(course, diary.ledger(), 6, None, None)
    assert wish.request.band == Band.EASY
    assert meets(generate(wish.request, 1, rules=wish.rules).puzzle, wish, built_in_rules())
    for rule in (rule for rule in course.lessons if rule.band <= Band.MEDIUM):
        diary.did(rule.id, "taught", genre=genre)
    wish = wish_for(course, diary.ledger(), 6, None, None)
    assert wish.request.band == max(rule.band for rule in wish.rules) == Band.MEDIUM


def test_a_puzzle_can_be_asked_for_by_technique():
    wish = wish_for(Course("masyu"), Diary().ledger(), 7, Band.EASY, built_in_rules()["cut-parity"])
    assert (wish.request.band, wish.request.needs) == (Band.HARD, "cut-parity")
    assert {meets(puzzle, wish, built_in_rules()) for puzzle in in_stock(wish.request, list)} == {True, False}
