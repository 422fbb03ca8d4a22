"""A rule that forbids a small loop must hold back when that loop is the answer."""

import sys

import pytest

from looptutor.puzzles import Board, is_solution
from looptutor.puzzles.facts import Truth, to_answer
from looptutor.puzzles.formats import read_puzzle
from looptutor.rules import Example, Position, broken, built_in_rules, say
from looptutor.solver import explain
from looptutor.solver.checks.soundness import deductions

PEARL_ON_THE_LOOP = ".===.===b   .   .\n|       |\n.   .   .   .   .\n|       |\n.---.---.   .   ."
# In each picture the lines that are drawn, with the lines marked as found, are a whole solution.
TINY = {
    "no-early-closing": ("slitherlink", ".---.\n| ? !\n.---."),
    "closing-corridor": ("slitherlink", ".===.\n| ? !\n.---."),
    "closing-corner": ("slitherlink", ".===.\n| ? !\n.---."),
    "clue-options": ("slitherlink", ".---.===.\n|     3 !\n.---.===."),
    "adjacent-threes": ("slitherlink", ".===.===.\n! 3   3 !\n.===.===."),
    "flanked-corner/1-1": ("slitherlink", ".===.   .\n!   ! 1\n.===.   .\n  1\n.   .   ."),
    "flanked-corner/1-3": ("slitherlink", ".===.===.\n!     3 !\n.===.===.\n  1\n.   .   ."),
    "square-of-twos": ("slitherlink", ".===.===.\n! 2 x 2 !\n.   .   .\n! 2 x 2 !\n.===.===."),
    "no-u-turn": ("slitherlink", ".===.===.\n!     3 !\n.===.===."),
    "no-lone-cell": ("slitherlink", ".===.\n! ? !\n.===."),
    "pearl-closes-early": ("masyu", PEARL_ON_THE_LOOP),
    "pearl-options": ("masyu", PEARL_ON_THE_LOOP),
    "white-pair": ("masyu", ".   .   .   .\n\n.===w===w===.\n|           |\n.---.---.---."),
    "end-pairing": ("masyu", ".===.---.\n!       |\n.   .   .\n!       !\n.   .   .\n!       |\n.===.---."),
    "third-way": ("yajilin", "o===o   @\n|   !\no---o   ?"),
    "closing-cell": ("yajilin", "o===.\n|   !\no---o"),
    "closing-neighbour": ("yajilin", "o===.   @\n|   !\no---o   ?"),
}


@pytest.mark.parametrize("name", TINY)
def test_the_guard_spares_a_small_loop_that_is_the_answer(name):
    rule, example = built_in_rules()[name.partition("/")[0]], Example(*TINY[name])
    board = example.board
    answer = to_answer(board, example.known + example.found)
    assert is_solution(board.puzzle, answer)
    truth = Truth(board, answer)
    found = [fact for deduction in deductions(rule, Position(board, example.known)) for fact in deduction.finds]
    assert all(fact in truth for fact in found)


def test_adjacent_threes_may_be_circled():
    result = explain(read_puzzle("0110\n1331\n0110", "slitherlink"))
    assert result.finished
    assert not result.warnings
    assert len(result.verdict.answers[0].lines) == 6


def test_three_threes_in_a_row_guard_each_other():
    board = Board(read_puzzle("-----\n-333-\n-----", "slitherlink"))
    found = {fact for d in deductions(built_in_rules()["adjacent-threes"], Position(board)) for fact in d.finds}
    assert {board.at(3, 4), board.at(3, 6)} <= found


@pytest.mark.parametrize("name", TINY)
def test_without_its_guard_the_rule_would_lose_that_answer(name, monkeypatch):
    """So the pictures above do reach the guard."""
    always = broken(say("is wrong"))
    for module in [module for key, module in sys.modules.items() if key.startswith("looptutor.rules.")]:
        for guard in {"left_out", "need_beyond"} & set(vars(module)):
            monkeypatch.setattr(module, guard, lambda *_: always)
    with pytest.raises(AssertionError, match="all"):
        test_the_guard_spares_a_small_loop_that_is_the_answer(name)
