"""The words of the rules that go through options or read several corner marks."""

import pytest

from looptutor.puzzles import Board
from looptutor.puzzles.formats import read_puzzle
from looptutor.rules import Example, Position, built_in_rules, figure_of
from looptutor.rules.analysis.sketch import Sketch
from looptutor.rules.core.figure import option_figures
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
    assert said.endswith("Shading r3c3 would block r3c3-r3c4. Shading r3c4 would also block r3c3-r3c4.")


@pytest.mark.parametrize(
    ("rule_id", "notes", "words"),
    [
        ("corner-from-clue", ["both-or-neither r2c3-r2c2-r3c2"], "takes both sides there, or else the other two"),
        ("corner-across-dot", ["both-or-neither r2c1-r2c2-r3c2"], "pairs only with one going"),
        (
            "corner-across-dot",
            ["at-least-one r2c1-r2c2-r3c2", "at-most-one r1c2-r2c2-r2c1"],
            "Every way left through the dot uses",
        ),
    ],
)
def test_a_mark_that_tells_on_the_next_corner_says_how(rule_id, notes, words):
    example = Example("slitherlink", OPEN_TWO, notes=notes)
    assert any(words in said for said in reasons(rule_id, example.board, example.known))


def first_figure(rule_id):
    example = RULES[rule_id].example
    found = next(iter(deductions(RULES[rule_id], Position(example.board, example.known))))
    return example.board, found, figure_of(example.board, found.why)


@pytest.mark.parametrize("is_reversed", [False, True])
def test_the_arrow_of_a_diagonal_ends_at_the_result(is_reversed):
    example = RULES["line-down-twos"].example
    board = example.board
    far_corner = max(board.points) + min(board.points)
    known = [(far_corner - abs(fact)) * (1 if fact > 0 else -1) for fact in example.known]
    [found] = deductions(RULES["line-down-twos"], Position(board, known if is_reversed else example.known))
    [trail] = figure_of(board, found.why).trails
    assert trail.legs[-1][-1] in board.ends(found.finds[0])


def test_even_ends_crosses_the_door_that_it_shuts():
    board, found, figure = first_figure("even-ends")
    [trial], [area] = figure.trials, figure.regions
    line, *crosses = trial.facts
    assert line == -found.finds[0]
    assert crosses
    assert all(sum(end in area.places for end in board.ends(-cross)) == 1 for cross in crosses)


def test_an_l_of_whites_draws_both_cases():
    board, found, _ = first_figure("l-of-whites")
    one, other = (set(figure.trials[0].facts) - set(found.finds) for figure in option_figures(board, found.why))
    assert one
    assert other
    assert one.isdisjoint(other)


def test_a_tried_line_that_fills_a_neighbour_says_so():
    board = Board(read_puzzle("----\n----\n----\n----", "slitherlink"))
    dot, right, down = sorted(board.points)[12], board.right, board.down
    full = dot + 2 * down
    sketch = Sketch(Position(board, [dot - down, -(dot - right), -(dot + right)]), [full - right, full + right])
    assert Words(board).fill(sketch.settle().why).endswith("no way on (the dot below has its two lines)")


def test_a_black_pearl_with_no_arm_says_what_stops_each():
    board = Board(read_puzzle("-----\n-----\n--b--\n-----\n-----", "masyu"))
    [pearl] = board.clues
    [said] = reasons("black-pearl-orientation", board, [-(pearl + board.right), pearl - 2 * board.right + board.down])
    assert "blocks an arm going right" in said
    assert "an arm going left would bend at r3c2" in said
