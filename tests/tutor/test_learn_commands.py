"""Questions, lessons and walks, with no screen."""

import re

import pytest
from learning import Tutor, answer

from looptutor.rules import built_in_rules
from looptutor.solver import explain
from looptutor.tutor.app.learn.question import QuestionScreen, QuestionText
from looptutor.tutor.app.screen import Command
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.credit import Help
from looptutor.tutor.learn.drills import bundled_for
from looptutor.tutor.learn.lesson_pages import lesson_pages
from looptutor.tutor.learn.samples import SAMPLES

RULE = built_in_rules()["line-into-three"]
DRILLS = bundled_for(RULE.id, "slitherlink")


def asked(answered, drill=DRILLS[0]):
    tutor, text = Tutor(), QuestionText(["Title"], "Heading", "Task")
    tutor.open(QuestionScreen(tutor, drill, text, answered.append, [Command("close", "Back", bool)]))
    return tutor


def walking(puzzles=SAMPLES[:1], rules=None, start=()):
    (tutor := Tutor(rules)).walk(puzzles, start)
    return tutor


def handed_over(walk):
    facts = walk.give("play").top.game.facts
    walk.use("close")
    return facts


def open_moves(drill, judgement):
    edges = [edge for edge in drill.board.edges if not {edge, -edge} & set(drill.facts)]
    return [fact for edge in edges for fact in (edge, -edge) if drill.judge(fact) == judgement]


def test_a_question_keeps_other_correct_marks_and_takes_back_wrong_ones():
    question = asked(answered := []).ready()
    other, wrong = open_moves(DRILLS[0], "other")[0], -open_moves(DRILLS[0], "other")[1]
    question.point_at(abs(DRILLS[0].facts[0])).give("erase")
    assert "Also correct" in question.mark(other).text
    assert "It is not true that" in question.mark(wrong).text
    assert "Suppose" in question.ready().text
    assert set(question.give("hint").scene.known) == {*DRILLS[0].facts, other}
    assert (question.mark(DRILLS[0].hint().marks[0]).heading, answered) == ("Right", [Help(1, slipped=True)])
    assert "hint" not in question.offers


@pytest.mark.parametrize(
    ("rule_id", "genre"),
    [
        ("line-into-three", "slitherlink"),
        ("black-pearl-orientation", "masyu"),
        ("cut-parity", "masyu"),
        ("wall-rule", "yajilin"),
        ("either-way", "slitherlink"),
    ],
)
def test_a_right_answer_is_confirmed_and_not_asked_for_again(rule_id, genre):
    drill = bundled_for(rule_id, genre)[0]
    question = asked([], drill).ready().mark(drill.hint().marks[0])
    *_, ending = (text for role, text in question.view["words"]["pieces"] if role == "new")
    assert question.heading == "Right"
    assert re.search(r" (is|are) (a line|lines|a cross|crosses|shaded|on the loop)\.$", ending)
    assert ending.startswith("Both cases give the same, so ") == (rule_id == "either-way")
    assert not re.search(r"\b(draw|cross out|shade|mark|add)\b", ending.lower())
    assert set(re.findall(r"\b[A-Z]\b", ending)) <= {letter for _, letter in question.scene.letters}


def test_a_move_that_hints_gave_away_is_told_as_a_move():
    question = asked([]).ready()
    while "hint" in question.offers:
        question.give("hint")
    assert question.heading == "The move" and re.search("draw|cross out", question.text.lower())


def test_a_mark_made_before_the_question_is_ready_is_judged_later():
    question = asked(answered := [])
    question.mark(DRILLS[0].hint().marks[0])
    assert not answered
    question.ready()
    assert answered == [Help()]


def test_of_many_wrong_marks_only_the_first_and_last_are_refuted():
    question, jobs = asked([]).ready(), 0
    wrong = open_moves(DRILLS[0], "wrong")[:5]
    question.mark(*wrong)
    while question.jobs:
        question.jobs.run_next()
        jobs += 1
    assert (jobs, question.scene.failure) == (2, [abs(wrong[-1])])


def test_leaving_the_drills_returns_to_the_idea():
    (lesson := Tutor()).teach(RULE, "slitherlink")
    idea = lesson.ready().view
    assert "Drill 1 of" in lesson.use("drills").title
    assert (lesson.use("close").view, lesson.credits) == (idea, [])


def test_a_walk_explains_one_puzzle_at_a_time_and_skips_those_paged_past():
    walk = walking(SAMPLES).give("next-puzzle").give("next-puzzle")
    assert "Working out" in walk.text
    assert walk.ready().title == "Puzzle 3 of 3 · Yajilin 7×7 · The puzzle"
    assert walk.give("previous-puzzle").top.script is None
    assert walk.give("previous-puzzle").top.script


def test_a_walk_turns_the_pages_of_a_what_if_and_hands_over_only_what_is_certain():
    basic = built_in_rules().without(*(r.id for r in built_in_rules() if r.kind == "direct" and r.effort > 1))
    walk = walking(rules=basic).ready()
    assert not handed_over(walk)
    while not walk.top.page.in_what_if:
        walk.give("forward")
    entry, certain = walk.view["selected"], handed_over(walk)
    assert "move 1 of" in walk.give("forward").text
    assert handed_over(walk) == certain
    conclusion = walk.give("skip").view
    assert (conclusion["selected"], walk.heading.endswith("conclusion")) == (entry, True)
    assert handed_over(walk) > certain
    assert walk.give("skip").give("back").view == conclusion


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
    walk = answer(walking().ready().give("guess"), **help_taken)
    assert walk.credits == [(walk.top.script.explanation.steps[0].rule.id, credit)]
    assert (walk.view["screen"], walk.view["selected"], walk.heading.startswith("Right. ")) == ("walk", 1, is_right)


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.genre)
def test_a_right_guess_is_confirmed_and_not_asked_for_again(puzzle):
    walk, endings = walking([puzzle]).ready().give("guess"), []
    while len(endings) < 12:
        if walk.view["screen"] == "question" and not answer(walk).top.page.onward:
            *_, ending = (text for role, text in walk.view["words"]["pieces"] if role == "new")
            assert set(re.findall(r"\b[A-Z]\b", ending)) <= {letter for _, letter in walk.scene.letters}
            endings.append(ending)
        walk.give("forward")
    assert not re.search(r"\b(draw|cross out|shade|mark|add)\b", " ".join(endings).lower())


def test_a_step_that_is_shown_in_place_of_a_guess_earns_nothing():
    walk = walking().ready().use("guess").use("show")
    assert (walk.view["selected"], walk.credits) == (1, [])
    assert "Step 2 of" in walk.use("forward").title and walk.view["screen"] == "question"


def test_a_walk_from_a_position_leaves_out_its_mistakes_and_has_no_band():
    explanation = explain(SAMPLES[0])
    right, wrong = explanation.steps[0].finds[0], -explanation.steps[1].finds[0]
    walk = walking(start=[right, wrong]).ready()
    assert "leaves out 1 wrong mark of yours" in walk.text
    assert handed_over(walk) == {right}
    walk.use("last")
    assert "Hardest step" in walk.text and "Band" not in walk.text


def test_a_lesson_goes_from_the_idea_through_its_drills_to_a_score():
    (lesson := Tutor()).teach(RULE, "slitherlink")
    assert lesson.use("forward").title.endswith(f"Page 2 of {len(lesson_pages(RULE, 'slitherlink'))}")
    lesson.use("skip").use("forward")
    for help_taken in ({}, {"hints": 1}, {"hints": 1, "slip": True}):
        answer(lesson, **help_taken).use("go-on")
    assert lesson.credits == [(RULE.id, credit) for credit in ("drill-right", "hinted", "drill-wrong", "taught")]
    assert "You found 1 of 3" in lesson.text
    assert lesson.use("forward").stack == ["home"]


def test_a_wrong_note_in_a_drill_gets_a_proper_sentence():
    question = asked([]).ready()
    tile = DRILLS[0].board.tiles[7]
    question.top.edit([tile if DRILLS[0].judge(tile) == "wrong" else -tile])
    assert re.search(r"It is not true that r\dc\d is (in|out)side the loop\.", question.text)


def test_a_drill_takes_as_known_what_a_hint_does():
    rule = built_in_rules()["one-way-on"]
    agreed = 0
    for drill in bundled_for(rule.id, "slitherlink"):
        for hint in Coach(drill.puzzle).available(drill.facts):
            if hint.step.rule is rule:
                assert drill.judge(hint.marks[0]) == "intended"
                agreed += bool(hint.taken)
    assert agreed
