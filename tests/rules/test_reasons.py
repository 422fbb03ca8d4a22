"""The words of the rules that go through options or read several corner marks."""

import pytest

from looptutor.puzzles import Board
from looptutor.puzzles.formats import read_puzzle
from looptutor.rules import Example, Position, built_in_rules
from looptutor.rules.wording.words import Words, capitalised
from looptutor.solver.checks.soundness import deductions

RULES = built_in_rules()
OPEN_TWO = """
    .   .   .   .

    .   .   .   .
          2
    .   .   .   .

    .   .   .   .
    """


def reasons(rule_id, board, known=()):
    return [capitalised(Words(board).fill(found.why)) for found in deductions(RULES[rule_id], Position(board, known))]


def test_the_ways_left_to_a_number_say_what_they_agree_on():
    [said] = reasons("clue-options", Board(read_puzzle("1-\n--", "slitherlink")))
    assert said.endswith(
        "That leaves taking its right side or taking its bottom side, and neither uses the top and left sides of r1c1."
    )


def test_each_way_to_fill_an_arrow_says_what_it_gives():
    example = Example(
        "yajilin",
        "\n\n".join([".   .   .   .   .   ."] * 2 + [".   1>  .   .   ?   ?"] + [".   .   .   .   .   ."] * 2),
    )
    [said] = reasons("all-placements", example.board)
    assert said.endswith("Shading r3c3 would block r3c3-r3c4. So would shading r3c4.")


@pytest.mark.parametrize(
    ("rule_id", "notes", "words"),
    [
        ("corner-from-clue", ["both-or-neither r2c3-r2c2-r3c2"], "takes both sides there, or else the other two"),
        ("corner-across-dot", ["both-or-neither r2c1-r2c2-r3c2"], "a line on one of its edges turns onto the other"),
        (
            "corner-across-dot",
            ["at-least-one r2c1-r2c2-r3c2", "at-most-one r1c2-r2c2-r2c1"],
            "Every other way through the dot uses",
        ),
    ],
)
def test_a_mark_that_tells_on_the_next_corner_says_how(rule_id, notes, words):
    example = Example("slitherlink", OPEN_TWO, notes=notes)
    assert any(words in said for said in reasons(rule_id, example.board, example.known))
