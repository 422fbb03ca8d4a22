"""Playing, with no screen."""

import pytest
from learning import Player, solution

from looptutor.puzzles import Puzzle
from looptutor.puzzles.search.deadline import OutOfTimeError
from looptutor.rules import built_in_rules
from looptutor.rules.core.rule import ROUTINE
from looptutor.rules.plugins.loading import RuleChoice
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play import controller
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
    play = Player(Game(SAMPLES[0]))
    play.hint()
    assert play.view.page.heading == "Thinking…"
    play.run_jobs()
    assert play.close_advice() and not play.close_advice()
    assert [play.heading_after(play.hint)[:8] for _ in range(4)] == [f"Hint {rung}/4" for rung in (1, 2, 3, 4)]
    assert play.game.facts
    assert (play.game.hints, [credit for _, credit in play.credits]) == (1, ["hinted"])
    assert play.title.endswith("1 hint")


def test_a_what_if_unfolds_in_a_hint_and_can_be_skipped():
    basic = built_in_rules().without(*(r.id for r in built_in_rules() if r.kind == "direct" and r.effort > 1))
    game, _ = before_a_step(lambda step: any(case.steps for case in step.cases), basic)
    play = Player(game, basic)
    assert any("move 1 of" in play.heading_after(play.hint) for _ in range(9))
    assert play.view.scene.supposed and "f" in [offer.key for offer in play.view.keys]
    play.fill_routine()
    assert (play.view.page.onward, play.view.page.in_what_if) == ("Make the move", False)


def test_an_answer_is_dropped_once_the_player_has_moved_on():
    play = Player(Game(SAMPLES[0]))
    play.hint()
    assert play.heading_after(play.edit, solution(play.game)[:1]) == "Slitherlink"
    assert (play.game.hints, play.credits) == (0, [])


def test_a_move_earns_credit_once_and_only_after_a_pause():
    game, hint = before_a_step(is_a_technique)
    play = Player(game)
    play.heading_after(play.edit, hint.marks[:1])
    assert not play.credits
    play.undo()
    assert play.view.cursor == abs(hint.marks[0])
    play.edit(hint.marks[:1])
    play.heading_after(play.credit_moves)
    assert play.credits == [(hint.step.rule.id, "unaided")]
    assert game.techniques["unaided"] == {hint.step.rule.id: 1}


@pytest.mark.parametrize(("first", "credits"), [("toggle_trial", []), ("hint", ["hinted"])])
def test_a_move_in_a_trial_or_after_its_hint_is_not_found_unaided(first, credits):
    game, hint = before_a_step(is_a_technique)
    play = Player(game)
    play.heading_after(getattr(play, first))
    play.edit(hint.marks[:1])
    play.heading_after(play.credit_moves)
    assert [credit for _, credit in play.credits] == credits


def test_a_question_goes_ahead_of_bookkeeping():
    game, hint = before_a_step(is_a_technique)
    play = Player(game)
    play.edit(hint.marks)
    play.credit_moves()
    play.hint()
    while play.view.page.heading == "Thinking…":
        job = play.next_job()
        assert play.next_job() is None, "one job at a time"
        job.done(job.work())
    assert not game.techniques["unaided"]
    play.run_jobs()
    assert game.techniques["unaided"]


def test_a_mistake_goes_along_to_a_walk_and_can_be_rewound():
    play = Player(Game(SAMPLES[0]))
    first, second, third = solution(play.game)[:3]
    for fact in (first, -second, third):
        play.edit([fact])
    play.heading_after(play.walk)
    assert play.view.walk_from == {first, -second, third}
    assert play.heading_after(play.hint) == "There is a mistake"
    assert play.view.walk_from is None
    assert play.heading_after(play.rewind) == "Rewound"
    assert play.game.facts == {first}


def test_a_listed_step_can_be_chosen_at_no_further_cost():
    play = Player(Game(SAMPLES[0]))
    assert play.heading_after(play.list_steps) == f"{len(play.view.choices)} steps available"
    assert play.heading_after(play.choose, 1).startswith("Hint 3/4")
    assert play.game.hints == 1


def test_solving_keeps_the_trial_and_stops_the_clock_and_the_hints():
    play = Player(Game(Puzzle.from_clues("masyu", 3, 3, {(1, 1): "b", (3, 3): "b"})))
    play.tick(3600)
    play.toggle_trial()
    play.edit(solution(play.game))
    play.tick(1)
    assert play.heading_after(play.hint) == "Solved!"
    assert play.title == "Masyu 3×3 · 0:05 · solved"


def test_only_a_changed_game_is_saved():
    play = Player(Game(SAMPLES[0]))
    play.toggle_notes()
    play.close()
    assert play.view.takes_notes and not play.saves
    play.edit(solution(play.game)[:1])
    play.save()
    play.save()
    assert play.saves == [play.game]


@pytest.mark.parametrize(
    ("error", "says"), [(OutOfTimeError(), "time limit"), (ValueError("oops"), "ValueError: oops")]
)
def test_a_coach_that_cannot_be_made_says_so(monkeypatch, error, says):
    def fail(*_):
        raise error

    monkeypatch.setattr(controller.Coach, "__init__", fail)
    play = Player(Game(SAMPLES[0]))
    play.heading_after(play.hint)
    assert says in play.view.page.text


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
    play = Player(Game(SAMPLES[0]), RuleChoice((source,)).load().rules)
    assert play.heading_after(play.hint).startswith("Hint 1/4")
    (warning,) = play.warnings
    assert "faulty" in warning
