from collections import Counter

import pytest

from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band, Rule, built_in_rules
from looptutor.tutor.learn.course import Course, Mastery, mastery_of

LEARNT = Counter({"unaided": 2, "drill-right": 1})


def test_what_a_rule_builds_on_exists_and_only_first_steps_build_on_nothing():
    rules = built_in_rules()
    assert all(earlier in rules for rule in rules for earlier in rule.builds_on)
    assert all(rule.builds_on or rule.band == Band.EASY for rule in rules.without("search"))


@pytest.mark.parametrize("genre", GENRES)
def test_a_course_goes_band_by_band_and_prerequisites_come_first(genre):
    course = Course(genre)
    assert {*course.lessons, built_in_rules()["search"]} == set(built_in_rules().for_genre(genre))
    assert [rule.band for rule in course.lessons] == sorted(rule.band for rule in course.lessons)
    for index, rule in enumerate(course.lessons):
        assert set(course.builds_on(rule)) <= set(course.lessons[:index])


def test_a_plug_in_ends_its_band():
    class Mine(Rule):
        """A technique of my own."""

        id, name, band, effort = "mine", "Mine", Band.MEDIUM, 0

    lessons = Course("masyu", built_in_rules().plus(Mine())).lessons
    assert [rule.id for rule in lessons if rule.band == Band.MEDIUM][-1] == "mine"


def test_status_weighs_finds_against_help():
    assert mastery_of(None) is Mastery.NEW
    assert mastery_of(Counter(unaided=1, hinted=1)) is Mastery.STARTED
    assert mastery_of(LEARNT) is Mastery.LEARNT
    assert mastery_of(LEARNT + Counter({"hinted": 2, "drill-wrong": 2})) is Mastery.SHAKY


def test_suggestions_put_weak_spots_first_and_skip_what_is_implied():
    course = Course("slitherlink")
    assert course.suggestion({}).rule is course.lessons[0]
    assert course.suggestion({"line-into-two": Counter(hinted=2)}).rule.id == "line-into-two"
    assert course.suggestion({"dead-end": LEARNT}).rule.id == "zero"
    assert course.suggestion({rule.id: LEARNT for rule in course.lessons}) is None
