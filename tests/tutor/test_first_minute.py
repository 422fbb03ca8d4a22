"""How a course begins."""

import re

import pytest
from learning import Tutor, sit_through, solution

from looptutor.puzzles.board import Board
from looptutor.puzzles.facts import Truth, to_fact
from looptutor.puzzles.genres import GENRES
from looptutor.solver.proof.verdict import verdict_of
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.drills import LESSON_PUZZLES, bundled_for
from looptutor.tutor.learn.first_loop import FIRST_LOOPS
from looptutor.tutor.learn.samples import puzzle_from

OTHERS_WORDS = {
    "slitherlink": r"pearl|\barrow|shad|Masyu|Yajilin",
    "masyu": r"\barrow|shad|Slitherlink|Yajilin",
    "yajilin": "pearl|Masyu|Slitherlink",
}
each_genre = pytest.mark.parametrize("genre", GENRES)


def begun(genre):
    return Tutor().use("next-step").use("tab", list(GENRES).index(genre)).use("go-on")


@each_genre
def test_the_guide_asks_only_for_true_marks(genre):
    grid, tasks = FIRST_LOOPS[genre]
    verdict = verdict_of(board := Board(puzzle_from(genre, grid)))
    truth = Truth(board, verdict.answers[0])
    assert verdict.status == "unique"
    assert all(to_fact(board, mark) in truth for task in tasks for mark in (*task.marks, *task.then))


@each_genre
def test_the_first_loop_takes_few_keys_and_no_arrow(genre):
    tutor, keys, gestures = begun(genre), 0, set()
    while gesture := tutor.view.get("teaches"):
        gestures.add(gesture)
        keys += 1
        board, cursor, wanted = tutor.scene.board, tutor.view["cursor"], tutor.scene.supposed[0]
        if gesture == "draw":
            tutor.give("draw", *(a - b for a, b in zip(board.locate(wanted), board.locate(cursor), strict=True)), 1)
        else:
            tutor.give("cross" if gesture == "cross" else "mark")
        assert keys <= 14
    assert tutor.heading == "You closed your first loop!" and gestures >= {"draw", "cross"}
    assert tutor.use("go-on").top.rule.genres == (genre,)


def test_a_wrong_mark_in_the_first_loop_is_not_kept():
    tutor = begun("slitherlink").use("mark")
    assert "Not that one" in tutor.text and not tutor.scene.known


@each_genre
def test_three_whole_puzzles_come_by_the_sixth_lesson_and_no_board_twice(genre):
    tutor, seen, boards = begun(genre), "", []
    while "show" in tutor.offers:
        tutor.use("show")
    while seen.count("L") < 6 or seen[-1] == "L":
        tutor.follow_path(genre)
        if tutor.ready().view["screen"] == "lesson":
            seen += "L"
            boards += (drill.puzzle for drill in sit_through(tutor))
        else:
            seen += "P"
            boards.append((game := tutor.top.game).puzzle)
            assert not game.start and tutor.use("fill").heading != "Solved!"
            assert tutor.mark(*(fact for fact in solution(game) if fact not in game.facts)).ready().heading == "Solved!"
    assert seen.count("P") >= 3 and "LLL" not in seen and len(set(boards)) == len(boards)


@each_genre
def test_a_lessons_puzzle_is_none_of_its_drills(genre):
    for rule in Course(genre).lessons:
        drills, puzzles = bundled_for(rule.id, genre), bundled_for(rule.id, genre, LESSON_PUZZLES)
        assert {each.url for each in drills}.isdisjoint(each.url for each in puzzles)


@each_genre
def test_a_course_mentions_no_other_genre(genre):
    texts = (f"{rule.lesson_in(genre)} {rule.look_for}" for rule in Course(genre).lessons)
    assert [text for text in texts if re.search(OTHERS_WORDS[genre], text)] == []


def test_a_wrong_mark_in_a_drill_is_answered_by_the_lessons_own_reason():
    tutor = Tutor()
    tutor.teach(tutor.rules["adjacent-blacks"], "masyu")
    hint = tutor.ready().use("drills").top.question.hint()
    tutor.mark(-hint.marks[0]).ready()
    assert tutor.heading == "Wrong" and "Suppose" not in tutor.text and set(tutor.scene.clues) >= set(hint.step.clues)


def test_the_rules_open_on_the_genre_being_followed():
    (tutor := Tutor()).change_settings(genre="yajilin")
    assert tutor.use("rules").view["tabs"][tutor.view["tab"]] == "Yajilin"
