"""The help that an expert wants: less of it, and sooner."""

import json

import pytest
from explained import explained
from learning import playing, solution

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import is_mark, notes_at, to_mark
from looptutor.puzzles.formats import read_puzzle, to_pzprv3
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Band
from looptutor.solver.engine.to_line import draws
from looptutor.solver.proof.prover import Prover
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.samples import SAMPLES
from looptutor.tutor.play.game import Game
from looptutor.tutor.play.pen import Pen


def puzzle_of(genre, band):
    return next(puzzle for puzzle, its in library() if (puzzle.genre, its) == (genre, band))


@pytest.mark.parametrize("band", ["hard", "expert"])
@pytest.mark.parametrize("genre", GENRES)
def test_a_player_who_draws_only_lines_always_gets_a_line(genre, band):
    game = Game(puzzle_of(genre, band))
    coach = Coach(game.puzzle)
    with Prover(coach.board) as prover:
        while not game.solved:
            hints = coach.to_line(game.facts)
            assert [draws(coach.board, hint.step) for hint in hints] == [False] * (len(hints) - 1) + [True]
            known = {*game.facts, *(fact for hint in hints for fact in hint.taken)}
            for step in (step for hint in hints for step in hint.steps):
                assert known.issuperset(step.uses)
                prover.check(step.rule, step)
                known.update(step.finds)
            if draws(coach.board, (plain := coach.hint(game.facts)).step) and not plain.before:
                assert len(hints) == 1
            game.play(fact for fact in hints[-1].marks if fact > 0)


def games_steps_from_a_line():
    for puzzle in (puzzle for puzzle, band in library() if (puzzle.genre, band) == ("slitherlink", "hard")):
        game, coach = Game(puzzle), Coach(puzzle)
        while not game.solved:
            if len(hints := coach.to_line(game.facts)) > 1:
                yield game
            game.play(fact for fact in hints[-1].marks if fact > 0)


def test_the_command_and_the_key_lead_to_a_line(run, tmp_path):
    play = playing(game := next(games_steps_from_a_line()))
    coach = Coach(game.puzzle)
    path = tmp_path / "position.txt"
    path.write_text(to_pzprv3(play.top.game.puzzle, [to_mark(coach.board, fact) for fact in play.top.game.facts]))
    steps = json.loads(run("hint", path, "--to-line", "--format", "json")[1])["steps"]
    assert len(steps) > 1 and any(mark.startswith("line") for mark in steps[-1]["finds"])
    assert "steps away" in run("hint", path, "--to-line")[1]
    before = play.top.game.facts
    assert play.use("hint-to-line").heading == "The next line"
    while play.top.game.facts == before:
        play.use("hint-to-line")
    assert any(fact > 0 and is_mark(coach.board, fact) for fact in play.top.game.facts - before)
    play.use("undo")
    assert play.top.game.facts == before


def test_rung_3_asks_and_rung_4_answers(run):
    url = "https://puzz.link/p?mashu/5/5/if06943ai"
    third, fourth = (run("hint", url, "--level", level)[1] for level in (3, 4))
    assert "What follows for" in third and "━" not in third and "━" in fourth and "The move: Draw" in fourth
    play = playing(Game(read_puzzle(url)))
    for _ in range(3):
        play.use("hint")
    assert play.text.endswith("?") and not play.scene.new and "lesson" in play.offers


def test_filling_in_is_one_undo_and_earns_nothing():
    play = playing(Game(puzzle_of("masyu", "hard")))
    play.top.edit(Coach(play.top.game.puzzle).hint([]).marks[:1])
    before = play.top.game.facts
    play.use("fill")
    assert play.use("fill").heading == "Nothing to fill in"
    routine = play.top.game.facts
    play.use("fill-to")
    play.choose("Up to medium")
    assert Coach(play.top.game.puzzle).hint(play.top.game.facts).step.rule.band == Band.HARD
    play.use("undo")
    assert before <= play.top.game.facts == routine and not play.credits and play.top.game.hints == 1


def test_check_only_says_how_many_and_only_wrong_marks_are_removed():
    play = playing(Game(SAMPLES[0]))
    lines = solution(play.top.game)
    play.top.edit(lines[:1])
    assert play.use("check").heading == "All correct"
    for fact in (-lines[1], lines[2], -lines[3]):
        play.top.edit([fact])
    play.use("check")
    assert "2 marks" in play.text and not play.scene.new and play.top.game.hints == 0
    assert play.use("fill").heading == "There is a mistake"
    play.use("remove-mistakes")
    assert play.top.game.facts == {lines[0], lines[2]}
    play.use("restart")
    assert not play.top.game.facts
    play.use("undo")
    assert play.top.game.facts == {lines[0], lines[2]}


def test_trials_nest_and_a_drag_stays_one_undo_after_reopening():
    game = Game(SAMPLES[0])
    a, b, c, d = game.board.edges[:4]
    game.play([a])
    game.play([b], joined=True)
    for edge in (c, d):
        game.begin_trial()
        game.play([edge])
    game = Game.from_record(json.loads(json.dumps(game.to_record())))
    game.discard_trial()
    assert (game.facts, game.tentative()) == ({a, b, c}, {c})
    game.discard_trial()
    game.undo()
    assert not game.facts


def test_a_colour_spreads_over_a_region_and_along_a_drag():
    board = Game(Puzzle.from_clues("slitherlink", 3, 3, {(1, 1): "0"})).board
    corner, right, below, far = (board.cell(spot) for spot in ((1, 1), (1, 2), (2, 1), (3, 3)))
    assert set(Pen(board, ()).colour_region(corner).add) == {corner, right, below}
    assert Pen(board, {-corner, far}).paint([far], corner) == ((-far,), (far,))


@pytest.mark.parametrize("genre", GENRES)
def test_why_explains_a_note(genre):
    hard = (explained(puzzle) for puzzle, band in library() if (puzzle.genre, band) == (genre, "hard"))
    steps = next(each for each in hard if any(step.rule.makes_notes for step in each.steps))
    play = playing(Game(steps.puzzle))
    for step in steps.steps:
        play.top.edit(step.finds[:1] if step.rule.makes_notes else step.finds)
        if step.rule.makes_notes:
            break
    board, note = play.top.game.board, step.finds[0]
    place = next(p for p in (*board.tiles, *board.edges) if note in (p, -p, *notes_at(board, p)))
    if play.point_at(place).use("why").heading == "Why?":  # a mark stands there too
        play.use("choose", 1)
    assert play.heading.startswith("Why? ")


def test_a_correct_note_leaves_the_built_in_techniques_on():
    coach = Coach(read_puzzle("slither/3/2/g2"))
    tile = coach.board.cell((1, 2))
    assert coach.hint([tile]) and not coach.warnings
