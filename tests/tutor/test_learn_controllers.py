"""Questions, lessons and walks, with no screen."""

import re

import pytest
from learning import Diary, answer, ready

from looptutor.puzzles.facts import to_fact
from looptutor.rules import built_in_rules
from looptutor.solver import explain
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.credit import Help
from looptutor.tutor.learn.drills import bundled_for
from looptutor.tutor.learn.lesson import LessonController
from looptutor.tutor.learn.lesson_pages import lesson_pages
from looptutor.tutor.learn.question import QuestionController, QuestionText
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.learn.walk import WalkController

RULE = built_in_rules()["line-into-three"]
DRILLS = bundled_for(RULE.id, "slitherlink")


def asked(answered):
    return QuestionController(DRILLS[0], QuestionText("Title", "Heading", "Task"), None, answered.append)


def open_moves(drill, judgement):
    edges = [edge for edge in drill.board.edges if not {edge, -edge} & set(drill.facts)]
    return [fact for edge in edges for fact in (edge, -edge) if drill.judge(fact) == judgement]


def test_a_question_keeps_other_correct_marks_and_takes_back_wrong_ones():
    question = ready(asked(answered := []))
    other, wrong = open_moves(DRILLS[0], "other")[0], -DRILLS[0].hint().marks[0]
    question.edit([other], remove=DRILLS[0].facts[:1])
    assert "Also correct" in question.view.page.text
    question.edit([wrong])
    assert "It is not true that" in question.view.page.text
    assert "Suppose" in ready(question).view.page.text
    assert question.view.page.scene.own == {*DRILLS[0].facts, other}
    question.edit([-wrong])
    question.hint()
    assert (question.view.page.heading, question.view.is_answered, answered) == ("Right", True, [Help(slipped=True)])


def test_a_mark_made_before_the_question_is_ready_is_judged_later():
    question = asked(answered := [])
    question.edit(DRILLS[0].hint().marks[:1])
    assert not answered
    question.run_jobs()
    assert answered == [Help()]


def test_of_many_wrong_marks_only_the_first_and_last_are_refuted():
    question, jobs = ready(asked([])), 0
    wrong = open_moves(DRILLS[0], "wrong")[:5]
    for fact in wrong:
        question.edit([fact])
    while job := question.next_job():
        job.done(job.work())
        jobs += 1
    assert (jobs, question.view.page.scene.failure) == (2, [abs(wrong[-1])])


def test_leaving_the_drills_returns_to_the_idea():
    lesson = ready(LessonController(RULE, "slitherlink", None, credits := Diary()))
    idea = lesson.view
    lesson.start_drills()
    assert "Drill 1 of" in lesson.view.drill.view.title
    lesson.leave_drills()
    assert (lesson.view, credits) == (idea, [])


def test_a_walk_explains_one_puzzle_at_a_time_and_skips_those_paged_past():
    walk = WalkController(SAMPLES, None, Diary())
    walk.change_puzzle(1)
    walk.change_puzzle(1)
    assert "Working out" in walk.view.page.text
    assert ready(walk).view.title == "Puzzle 3 of 3 · Yajilin 7×7 · The puzzle"
    walk.change_puzzle(-1)
    assert walk.script is None
    walk.change_puzzle(-1)
    assert walk.script


def test_a_walk_turns_the_pages_of_a_what_if_and_hands_over_only_what_is_certain():
    basic = built_in_rules().without(*(r.id for r in built_in_rules() if r.kind == "direct" and r.effort > 1))
    walk = ready(WalkController(SAMPLES[:1], basic, Diary()))
    assert walk.hand_over().is_the_start
    while not walk.view.page.in_what_if:
        walk.forward()
    entry, certain = walk.view.entry, walk.hand_over().marks
    walk.forward()
    assert "move 1 of" in walk.view.page.text
    assert walk.hand_over().marks == certain
    walk.skip()
    conclusion = walk.view
    assert (conclusion.entry, conclusion.page.heading.endswith("conclusion")) == (entry, True)
    assert set(walk.hand_over().marks) > set(certain)
    walk.skip()
    walk.back()
    assert walk.view == conclusion


@pytest.mark.parametrize(
    ("help_taken", "credit", "is_right"),
    [
        ({}, "unaided", True),
        ({"slip": True}, "hinted", True),
        ({"hints": 1}, "hinted", True),
        ({"hints": 4}, "hinted", False),
    ],
)
def test_a_guess_earns_credit_and_shows_the_step(help_taken, credit, is_right):
    walk = ready(WalkController(SAMPLES[:1], None, credits := Diary()))
    walk.toggle_guessing()
    answer(walk.view.guess, **help_taken)
    assert credits.credits == [(walk.script.explanation.steps[0].rule.id, credit)]
    assert (walk.view.entry, walk.view.guess, walk.view.page.heading.startswith("Right. ")) == (1, None, is_right)


def test_a_step_that_is_shown_in_place_of_a_guess_earns_nothing():
    walk = ready(WalkController(SAMPLES[:1], None, credits := Diary()))
    walk.toggle_guessing()
    walk.show_next()
    assert (walk.view.entry, credits) == (1, [])
    walk.forward()
    assert "Step 2 of" in walk.view.guess.view.title


def test_a_walk_from_a_position_leaves_out_its_mistakes_and_has_no_band():
    explanation = explain(SAMPLES[0])
    right, wrong = explanation.steps[0].finds[0], -explanation.steps[1].finds[0]
    walk = ready(WalkController(SAMPLES[:1], None, Diary(), [right, wrong]))
    assert "leaves out 1 wrong mark of yours" in walk.view.page.text
    assert [to_fact(explanation.board, mark) for mark in walk.hand_over().marks] == [right]
    walk.finish()
    assert "Hardest step" in walk.view.page.text and "Band" not in walk.view.page.text


def test_a_lesson_goes_from_the_idea_through_its_drills_to_a_score():
    lesson = LessonController(RULE, "slitherlink", None, diary := Diary())
    lesson.forward()
    assert ready(lesson).view.title.endswith(f"Page 2 of {len(lesson_pages(RULE, 'slitherlink'))}")
    lesson.conclude()
    lesson.forward()
    for help_taken in ({}, {"hints": 1}, {"hints": 1, "slip": True}):
        answer(lesson.view.drill, **help_taken)
        lesson.next_drill()
    assert diary.credits == [(RULE.id, credit) for credit in ("drill-right", "hinted", "drill-wrong", "taught")]
    assert "You found 1 of 3" in lesson.view.page.text
    lesson.forward()
    assert lesson.view.is_over


def test_a_wrong_note_in_a_drill_gets_a_proper_sentence():
    question = ready(asked([]))
    tile = DRILLS[0].board.tiles[7]
    question.edit([tile if DRILLS[0].judge(tile) == "wrong" else -tile])
    assert re.search(r"It is not true that r\dc\d is (in|out)side the loop\.", question.view.page.text)


def test_a_drill_takes_as_known_what_a_hint_does():
    rule = built_in_rules()["one-way-on"]
    agreed = 0
    for drill in bundled_for(rule.id, "slitherlink"):
        for hint in Coach(drill.puzzle).available(drill.facts):
            if hint.step.rule is rule:
                assert drill.judge(hint.marks[0]) == "intended"
                agreed += bool(hint.taken)
    assert agreed
