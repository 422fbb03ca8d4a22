"""Trials, paired colours, and the busywork that a game spares."""

import pytest
from learning import playing, solution

from looptutor.puzzles.facts import Truth, to_fact
from looptutor.puzzles.formats import read_entries
from looptutor.solver import solve
from looptutor.tutor.learn.samples import MINIATURES, SAMPLES
from looptutor.tutor.play.game import Game

each_sample = pytest.mark.parametrize("puzzle", MINIATURES, ids=lambda puzzle: puzzle.genre)


def truth_of(game):
    return Truth(game.board, solve(game.puzzle).answers[0])


@each_sample
def test_following_refutes_only_what_is_false_and_never_names_a_mistake(puzzle):
    tutor, refuted = playing(game := Game(puzzle)).ready(), 0
    truth = truth_of(game)
    for fact in (sign * edge for edge in list(game.board.edges)[::3] for sign in (1, -1)):
        tutor.use("trial").mark(fact).use("fill")
        assert "mistake" not in tutor.text
        if tutor.heading.startswith("A contradiction"):
            assert fact not in truth
            refuted += 1
            assert tutor.use("refute").top.game.facts == {-fact} and not game.trials
            tutor.use("undo")
        elif game.solved:
            tutor = playing(game := Game(puzzle)).ready()
        else:
            assert fact not in truth or all(each in truth for each in game.facts)
            tutor.use("discard-trial")
    assert refuted > 3 and not game.hints


def test_no_question_in_a_trial_tells_whether_it_is_right():
    tutor = playing(game := Game(SAMPLES[1])).use("trial").mark(-solution(game)[0])
    assert tutor.use("check").heading == "All correct"
    assert "mistake" not in tutor.use("hint").text
    assert not {"ask", "why", "list", "remove-mistakes", "hint-to-line", "walk"} & tutor.offers.keys()


def test_a_trial_on_top_of_a_mistake_proves_nothing():
    wrong, right = solution(game := Game(SAMPLES[1]))[:2]
    assert playing(game).mark(-wrong).use("trial").mark(right).use("fill").heading == "There is a mistake"


def test_a_wrong_note_does_not_stop_a_trial():
    game = Game(SAMPLES[1])
    game.play([-next(tile for tile in game.board.tiles if tile in truth_of(game))])
    assert playing(game).use("trial").mark(solution(game)[0]).use("fill").heading == "Followed"


def test_a_nested_trial_looks_different():
    outer, inner = solution(game := Game(SAMPLES[0]))[:2]
    scene = playing(game).use("trial").mark(outer).use("nest-trial").mark(inner).scene
    assert (set(scene.supposed), scene.nested) == ({outer, inner}, [inner])


def test_paired_colours_claim_a_side_but_not_which():
    game = Game(SAMPLES[0])
    truth, tutor = truth_of(game), playing(game).use("pairs")
    inside, outside = (next(tile for tile in game.board.tiles if sign * tile in truth) for sign in (1, -1))
    tutor.point_at(outside).use("note").point_at(inside).use("note")
    assert not game.facts and tutor.use("check").heading == "There is a mistake"
    assert tutor.use("note").use("check").heading == "All correct"
    assert Game.from_record(game.to_record()).pairs == game.pairs == tutor.scene.paired != []
    assert tutor.use("undo").use("undo").scene.paired == [outside]


def test_a_right_yajilin_loop_needs_no_shading():
    marks = solution(game := Game(SAMPLES[2]))
    tutor = playing(game).mark(*(fact for fact in marks if game.board.is_edge(fact)))
    assert tutor.heading == "Solved!" and set(tutor.scene.new) == set(marks)


@each_sample
def test_filling_in_finishes_a_board_that_crosses_have_settled_and_is_no_hint(puzzle):
    lines = solution(game := Game(puzzle))
    game.play(-edge for edge in game.board.edge_ends if edge not in lines)
    assert playing(game).use("fill").heading == "Solved!" and not game.hints


def test_a_pause_stops_the_clock_and_hides_the_clues():
    (tutor := playing(game := Game(SAMPLES[0])).use("pause")).tick(2)
    assert not game.seconds and not tutor.scene.board.clues
    tutor.use("go-on").tick(2)
    assert game.seconds == 2 and tutor.scene.board.clues


def test_a_lessons_marks_cannot_be_erased():
    game = Game(SAMPLES[0], solve(SAMPLES[0]).answers[0].marks()[:1], lesson="zero")
    (line,) = game.start
    assert playing(game).mark(line, -line).give("erase").top.game.facts == {line}


@each_sample
def test_a_shared_position_has_its_marks(puzzle):
    marks = solution(game := Game(puzzle))
    tutor = playing(game).mark(*marks[:3], -marks[4], marks[-1]).use("copy-link")
    entry = next(read_entries(tutor.take_effects()[0]["text"]))
    assert entry.puzzle == puzzle and {to_fact(game.board, mark) for mark in entry.marks} == game.facts
