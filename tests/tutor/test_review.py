"""Reviewing a game."""

import json
import shutil
from functools import cache
from pathlib import Path

import pytest
from learning import Tutor, answer, playing, solution

from looptutor.puzzles.facts import is_mark, spell
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Band
from looptutor.solver import explain
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.review.findings import review_of
from looptutor.tutor.store.store import Store


@cache
def eventful(genre):
    """A hard game with two mistakes, a pause and a hint; and its wrong marks, and the step that was paused over."""
    puzzle = next(p for p, band in library() if (p.genre, band, p.rows) == (genre, "hard", 7))
    play, steps = playing(Game(puzzle)), [step for step in explain(puzzle).steps if not step.rule.makes_notes]
    game, crux = play.top.game, next(step for step in steps if step.rule.band == Band.HARD)
    wrong = [-steps[2].finds[0], -steps[-2].finds[0]]
    for step in steps:
        game.seconds += 95 if step is crux else 2
        if -step.finds[0] in wrong:
            play.top.edit([-step.finds[0]])
            game.seconds += 7
            play.use("undo")
        if step is steps[0]:
            play.use("hint")
        for fact in step.finds:
            play.top.edit([fact])
    assert game.solved
    return game, wrong, crux


@pytest.mark.parametrize("genre", GENRES)
def test_a_review_finds_the_mistakes_the_pause_and_the_hint(genre):
    game, wrong, crux = eventful(genre)
    review = review_of(Game.from_record(game.to_record()))
    assert [(episode.marks, episode.stood) for episode in review.of_kind("mistake")] == [((w,), 7) for w in wrong]
    assert all(episode.refutation and episode.easiest for episode in review.of_kind("mistake"))
    [pause], [hint] = review.of_kind("pause"), review.of_kind("hint")
    assert pause.easiest.step.rule.band == crux.rule.band and not hint.before
    assert not review.of_kind("leap")
    assert sum(seconds for _, seconds in review.time_spent) == pytest.approx(game.seconds)
    assert review.time_spent[0][1] >= 95 and 1 <= len(review.to_practise) <= 2


def test_a_line_from_nowhere_is_a_leap_and_a_trial_is_no_mistake():
    puzzle = next(p for p, band in library() if (p.genre, band, p.rows) == ("slitherlink", "expert", 10))
    game, last = Game(puzzle), next(f for step in reversed(explain(puzzle).steps) for f in step.finds if f > 0)
    game.begin_trial()
    game.play([-last])
    game.discard_trial()
    game.play([last])
    assert [(episode.kind, episode.marks) for episode in review_of(game).episodes] == [("leap", (last,))]
    game.begin_trial()
    game.play([-last])
    game.keep_trial()
    assert review_of(game).of_kind("mistake")[0].marks == (-last,)


def test_enter_alone_goes_through_a_review_and_its_misses_are_kept_once():
    game, tutor = eventful("masyu")[0], Tutor()
    for _ in range(2):
        tutor.review(game)
        headings = []
        while tutor.ready().view["screen"] == "review":
            headings.append(tutor.heading)
            assert "practise-1" in tutor.offers
            tutor.give("go-on")
    assert (headings[0], headings[-1]) == ("Review", "To practise")
    assert sum(heading.startswith("Mistake at") for heading in headings) == 2
    events = tutor.store.progress().events
    assert events and len({event._replace(at=None) for event in events}) == len(events)
    assert all(event.is_own for event in events)


def test_a_mistake_can_be_tried_again_and_any_move_replayed():
    game, wrong, _ = eventful("slitherlink")
    (tutor := Tutor()).review(game)
    while not tutor.ready().heading.startswith("Mistake"):
        tutor.give("skip")
    assert tutor.use("retry").mark(wrong[0]).heading == "Wrong"
    assert answer(tutor).heading == "Right"
    assert wrong[0] not in tutor.use("go-on").use("replay").scene.roles
    assert wrong[0] in tutor.use("replay-back").scene.new and "A mistake" in tutor.text


def test_the_command_reviews_the_last_finished_game(run):
    assert run("review")[::2] == (
        2,
        "looptutor: there is no finished game to review. 'looptutor' opens the app, to play one.\n",
    )
    game, wrong, _ = eventful("yajilin")
    Store().save_game(game)
    status, text, _ = run("review", "--ascii")
    assert status == 0 and text.isascii() and text.count("Mistake at") == 2 and "To practise" in text
    record = json.loads(run("review", "--format", "json")[1])
    assert [mistake["marks"] for mistake in record["mistakes"]] == [[spell(game.board, fact)] for fact in wrong]
    assert (record["solved"], record["timed"], len(record["pauses"]), len(record["hints"])) == (True, True, 1, 1)


def test_a_game_of_format_1_is_reviewed_without_times(run, tmp_path):
    [saved] = (Path(__file__).with_name("saved_v1") / "games").iterdir()
    record = json.loads(run("review", shutil.copy(saved, tmp_path), "--format", "json")[1])
    assert (record["timed"], record["moves"], record["pauses"], record["time"]) == (False, 2, [], {})
    assert "without the times of its moves" in run("review", saved)[1]


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2}', '{"version": 9}', '{"version": 2, "game": {}}'])
def test_a_file_that_is_no_game_is_named_and_left_alone(run, tmp_path, content):
    (path := tmp_path / "game.json").write_text(content)
    status, text, message = run("review", path)
    assert (status, text, message.count("\n"), path.read_text()) == (2, "", 1, content) and "game.json" in message


@pytest.mark.parametrize("genre", GENRES)
def test_drawing_the_loop_of_an_easy_puzzle_earns_no_harder_technique(genre):
    play = playing(Game(next(p for p, band in library() if (p.genre, band) == (genre, "easy"))))
    for fact in solution(play.top.game):
        play.top.edit([fact])
    play.ready()
    assert play.credits and {play.rules[rule_id].band for rule_id, _ in play.credits if rule_id} == {Band.EASY}


def test_a_step_earns_credit_once_however_many_of_its_marks_are_made():
    step = next(step for step in explain(SAMPLES[0]).steps if sum(fact > 0 for fact in step.finds) > 2)
    play = playing(Game(SAMPLES[0]))
    for fact in (fact for fact in step.finds if is_mark(play.top.game.board, fact)):
        play.top.edit([fact])
    play.pause()
    assert play.credits.count((step.rule.id, "unaided")) == 1
