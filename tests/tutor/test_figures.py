"""Every argument is drawn, and its words point at the picture."""

import json
import re
from functools import cache

import pytest

from looptutor.puzzles import Board
from looptutor.puzzles.facts import CONTRADICTION
from looptutor.puzzles.formats import read_puzzle
from looptutor.rules import Band, Deduction, Region, Rule, Site, Trail, built_in_rules, figure_of, say
from looptutor.rules.wording.pointing import Pointer
from looptutor.rules.wording.words import Words
from looptutor.solver import explain
from looptutor.solver.engine.examples import example_steps
from looptutor.tutor.draw.canvas import Canvas
from looptutor.tutor.draw.glyphs import ASCII, UNICODE
from looptutor.tutor.draw.graphics import Conclusion, Label
from looptutor.tutor.draw.layout import Layout
from looptutor.tutor.draw.palettes import AT_NIGHT
from looptutor.tutor.draw.scene import Role, Scene
from looptutor.tutor.draw.terminal import board_text
from looptutor.tutor.draw.vector import draw
from looptutor.tutor.export.records import StepRecords, explain_record
from looptutor.tutor.story.ideas import Idea
from looptutor.tutor.story.letters import LETTER
from looptutor.tutor.story.panels import panels
from looptutor.tutor.story.script import Script
from looptutor.tutor.story.step_pages import step_pages

RULES = built_in_rules().assuming_unique()
each_rule = pytest.mark.parametrize("rule_id", [rule.id for rule in RULES if rule.kind != "search"])
OPTION = re.compile(r"(?<=\s)(?<!that )(?<!and )\([b-z]\) ")
"""Each option's picture has the letters of its own words."""


@cache
def steps_of(rule_id):
    return example_steps(RULES[rule_id])


def told(rule_id):
    """Each picture of the rule's example with its words: on a screen, then on paper."""
    example = RULES[rule_id].example
    before = Scene(example.board, example.known)
    for step in steps_of(rule_id):
        for page in step_pages(before, Idea(step)):
            yield page.scene, OPTION.split("".join(text for role, text in page.pieces if role != "aside"))[-1]
        for panel in panels(before, Idea(step), in_full=True):
            said = " ".join(f"{remark.label} {remark.text} {remark.conclusion}" for remark in panel.remarks)
            yield from zip((panel.scene, *panel.others), OPTION.split(said), strict=True)


@each_rule
def test_whatever_a_sentence_names_is_marked_in_its_picture(rule_id):
    pictures = list(told(rule_id))
    ever_named = {letter for _, text in pictures for letter in LETTER.findall(text)}
    for scene, text in pictures:
        board, letters = scene.board, set(LETTER.findall(text))
        assert letters <= {letter for _, letter in scene.letters} <= ever_named, text
        assert letters <= set(board_text(scene).plain)
        assert letters <= {shape.text for shape in draw(scene).shapes if isinstance(shape, Label)}
        for row, column in re.findall(r"r(\d+)c(\d+)", text):
            assert board.cell((int(row), int(column))) in scene.clues, text
        assert scene.trails or "dotted" not in text
        assert scene.regions or "marked area" not in text


@each_rule
def test_no_sign_hides_a_conclusion(rule_id):
    example = RULES[rule_id].example
    for step in steps_of(rule_id):
        scene = step_pages(Scene(example.board, example.known), Idea(step))[-1].scene
        board = scene.board
        edges = [fact for fact in step.finds if fact != CONTRADICTION and abs(fact) in board.edge_ends]
        assert sum(isinstance(shape, Conclusion) for shape in draw(scene).shapes) >= len(edges)
        new_signs = UNICODE.cross[-1] + UNICODE.across[-1] + UNICODE.upright[-1]
        for fact in edges:
            row, column = Layout(board).position(abs(fact))
            drawn = "".join(segment.text for segment in Canvas(scene).row(row))
            assert set(drawn[column - (fact > 0) : column + 1]) & set(new_signs), board_text(scene).plain


@pytest.mark.parametrize(
    ("rule_id", "part"),
    [
        *((rule_id, "trails") for rule_id in ("cut-parity", "single-door", "inside-outside", "chain-of-twos")),
        *((rule_id, "regions") for rule_id in ("cut-off-area", "two-doors", "block-capacity", "wall-rule")),
        *((rule_id, "trials") for rule_id in ("trapped-end", "pearl-options", "closing-cell", "no-early-closing")),
    ],
)
def test_an_argument_carries_its_figure_and_json_has_it(rule_id, part):
    board, step = RULES[rule_id].example.board, steps_of(rule_id)[0]
    assert getattr(figure_of(board, step.why), part)
    assert json.loads(json.dumps(StepRecords(board)(step)))["figure"][part]


def test_a_fence_is_drawn_with_its_crossing_and_its_gap_lettered():
    scene, text = next(told("cut-parity"))
    assert text.strip() == (
        "The dotted fence splits the board, so crossings come in pairs. "
        "Leaving A aside, the loop crosses the fence once, "
        "and the rest of the fence is settled. So draw A."
    )
    [fence], [(gap, _)] = scene.trails, scene.letters
    assert list(fence.crossings) == [fact for fact in scene.known if fact > 0]
    assert any(gap in leg for leg in fence.legs)
    assert list(scene.new) == [gap]


def test_each_option_has_a_picture_of_its_own():
    example = RULES["all-placements"].example
    [panel] = panels(Scene(example.board, example.known), Idea(steps_of("all-placements")[0]))
    shaded = [
        [fact for fact in scene.supposed if fact in example.board.shadable] for scene in (panel.scene, *panel.others)
    ]
    assert shaded == [[example.board.cell((1, 4))], [example.board.cell((1, 6))]]


def test_a_place_keeps_its_letter_through_an_argument():
    example, letters = RULES["clue-options"].example, {}
    pages = step_pages(Scene(example.board, example.known), Idea(steps_of("clue-options")[0]))
    for page in pages:
        for place, letter in page.scene.letters:
            assert letters.setdefault(letter, place) == place
    assert len(pages) > 2 and len(letters) > 2


def test_a_corner_has_one_name_whatever_the_step_is_about():
    board = Board(read_puzzle("3--\n-2-\n---", "slitherlink"))
    assert {Words(board, [clue]).place(board.at(2, 2)) for clue in board.clues} == {"the top-left dot of r2c2"}


def test_part_of_a_group_is_not_called_by_the_groups_letter():
    board = Board(read_puzzle("---\n---\n---", "slitherlink"))
    words, sides = Pointer(board), board.around(board.cell((2, 2)))
    assert words.edges(sides) == "the edges marked A"
    assert "r2c" in words.edges(sides[:1]) or "r3c" in words.edges(sides[:1])


class ShownZero(Rule):
    """A 0 has no lines."""

    id, name, band, genres, effort = "shown-zero", "Shown zero", Band.EASY, ("slitherlink",), 1

    def sites(self, board):
        return [Site(clue, ()) for clue in board.clued("0")]

    def part(self, clue):
        return Region([clue])

    def find(self, position, site):
        why = say("{0} has no lines.", self.part(site.at))
        yield Deduction([-side for side in position.board.around(site.at)], why, [site.at])


class BadlyShownZero(ShownZero):
    """Its fence has no places."""

    def part(self, clue):
        return Trail([[clue], []], spelt=say("nowhere"))


def test_a_plug_in_can_give_a_figure_and_a_bad_one_is_reported():
    puzzle, rules = read_puzzle("4-0", "slitherlink"), built_in_rules().without("zero", "corner-clue", "clue-met")
    explanation = explain(puzzle, rules.plus(ShownZero()))
    figures = [step["figure"] for step in explain_record(explanation)["steps"] if step["rule"] == "shown-zero"]
    script = Script(explanation)
    assert figures == [{"regions": [{"places": [[1, 3]], "capacity": None}]}]
    assert any(script.pages(entry)[0].scene.regions for entry in range(len(script.labels)))
    [warning] = explain(puzzle, rules.plus(BadlyShownZero())).warnings
    assert "a part of its figure has no places" in warning


def test_ascii_tells_evidence_from_known_marks():
    for signs in (ASCII.across, ASCII.upright, ASCII.cross, ASCII.shaded, ASCII.clear):
        assert signs[Role.KNOWN - 1] != signs[Role.EVIDENCE - 1]


def test_a_dark_board_has_cells_and_no_box_round_a_pearl():
    row = Canvas(Scene(Board(read_puzzle("w-b\n---"))), palette=AT_NIGHT).row(0)
    pearls = [segment for segment in row if segment.text in "○●"]
    assert [(pearl.text, pearl.style.bgcolor) for pearl in pearls] == [
        (sign, AT_NIGHT.tints.cell.bgcolor) for sign in "●○"
    ]


def test_a_cited_clue_has_both_brackets_or_neither():
    for scene, _ in told("corners-settle-clue"):
        text = board_text(scene).plain
        assert text.count("(") == text.count(")")
