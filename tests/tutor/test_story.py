"""A solve as ideas, stages and a story."""

import re
from functools import cache
from itertools import pairwise

import pytest
from explained import explained

from looptutor.puzzles.facts import CONTRADICTION, is_mark
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver.proof.prover import Prover
from looptutor.tutor.export.document import DocumentStyle, Illustration, Para
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.hardest_step import hardest_step
from looptutor.tutor.story.ideas import heading, ideas
from looptutor.tutor.story.panels import panels
from looptutor.tutor.story.plot import Plot
from looptutor.tutor.story.pointing import as_drawn
from looptutor.tutor.story.storyboard import Storyboard

pytestmark = pytest.mark.parametrize("genre", GENRES)


@cache
def solves(genre, band="hard"):
    explanations = [explained(p) for p, its in library() if (p.genre, its) == (genre, band) and p.rows <= 8]
    return [(explanation, ideas(explanation.board, explanation.steps)) for explanation in explanations]


def test_ideas_hold_every_step_once_and_after_all_that_it_uses(genre):
    for explanation, told in solves(genre):
        steps, known = [step for idea in told for step in idea.steps], set()
        assert sorted(map(id, steps)) == sorted(map(id, explanation.steps))
        for step in steps:
            assert known.issuperset(step.uses)
            known.update(step.finds)
        assert not any(idea.step.rule.makes_notes for idea in told)


def test_the_order_of_telling_jumps_less_than_the_solvers(genre):
    def travel(board, told):
        return sum(board.distance(a.place(board), b.place(board)) for a, b in pairwise(told))

    ours = solvers = 0
    for explanation, told in solves(genre):
        order = {id(step): index for index, step in enumerate(explanation.steps)}
        ours += travel(explanation.board, told)
        solvers += travel(explanation.board, sorted(told, key=lambda idea: order[id(idea.step)]))
    assert ours < solvers


def test_the_crux_is_the_grades_hardest_step(genre):
    for explanation, told in solves(genre):
        plot = Plot(explanation.board, told)
        assert plot.crux.number == hardest_step(explanation).number
        assert f"The crux is step {plot.crux.number}," in plot.overview()


def test_a_what_if_is_pictured_without_its_conclusion(genre):
    what_ifs = 0
    for explanation, told in solves(genre, "expert"):
        storyboard = Storyboard(explanation.board, told)
        for idea in (idea for idea in told if idea.step.cases):
            what_ifs += 1
            for panel in panels(storyboard.before(idea.number - 1), idea):
                assert set(idea.step.finds).isdisjoint((*panel.scene.known, *panel.scene.new))
    assert what_ifs


def test_every_stage_is_named_for_a_place_and_has_a_picture(genre):
    for explanation, _ in solves(genre):
        for section in worked_example(explanation).sections[1:-1]:
            assert re.search("top|bottom|left|right|centre|middle|board", section.heading, re.IGNORECASE)
            assert any(isinstance(block, Illustration) for block in section.blocks)


def test_a_technique_is_explained_where_it_is_first_named(genre):
    for explanation, told in solves(genre):
        blocks = [block for section in worked_example(explanation).sections[1:-1] for block in section.blocks]
        leads = {block.lead for block in blocks if isinstance(block, Para)}
        assert {heading(idea.name) for idea in told} <= leads


def test_the_short_story_has_its_opening_its_crux_and_no_hidden_note(genre):
    for explanation, told in solves(genre):
        board, labels = explanation.board, []
        for section in worked_example(explanation, DocumentStyle("key")).sections[1:-1]:
            labels += (block.label for block in section.blocks if isinstance(block, Para) and block.lead)
            assert not any("as known" in block.text for block in section.blocks if isinstance(block, Para))
        assert {"1.", f"{Plot(board, told).crux.number}."} <= set(labels)


def test_a_note_is_gone_once_it_is_spent(genre):
    for explanation, told in solves(genre, "expert"):
        board, storyboard = explanation.board, Storyboard(explanation.board, told)
        for index in range(len(told) + 1):
            needed = {fact for idea in told[index:] for step in idea.steps for fact in step.uses}
            assert all(is_mark(board, fact) or fact in needed for fact in storyboard.before(index).known)


def test_a_small_easy_puzzle_has_several_pictures(genre):
    for explanation, _ in solves(genre, "easy")[:4]:
        sections = worked_example(explanation).sections
        assert sum(isinstance(block, Illustration) for section in sections for block in section.blocks) >= 5


def test_a_retold_what_if_proves_the_same_from_what_is_on_the_board(genre):
    plainer = 0
    for explanation, told in solves(genre, "expert"):
        board, storyboard = explanation.board, Storyboard(explanation.board, told)
        with Prover(board) as prover:
            for idea in (idea for idea in told if idea.step.cases):
                before = storyboard.before(idea.number - 1)
                step = as_drawn(before, idea).step
                for case in step.cases:
                    known = {*before.known, *idea.step.uses, *case.assume}
                    for move in (part for whole in case.steps for part in whole.parts or [whole]):
                        assert known.issuperset(move.uses) and known.isdisjoint(move.finds)
                        prover.check(move.rule, move)
                        known.update(move.finds)
                    assert CONTRADICTION in known or known.issuperset(step.finds)
                plainer += weight(step) < weight(idea.step)
    assert plainer


def weight(step):
    return sum(move.rule.effort for case in step.cases for move in case.steps)
