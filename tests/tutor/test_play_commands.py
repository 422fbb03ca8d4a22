"""Playing, with no screen."""

import pytest
from learning import playing, solution

from looptutor.puzzles import Puzzle
from looptutor.puzzles.search.deadline import OutOfTimeError
from looptutor.rules import built_in_rules
from looptutor.rules.core.rule import ROUTINE
from looptutor.rules.plugins.loading import RuleChoice
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.keys import command_for
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game


def before_a_step(wanted, rules=None):
    """A game whose next hint is the first that is wanted, and that hint."""
    game, coach = Game(SAMPLES[0]), Coach(SAMPLES[0], rules)
    while not wanted((hint := coach.hint(game.facts)).step):
        game.play(hint.marks)
    return game, hint


def is_a_technique(step):
    return step.rule.effort != ROUTINE


def test_a_hint_climbs_four_rungs_and_costs_once():
    play = playing(game := Game(SAMPLES[0]))
    assert play.give("hint").heading == "Thinking…"
    assert play.ready().offers["close"] == "Close" and play.use("close").offers["close"] == "Back"
    assert [play.use("hint").heading[:8] for _ in range(4)] == [f"Hint {rung}/4" for rung in (1, 2, 3, 4)]
    assert game.facts
    assert (game.hints, [credit for _, credit in play.credits]) == (1, ["hinted"])
    assert play.title.endswith("1 hint")


def test_a_what_if_unfolds_in_a_hint_and_can_be_skipped():
    basic = built_in_rules().without(*(r.id for r in built_in_rules() if r.kind == "direct" and r.effort > 1))
    game, _ = before_a_step(lambda step: any(case.steps for case in step.cases), basic)
    play = playing(game, basic)
    assert any("move 1 of" in play.use("hint").heading for _ in range(9))
    assert play.scene.supposed and command_for(play.view, "f", "f") == ("conclude",)
    assert play.use("conclude").offers["onward"] == "Make the move" and "conclude" not in play.offers


def test_an_answer_is_dropped_once_the_player_has_moved_on():
    play = playing(Game(SAMPLES[0]))
    play.give("hint")
    assert play.mark(solution(play.top.game)[0]).ready().heading == "Slitherlink"
    assert (play.top.game.hints, play.credits) == (0, [])


def test_a_move_earns_credit_once_and_only_after_a_pause():
    game, hint = before_a_step(is_a_technique)
    play = playing(game)
    play.mark(hint.marks[0]).ready()
    assert not play.credits
    play.use("undo")
    assert play.view["cursor"] == abs(hint.marks[0])
    play.mark(hint.marks[0])
    play.pause()
    assert play.credits == [(hint.step.rule.id, "unaided")]
    assert game.techniques["unaided"] == {hint.step.rule.id: 1}


@pytest.mark.parametrize(("first", "credits"), [("trial", []), ("hint", ["hinted"])])
def test_a_move_in_a_trial_or_after_its_hint_is_not_found_unaided(first, credits):
    game, hint = before_a_step(is_a_technique)
    play = playing(game)
    play.use(first)
    play.mark(hint.marks[0])
    play.pause()
    assert [credit for _, credit in play.credits] == credits


def test_a_question_goes_ahead_of_bookkeeping():
    game, hint = before_a_step(is_a_technique)
    play = playing(game)
    play.mark(*hint.marks).top.credit_moves()
    play.give("hint")
    while play.heading == "Thinking…":
        assert len(play.jobs) == 1, "one job at a time"
        play.jobs.run_next()
    assert not game.techniques["unaided"]
    play.ready()
    assert game.techniques["unaided"]


def test_a_mistake_goes_along_to_a_walk_and_can_be_rewound():
    play = playing(Game(SAMPLES[0]))
    first, second, third = solution(play.top.game)[:3]
    play.mark(first, -second, third).use("walk")
    assert "leaves out 1 wrong mark" in play.text and set(play.scene.known) == {first, third}
    play.use("close")
    assert play.use("hint").heading == "There is a mistake"
    assert play.use("rewind").heading == "Rewound"
    assert play.top.game.facts == {first}


def test_a_listed_step_can_be_chosen_at_no_further_cost():
    play = playing(Game(SAMPLES[0]))
    assert play.use("list").heading == f"{len(play.labels)} steps available"
    assert play.use("choose", 1).heading.startswith("Hint 3/4")
    assert play.top.game.hints == 1


def test_solving_keeps_the_trial_and_stops_the_clock_and_the_hints():
    play = playing(Game(Puzzle.from_clues("masyu", 3, 3, {(1, 1): "b", (3, 3): "b"})))
    play.tick(3600)
    play.use("trial").mark(*solution(play.top.game))
    play.tick(1)
    assert play.use("hint").heading == "Solved!"
    assert play.title == "Masyu 3×3 · 0:05 · solved"


def test_only_a_changed_game_is_saved():
    play = playing(game := Game(SAMPLES[0]))
    stored = play.store.storage.contents
    assert play.use("notes").view["input"] == "notes"
    play.use("close").play(game)
    assert not stored
    play.mark(solution(game)[0]).save()
    [name] = stored
    play.save()
    assert list(stored) == [name]


@pytest.mark.parametrize(
    ("error", "says"), [(OutOfTimeError(), "time limit"), (ValueError("oops"), "ValueError: oops")]
)
def test_a_coach_that_cannot_be_made_says_so(monkeypatch, error, says):
    def fail(*_):
        raise error

    monkeypatch.setattr(Coach, "__init__", fail)
    play = playing(Game(SAMPLES[0]))
    play.use("hint")
    assert says in play.text


def test_a_dropped_plugin_is_named(tmp_path):
    source = tmp_path / "faulty.py"
    source.write_text(
        """
from looptutor.rules import Band, Rule, Site
class Faulty(Rule):
    "A lesson."
    id, name, band, effort = "faulty", "Faulty", Band.EASY, 0
    def sites(self, board):
        return [Site(edge, [edge]) for edge in board.edges]
    def find(self, position, site):
        raise ValueError("oops")
""",
        encoding="utf-8",
    )
    play = playing(Game(SAMPLES[0]), RuleChoice((source,)).load().rules)
    assert play.use("hint").heading.startswith("Hint 1/4")
    [effect] = play.take_effects()
    assert effect["kind"] == "warning" and "faulty" in effect["text"]
