import json

import pytest

from looptutor.puzzles import Board, Mark, Puzzle, PuzzleError
from looptutor.puzzles.facts import kind_of, to_fact
from looptutor.solver.proof.verdict import solve
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.board_aids import automatic_crosses, clue_states, path_through
from looptutor.tutor.play.game import Game
from looptutor.tutor.play.pen import Pen


def facts(board, *marks):
    return [to_fact(board, Mark.parse(mark)) for mark in marks]


def game_in_a_trial():
    game = Game(SAMPLES[0], [Mark.parse("line r1c1-r1c2")])
    first, second, third = game.board.edges[20:23]
    game.play([first])
    game.play([-first, game.board.tiles[0]])
    game.begin_trial()
    game.play([second])
    game.play([third])
    game.undo()
    return game


def test_undo_stops_at_the_trial_and_discarding_returns_there():
    game = game_in_a_trial()
    assert game.tentative() == {game.board.edges[21]}
    assert game.undo()
    assert not game.undo()
    game.redo()
    game.discard_trial()
    assert (game.played, game.trials) == (2, [])
    game.undo()
    assert game.board.edges[20] in game.facts
    assert -game.board.edges[20] not in game.facts


def test_a_record_keeps_everything():
    game = game_in_a_trial()
    game.seconds, game.hints = 12.5, 3
    game.techniques["hinted"]["some-rule"] += 1
    copy = Game.from_record(json.loads(json.dumps(game.to_record())))
    assert (copy.facts, copy.to_record()) == (game.facts, game.to_record())
    assert copy.redo() == game.redo()


@pytest.mark.parametrize(
    "damage",
    [
        {"puzzle": "nonsense"},
        {"id": "../elsewhere"},
        {"played": 99},
        {"trials": [-1]},
        {"journal": [{"at": 1, "doing": "flying", "add": [], "remove": []}]},
        {"seconds": "nan"},
        {"techniques": None},
        {"moves": [{"add": ["line r1c1-r9c9"], "remove": []}]},
        {"moves": [{"add": [], "remove": ["line r5c5-r5c6"]}]},
    ],
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(PuzzleError):
        Game.from_record(game_in_a_trial().to_record() | damage)


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.genre)
def test_the_answer_is_solved_and_finishes_every_clue(puzzle):
    marks = solve(puzzle).answers[0].marks()
    game = Game(puzzle, marks)
    assert game.solved
    assert not Game(puzzle, marks[1:]).solved
    assert clue_states(game.board, game.facts) == (list(game.board.clues), [])
    assert game.facts.isdisjoint(-cross for cross in automatic_crosses(game.board, game.facts))


def test_aids_follow_the_marks():
    board = Board(Puzzle.from_clues("slitherlink", 3, 3, {(1, 1): "1"}))
    top, left, far = facts(board, "line r1c1-r1c2", "line r1c1-r2c1", "line r4c3-r4c4")
    assert automatic_crosses(board, [top]) == {-side for side in board.around(board.cell((1, 1)))} - {-top}
    assert clue_states(board, [top, left]) == ([], [board.cell((1, 1))])
    assert path_through(board, {top, left, far}, top) == {top, left}


def test_a_closed_loop_that_is_not_the_answer_is_explained():
    game = Game(SAMPLES[0])
    *three, last = game.board.around(game.board.cell((1, 1)))
    game.play(three)
    assert game.closed_loop_fault is None
    game.play([last])
    assert "r1c1" in game.closed_loop_fault


def test_a_corner_goes_through_each_note_and_back_to_none():
    game = Game(SAMPLES[0])
    seen = []
    for _ in range(5):
        game.play(*Pen(game.board, game.facts).corner(game.board.cell((2, 2)), -1, 1))
        seen.append(sorted(kind_of(game.board, fact) for fact in game.facts))
    assert seen == [["at-least-one"], ["at-most-one"], ["at-least-one", "at-most-one"], ["both-or-neither"], []]
    assert Game.from_record(game.to_record()).played == 5


def test_joined_moves_share_an_undo_until_they_are_replaced():
    game = Game(SAMPLES[0])
    first, second, third = game.board.edges[:3]
    for edge in (first, second, third):
        game.play([edge], joined=edge == third)
    game.undo()
    assert game.facts == {first}
    game.redo()
    assert game.facts == Game.from_record(game.to_record()).facts == {first, second, third}
    game.undo()
    game.play([-second])
    game.play([-third])
    game.undo()
    assert game.facts == {first, -second}
