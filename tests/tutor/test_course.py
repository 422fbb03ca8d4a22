from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from learning import Diary, Tutor

from looptutor.puzzles.check import is_solution
from looptutor.puzzles.facts import is_mark, to_answer
from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band, Rule, built_in_rules
from looptutor.tutor.app.learn.lesson import lesson_drills
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.credit import FOUND, MISSED, Event
from looptutor.tutor.learn.dates import DAY
from looptutor.tutor.learn.ledger import Ledger, Mastery
from looptutor.tutor.learn.lesson_pages import lesson_pages, worked_examples
from looptutor.tutor.terminal.painting import row_lines

CREDITS = (*FOUND, *MISSED, "taught")
LEARNT = "unaided", "unaided", "drill-right"


def test_what_a_rule_builds_on_exists_and_only_first_steps_build_on_nothing():
    rules = built_in_rules()
    assert all(earlier in rules for rule in rules for earlier in rule.builds_on)
    assert all(rule.builds_on or rule.band == Band.EASY for rule in rules.without("search"))


@pytest.mark.parametrize("genre", GENRES)
def test_a_course_goes_band_by_band_and_prerequisites_come_first(genre):
    course = Course(genre)
    left_out = {rule.id for rule in built_in_rules().for_genre(genre) if rule not in course.lessons}
    # In Yajilin these two only ever show that a supposition fails.
    assert left_out == ({"search", "single-door", "cut-off-area"} if genre == "yajilin" else {"search"})
    assert len(course.chapters) <= 14
    assert [rule.band for rule in course.lessons] == sorted(rule.band for rule in course.lessons)
    for index, rule in enumerate(course.lessons):
        assert set(course.builds_on(rule)) <= set(course.lessons[:index])


def test_a_plug_in_ends_its_band():
    class Mine(Rule):
        """A technique of my own."""

        id, name, band, effort = "mine", "Mine", Band.MEDIUM, 0

    lessons = Course("masyu", built_in_rules().plus(Mine())).lessons
    assert [rule.id for rule in lessons if rule.band == Band.MEDIUM][-1] == "mine"


@pytest.mark.parametrize(
    ("credits", "mastery"),
    [
        ((), Mastery.NEW),
        (("hinted",) * 4, Mastery.NEW),
        (("taught", "unaided", "hinted"), Mastery.STARTED),
        (("taught", "hinted", "hinted"), Mastery.STARTED),
        (("taught", *("hinted",) * 3), Mastery.SHAKY),
        (("hinted",) * 4 + LEARNT, Mastery.LEARNT),
        ((*LEARNT, "hinted", "missed", "drill-wrong"), Mastery.SHAKY),
        (("taught", *("drill-wrong",) * 9, *LEARNT), Mastery.LEARNT),
    ],
)
def test_mastery_weighs_recent_tries_and_forgives_what_was_not_taught(credits, mastery):
    assert Diary().did("zero", *credits).ledger()["zero"].mastery is mastery


def test_suggestions_put_weak_spots_first_and_skip_what_is_implied():
    def suggested(*done):
        return Tutor().did(*done).use("lessons").top.suggested.id

    assert suggested("") == "zero"
    assert suggested("line-into-two", "hinted", "hinted") == "zero"
    assert suggested("line-into-two", "taught", *("hinted",) * 3) == "line-into-two"
    assert suggested("clue-needs-rest", *LEARNT) == "corner-clue"


def test_progress_shows_a_family_and_its_trend():
    tutor = Tutor().did("zero", *LEARNT)
    tutor.now += 15 * DAY
    rows = tutor.did("clue-met", *LEARNT).use("progress").view["rows"]
    line = row_lines(rows, 78)[tutor.labels.index("Counting")]
    assert line.split()[2:] == ["███████░░░", "67%", "▁▁▁▃▃▆", "+33", "this", "week"]
    assert len(rows) < 20


@pytest.mark.parametrize("genre", GENRES)
def test_every_lesson_uses_its_own_genre_and_a_hard_one_is_a_real_lesson(genre):
    for rule in Course(genre).lessons:
        pages = lesson_pages(rule, genre)
        assert {page.scene.board.genre.id for page in pages} == {genre}, rule
        if rule.band >= Band.HARD:
            assert {"How to spot it", "A near miss"} <= {page.heading for page in pages}, rule
            assert 2 <= len(list(worked_examples(rule, genre))) <= 3, rule


@pytest.mark.parametrize("rule_id", ["corners-settle-clue", "corners-settle-dot", "colour-edge", "no-lone-cell"])
def test_the_first_drill_of_a_chain_has_a_single_link(rule_id):
    first = lesson_drills(built_in_rules()[rule_id], "slitherlink", Diary().ledger(), Random(0))[0]
    assert len(first.hint().before) <= 1


def test_the_loop_of_a_near_miss_is_a_true_answer_to_its_board():
    for rule in (rule for rule in Course("masyu").lessons if rule.band == Band.MEDIUM):
        scene = lesson_pages(rule, "masyu")[-1].scene
        lines = [fact for fact in scene.roles if is_mark(scene.board, fact)]
        assert is_solution(scene.board.puzzle, to_answer(scene.board, lines)), rule


@given(st.lists(st.tuples(st.sampled_from([1, DAY / 3, DAY, 9 * DAY]), st.sampled_from(CREDITS), st.booleans())))
def test_a_ledger_that_is_added_to_equals_one_worked_out_afresh(history):
    def standing(ledger):
        zero = ledger["zero"]
        return zero.counts, zero.tries, zero.mastery, zero.due, ledger.seen, ledger.latest("taught", "slitherlink")

    tutor = Tutor()
    kept = tutor.store.progress()
    for number, (wait, credit, is_read) in enumerate(history):
        tutor.now += wait
        tutor.store.record(Event("zero", credit, "slitherlink", f"link {number % 3}"))
        if is_read:
            assert standing(kept) == standing(Tutor(storage=tutor.store.storage, now=tutor.now).store.progress())
    assert tutor.store.progress() is kept and standing(kept) == standing(Ledger(kept.events))
