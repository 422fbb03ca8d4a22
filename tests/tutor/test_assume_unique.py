"""Uniqueness arguments are off by default, labelled when used, and kept out of grades and new puzzles."""

import json
from copy import copy

import pytest
from learning import Tutor

from looptutor.puzzles import Board, PuzzleError
from looptutor.puzzles.facts import Truth
from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.puzzle import TURNS
from looptutor.rules import Band, Deduction, Position, Rule, Site, built_in_rules, say
from looptutor.solver import UnsoundError, check_soundness, explain, generate, grade, solve
from looptutor.solver.checks.soundness import deductions
from looptutor.solver.engine.engine import Engine
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.coach.hints import Hint
from looptutor.tutor.store.storage import FolderStorage
from looptutor.tutor.store.store import Settings, Store
from looptutor.tutor.story.script import Script

RULES = built_in_rules().assuming_unique()
LABEL = "(assumes one solution)"
SAVES_HARD_STEPS = "slither/6/6/2227di2233887bl7233d"
SEVERAL = "2--\n---\n--3"
NOT_USED = "uniqueness arguments are not used, as the puzzle has several solutions"


def uniqueness_steps(steps):
    return [step for step in steps if step.rule.assumes_unique]


class TopOfATwo(Rule):
    """A corner 2 with no number beside it has a line on its border sides."""

    id, name, band, genres = "top-of-a-two", "Top of a 2", Band.EASY, ("slitherlink",)
    assumes_unique = True
    sign = 1

    def sites(self, board):
        two = board.cell((1, 1))
        if board.clues.get(two) == "2" and not any(cell in board.clues for cell in board.neighbours(two)):
            yield Site(two, ())

    def find(self, position, site):
        yield Deduction([self.sign * (site.at - position.board.down)], say("It could flip."), [site.at])


class FalseTopOfATwo(TopOfATwo):
    """The opposite of the truth."""

    sign = -1

    def sites(self, board):
        return [Site(two, ()) for two in board.clued("2")]


def test_they_are_used_only_on_request_and_leave_the_grade_alone():
    puzzle = read_puzzle(SAVES_HARD_STEPS)
    plain, assumed = explain(puzzle), explain(puzzle, assume_unique=True)
    assert assumed.solved
    assert uniqueness_steps(assumed.steps)
    assert not uniqueness_steps(plain.steps)
    assert max(step.rule.band for step in assumed.steps) < max(step.rule.band for step in plain.steps)
    assert assumed.grade == plain.grade == grade(puzzle, rules=RULES)


def test_the_steps_are_the_same_whichever_way_up():
    puzzle = read_puzzle(SAVES_HARD_STEPS)
    solves = (explain(puzzle.turned(turn), assume_unique=True) for turn in TURNS[::3])
    assert len({tuple((step.rule.id, step.finds) for step in each.steps) for each in solves}) == 1


def test_no_what_if_follows_one():
    eager = copy(RULES["unseen-swap"])
    board = eager.example.board
    eager.in_what_ifs, eager.band = True, Band.EASY
    engine = Engine(board, RULES.without("unseen-swap").plus(eager))
    since = engine.position.now()
    propagator = engine.lookahead.prober(Band.EXPERT).propagator
    for fact in eager.example.known:
        engine.position.add(fact)
    assert any(deductions(eager, engine.position))
    assert [firing for firing in propagator.offers(since) if firing.rule.assumes_unique] == []


def test_the_generator_never_uses_them():
    assert generate("yajilin", 6, "medium", seed=1, rules=RULES) == generate("yajilin", 6, "medium", seed=1)
    with pytest.raises(PuzzleError, match="assumes that a puzzle has one solution"):
        generate("yajilin", 6, seed=1, needs="unseen-corner", rules=RULES)


def test_with_several_solutions_they_would_be_wrong_and_are_not_used():
    puzzle = read_puzzle(SEVERAL)
    board = Board(puzzle)
    [found] = deductions(RULES["free-corner-two"], Position(board, []))
    coach = Coach(puzzle, RULES)
    assert not coach.mistakes([-found.finds[0]])
    explanation = explain(puzzle, assume_unique=True)
    assert not uniqueness_steps(explanation.steps)
    assert list(explanation.warnings) == coach.warnings == [NOT_USED]


def test_marks_that_leave_one_solution_do_not_make_the_puzzle_unique():
    puzzle = read_puzzle(SEVERAL)
    coach = Coach(puzzle, RULES)
    for answer in solve(puzzle).answers:
        truth = Truth(coach.board, answer)
        corner = coach.board.around(coach.board.cell((1, 1)))
        marks = [edge if edge in truth else -edge for edge in coach.board.edges if edge not in corner[:2]]
        assert coach.verdict_with(marks).status == "unique"
        assert not uniqueness_steps(hint.step for hint in coach.available(marks))
    assert not any(rule.assumes_unique for rule in coach.rules)


def test_a_plug_in_is_gated_and_checked_against_the_solution():
    puzzle = next(
        turned
        for turned in map(read_puzzle("slither/6/6/837ai181acg3bb27122d").turned, TURNS)
        if any(TopOfATwo().sites(Board(turned)))
    )
    rules = built_in_rules().plus(TopOfATwo())
    assert not uniqueness_steps(explain(puzzle, rules).steps)
    assumed = explain(puzzle, rules, assume_unique=True)
    assert "top-of-a-two" in [step.rule.id for step in assumed.steps]
    assert assumed.warnings == ()
    [warning] = explain(puzzle, built_in_rules().plus(FalseTopOfATwo()), assume_unique=True).warnings
    assert "contradicts the solution" in warning
    assert check_soundness(RULES["unseen-corner"], boards=10) > 0
    with pytest.raises(UnsoundError, match="contradicts its only solution"):
        check_soundness(FalseTopOfATwo())


def test_json_gains_one_field_and_reports_the_ordinary_grade(run):
    plain_text = run("explain", SAVES_HARD_STEPS, "--format", "json")[1]
    assert "assumes_unique" not in plain_text
    status, out, err = run("explain", SAVES_HARD_STEPS, "--format", "json", "--assume-unique")
    assert (status, err) == (0, "")
    plain, assumed = json.loads(plain_text), json.loads(out)
    assert {step["rule"] for step in assumed["steps"] if step.get("assumes_unique")} == {"free-corner-two"}
    assert assumed | {"steps": []} == plain | {"steps": []}


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_a_worked_example_labels_them(run, form):
    out = " ".join(run("explain", SAVES_HARD_STEPS, "--format", form, "--assume-unique")[1].split())
    assert 0 < out.count("Free corner 2") == out.count(f"Free corner 2 {LABEL}")


def test_a_walk_and_a_hint_label_them():
    explanation = explain(read_puzzle(SAVES_HARD_STEPS), assume_unique=True)
    script = Script(explanation)
    entry = next(entry for entry, label in enumerate(script.labels) if LABEL in label)
    assert LABEL in script.pages(entry)[0].heading
    hint = Coach(explanation.puzzle, RULES).hint(script.position(entry, concluded=False))
    assert LABEL in hint.text(2)
    assert hint.text(3).count("This assumes one solution.") == 1


@pytest.mark.parametrize("command", ["explain", "hint"])
def test_a_command_says_when_they_cannot_be_used(run, command):
    status, _, err = run(command, SEVERAL, "--assume-unique")
    assert status == 1
    [line] = err.splitlines()
    assert NOT_USED in line


@pytest.mark.parametrize("command", ["grade", "generate", "print"])
def test_some_commands_do_not_take_the_flag(run, command):
    status, _, err = run(command, "masyu", "--assume-unique")
    assert status == 2
    assert "--assume-unique" in err


def test_rules_lists_them_on_request_and_finds_one_by_id(run):
    assert "free-flip" not in run("rules")[1]
    assert "Uniqueness arguments\n  free-corner-two" in run("rules", "--assume-unique")[1]
    assert "free-flip" not in run("rules", "--assume-unique", "--without", "free-flip")[1]
    assert f"Free flip {LABEL}" in run("rules", "free-flip")[1]
    assert json.loads(run("rules", "free-flip", "--format", "json")[1])["assumes_unique"] is True


def test_the_course_copes_with_credit_for_one():
    for rules, suggested in ((None, "black-pearl-orientation"), (RULES, "free-flip")):
        tutor = Tutor(rules).did("free-flip", "taught", *("hinted",) * 3, genre="masyu")
        assert tutor.use("lessons").top.suggested.id == suggested


def test_the_setting_is_switched_shown_and_saved(data_home):
    data_home.mkdir()
    (data_home / "settings.json").write_text('{"version": 1, "dark": true, "ascii_only": false}')
    assert "free-flip" in Tutor(RULES, FolderStorage()).rules
    assert Store().settings() == Settings(dark=True)
    tutor = Tutor(storage=FolderStorage())
    assert "Assume one solution" in tutor.labels and "free-flip" not in tutor.rules
    assert "Stop assuming one solution" in tutor.use("uniqueness").labels
    assert Store().settings() == Settings(dark=True, assume_unique=True)
    assert json.loads((data_home / "settings.json").read_text())["version"] == 3
    assert "free-flip" in Tutor(storage=FolderStorage()).rules


def test_a_hint_is_labelled_if_only_an_earlier_step_assumes_one_solution():
    explanation = explain(read_puzzle(SAVES_HARD_STEPS), assume_unique=True)
    hint = Hint(explanation.board, explanation.steps[-1], tuple(uniqueness_steps(explanation.steps)[:1]))
    assert not hint.step.rule.assumes_unique
    assert "This assumes one solution." in hint.pages([], "")[0].text
