import json

import pytest

from looptutor.puzzles import Mark, is_solution
from looptutor.puzzles.facts import Truth, is_mark, to_answer, to_fact, to_mark
from looptutor.puzzles.formats import read_puzzle, to_pzprv3
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import built_in_rules
from looptutor.solver import explain
from looptutor.solver.proof.prover import Prover
from looptutor.tutor.cli import main
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.learn.drills import bundled_for


def coach_for(genre, band="hard"):
    return Coach(next(entry.puzzle for entry in library() if (entry.puzzle.genre, entry.band) == (genre, band)))


def solution(coach):
    return [to_fact(coach.board, mark) for mark in coach.verdict.answers[0].marks()]


@pytest.mark.parametrize("band", ["hard", "expert"])
@pytest.mark.parametrize("genre", GENRES)
def test_hints_alone_solve_a_puzzle_and_never_offer_an_obvious_cross(genre, band):
    coach, facts = coach_for(genre, band), []
    while hint := coach.hint(facts):
        assert not hint.step.rule.obvious
        assert all(is_mark(coach.board, fact) for fact in hint.marks)
        known = {*facts, *hint.taken}
        for step in (*hint.before, hint.step):
            assert known.issuperset(step.uses)
            known.update(step.finds)
        assert len({hint.text(level) for level in (1, 2, 3, 4)}) == 4
        assert not hint.scene(3, facts).new
        facts += hint.marks
    assert is_solution(coach.board.puzzle, to_answer(coach.board, facts))


@pytest.mark.parametrize("genre", GENRES)
def test_a_mistake_comes_before_any_hint_and_is_refuted(genre):
    coach = coach_for(genre)
    right = solution(coach)[:6]
    truth = Truth(coach.board, coach.verdict.answers[0])
    with Prover(coach.board) as prover:
        for wrong in [edge if edge not in truth else -edge for edge in coach.board.edges if edge not in right][::9]:
            assert coach.mistakes([*right, wrong]) == [wrong]
            assert coach.hint([*right, wrong]) is None
            refutation = coach.refute(right, wrong)
            assert -wrong in refutation.marks
            prover.check(refutation.step.rule, refutation.step)


@pytest.mark.parametrize("genre", GENRES)
def test_every_available_step_can_be_asked_about(genre):
    coach = coach_for(genre, "easy")
    hints = coach.available([])
    assert hints[0].step.rule is coach.hint([]).step.rule
    for hint in hints[:5]:
        fact = hint.marks[0]
        assert fact in coach.about([], abs(fact)).marks
        assert fact in coach.why([], fact).marks
        assert coach.why([], -fact) is None
        assert (
            coach.reason_for([], fact).kind == "routine"
            or coach.reason_for([], fact).step.rule.band <= hint.step.rule.band
        )


def test_with_several_solutions_only_an_impossible_mark_is_a_mistake():
    coach = Coach(read_puzzle("3...\n....\n...0", "slitherlink"))
    board = coach.board
    assert coach.mistakes([-board.at(0, 1)]) == [-board.at(0, 1)]
    for edge in board.at(0, 5), -board.at(0, 5):
        assert coach.mistakes([edge]) == []
        assert coach.hint([edge]).step.rule.id == "corner-clue"


def test_explaining_on_from_a_position_starts_there():
    coach = coach_for("masyu")
    start = solution(coach)[:10]
    result = explain(coach.board.puzzle, start=[to_mark(coach.board, fact) for fact in start])
    assert result.solved
    assert set(start).isdisjoint(fact for step in result.steps for fact in step.finds)
    with pytest.raises(ValueError, match="a mistake: 'cross"):
        explain(coach.board.puzzle, start=[to_mark(coach.board, -start[0])])


def test_the_hint_command_reads_marks_from_a_file(tmp_path, capsys):
    coach, path = coach_for("yajilin", "easy"), tmp_path / "game.txt"
    marks = coach.verdict.answers[0].marks()

    def hint(marks, *options):
        path.write_text(to_pzprv3(coach.board.puzzle, marks))
        assert main(["hint", str(path), *options]) == 0
        return capsys.readouterr().out

    record = json.loads(hint(marks[:5], "--format", "json"))
    assert record["mistakes"] == []
    assert not set(record["step"]["finds"]) & set(map(str, marks[:5]))
    wrong = Mark("cross", marks[7].spots)
    record = json.loads(hint([*marks[:5], wrong], "--format", "json"))
    assert (record["mistakes"], record["step"]) == ([str(wrong)], None)
    assert hint([wrong], "--level", "1").strip() == "There is a mistake."
    assert "is solved" in hint(marks)
    assert len(hint([], "--level", "1")) < len(hint([], "--level", "2")) < len(hint([], "--level", "3"))


@pytest.mark.parametrize("rule", [rule for rule in built_in_rules() if rule.kind != "search"], ids=lambda rule: rule.id)
def test_each_technique_has_five_drills_that_work(rule):
    drills = max((bundled_for(rule.id, genre) for genre in rule.genres), key=len)
    assert len({drill.url for drill in drills}) >= 5
    for drill in drills[: 5 if rule.kind == "direct" else 1]:
        move = drill.hint().marks[0]
        assert (drill.judge(move), drill.judge(-move)) == ("intended", "wrong")


def test_a_different_correct_move_is_not_wrong():
    drill = bundled_for("zero", "slitherlink")[0]
    assert {drill.judge(fact) for fact in solution(Coach(drill.puzzle))} == {"other"}
