"""The path and spaced practice, followed by simulated learners."""

from collections import Counter
from random import Random

import pytest
from learning import Diary, Tutor, answer, sit_through

from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band, built_in_rules
from looptutor.solver.engine.engine import Engine
from looptutor.solver.engine.notes import with_used_notes
from looptutor.tutor.learn import finding
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.dates import DAY
from looptutor.tutor.learn.drills import LESSON_PUZZLES, Drill, bundled_for
from looptutor.tutor.learn.finding import fresh_drills
from looptutor.tutor.learn.path import next_step
from looptutor.tutor.learn.practice import due


@pytest.mark.parametrize("genre", GENRES)
def test_a_newcomer_meets_no_technique_before_its_lesson(genre):
    tutor, kinds = Tutor().did("", "first-loop", genre=genre), []
    bookkeeping = tutor.course(genre).met(tutor.store.progress())
    for _ in range(9):
        tutor.follow_path(genre)
        kinds.append(tutor.view["screen"])
        if kinds[-1] == "lesson":
            sit_through(tutor)
        else:
            while not (game := tutor.top.game).solved:
                tutor.use("hint")
            assert set(game.techniques["hinted"]) - bookkeeping <= {
                r for r, credit in tutor.credits if credit == "taught"
            }
    assert kinds[0] == "lesson" and "play" in kinds[:3] and kinds.count("play") >= 3


@pytest.mark.parametrize("genre", GENRES)
def test_each_lessons_puzzle_uses_its_technique_and_no_later_one(genre):
    course, with_a_puzzle = Course(genre), set()
    for rule in course.lessons:
        for puzzle in bundled_for(rule.id, genre, LESSON_PUZZLES):
            engine = Engine(puzzle.board, course.only(course.up_to(rule.id)), puzzle.facts)
            assert rule in {step.rule for step in with_used_notes(list(engine.run()))} and engine.finished, rule
            with_a_puzzle.add(rule)
    assert with_a_puzzle >= {rule for rule in course.path[1:] if rule.band == Band.EASY}
    assert len(with_a_puzzle) > len(course.path) / 2


def test_what_is_missed_comes_back_sooner_over_thirty_days(monkeypatch):
    monkeypatch.setattr(finding, "_puzzles_for", lambda *wanted: ())
    course, tutor = Course("masyu"), Tutor()
    weak, strong = {"turn-transfer", "three-whites"}, {"black-pearl-orientation", "white-pearl-axis", "adjacent-blacks"}
    for rule_id in sorted(weak | strong):
        tutor.did(rule_id, "drill-right", "taught", genre="masyu")
    days, rng = Counter(), Random(1)

    def slips(drill):
        return drill.rule_id in weak and rng.random() < 0.7

    for _ in range(30):
        tutor.now += DAY
        if due(course, tutor.store.progress(), tutor.now):
            drills = sit_through(tutor.use("practise"), slips)
            tutor.use("close")
            days.update({drill.rule_id for drill in drills})
    assert min(days[rule_id] for rule_id in weak) >= 3 * max(days[rule_id] for rule_id in strong) >= 6


def test_due_practice_comes_before_the_next_lesson_but_only_once_a_day():
    course, diary = Course("slitherlink"), Diary().did("clue-needs-rest", "drill-right")
    assert next_step(course, diary.ledger(), diary.now).kind == "lesson"
    diary.now += 5 * DAY
    assert next_step(course, diary.ledger(), diary.now).kind == "practice"
    assert next_step(course, diary.did("", "practised").ledger(), diary.now).kind == "lesson"


def test_practice_names_no_technique_and_brings_back_my_own_position_until_it_is_solved():
    tutor, rule, headings = Tutor(), built_in_rules()["line-into-three"], []
    own = bundled_for(rule.id, "slitherlink")[-1]
    tutor.did(rule.id, "taught").store.record(own.event("hinted", is_own=True))
    tutor.use("practise").use("forward")
    while tutor.view["screen"] == "question":
        assert rule.name not in f"{tutor.title} {tutor.text}" and tutor.scene.clues
        headings.append(tutor.heading)
        assert answer(tutor).heading == f"Right: {rule.name}"
        tutor.use("go-on")
    assert headings.count("From your own game") == 1 and not tutor.store.progress().own_misses("slitherlink")


def test_positions_stay_fresh_once_the_bundled_ones_are_used_up():
    rule, diary = built_in_rules()["turn-transfer"], Diary()
    stock = bundled_for(rule.id, "masyu")
    for drill in stock:
        diary(drill.event("drill-right"))
    drills = fresh_drills(rule, "masyu", 2, diary.ledger(), Random(1))
    assert len(drills) == 2 and all(drill.hints and drill not in stock for drill in drills)


def test_a_turned_drill_is_the_same_question():
    drill = bundled_for("tight-run", "yajilin")[0]
    turned = Drill(drill.rule_id, drill.url, drill.position, turn=5)
    assert turned.puzzle != drill.puzzle and turned.hint().marks == drill.hint().marks
