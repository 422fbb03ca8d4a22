"""Which puzzle or lesson is offered, with no screen."""

from collections import Counter

import pytest

from looptutor.puzzles.errors import PuzzleError
from looptutor.puzzles.formats import to_url
from looptutor.rules import Band
from looptutor.solver.generator.request import Request
from looptutor.tutor.learn.course import Course, most_practised
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.choosing import first_puzzle, fresh_puzzles
from looptutor.tutor.play.opening import candidates_in


def test_a_newcomer_gets_a_fresh_puzzle_while_there_is_one():
    first = first_puzzle("masyu", lambda puzzles: puzzles)
    assert first_puzzle("masyu", lambda puzzles: puzzles[1:]) != first
    assert first_puzzle("masyu", lambda puzzles: []) == first


def test_fresh_puzzles_meet_the_request():
    found = fresh_puzzles(Request("yajilin", 10, 10, Band.MEDIUM), lambda puzzles: puzzles)
    assert {(puzzle.genre, puzzle.rows, puzzle.cols) for puzzle in found} == {("yajilin", 10, 10)}


def test_an_unreadable_line_is_listed_and_explained_if_chosen():
    candidates = candidates_in(f"{to_url(SAMPLES[1])}\nhttps://puzz.link/p?mashu/3/3/z1")
    assert candidates.labels == ["line 1: Masyu 7×7", "line 2: unreadable"]
    assert candidates.chosen(0).puzzle == SAMPLES[1]
    with pytest.raises(PuzzleError):
        candidates.chosen(1)


def test_the_course_stays_with_a_lesson_until_it_is_learnt():
    course = Course("masyu")
    first, second = (rule.id for rule in course.lessons[:2])
    view = course.view({first: Counter(unaided=3), second: Counter(unaided=1)})
    assert view.learnt == 1
    assert [view.row_to_offer(just_taken) for just_taken in (None, 0, 5)] == [1, 1, 5]


def test_the_course_opens_at_the_genre_most_practised():
    courses = [Course("slitherlink"), Course("masyu")]
    assert most_practised(courses, {}).genre == "slitherlink"
    assert most_practised(courses, {"three-whites": Counter(hinted=1)}).genre == "masyu"
