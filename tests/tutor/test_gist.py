"""A hard idea as a cue, a gist and its links."""

from functools import cache

import pytest

from looptutor.puzzles import Board
from looptutor.puzzles.facts import CONTRADICTION, is_mark
from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Band, Position, built_in_rules
from looptutor.rules.core.burden import burden_of
from looptutor.rules.core.deduction import Case, Step, say
from looptutor.rules.core.figure import figure_of
from looptutor.rules.core.outcome import joined_moves
from looptutor.rules.wording.pointing import Pointer
from looptutor.solver import explain
from looptutor.solver.checks.soundness import deductions
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.coach.hints import WHERE
from looptutor.tutor.coach.play_advice import available_steps
from looptutor.tutor.story.cues import cue
from looptutor.tutor.story.ideas import ideas
from looptutor.tutor.story.links import links
from looptutor.tutor.story.moves import line_of, moves_of
from looptutor.tutor.story.panels import panels
from looptutor.tutor.story.step_pages import step_pages
from looptutor.tutor.story.storyboard import Storyboard

each_genre = pytest.mark.parametrize("genre", GENRES)


@cache
def solves(genre):
    return [explain(p) for p, band in library() if p.genre == genre and band in ("hard", "expert") and p.rows <= 8]


@cache
def hard_ideas(genre):
    found = []
    for explanation in solves(genre):
        told = ideas(explanation.board, explanation.steps)
        storyboard = Storyboard(explanation.board, told)
        found += [(storyboard.before(idea.number - 1), idea) for idea in told if idea.band >= Band.HARD]
    return found


def what_ifs(genre):
    found = [(before, idea) for before, idea in hard_ideas(genre) if idea.step.cases]
    assert found
    return found


def at_first_stall(explanation):
    """The marks before its first hard step, and that step with its notes."""
    steps = explanation.steps
    start = next(index for index, step in enumerate(steps) if step.rule.band >= Band.HARD)
    end = next(index for index in range(start, len(steps)) if not steps[index].rule.makes_notes)
    marks = [fact for step in steps[:start] for fact in step.finds if is_mark(explanation.board, fact)]
    return marks, steps[start : end + 1]


@each_genre
def test_every_note_that_is_shown_is_used_and_made_once(genre):
    for explanation in solves(genre):
        steps = explanation.steps
        for index, note in enumerate(steps):
            if note.rule.makes_notes:
                assert any(not set(note.finds).isdisjoint(later.uses) for later in steps[index + 1 :])
        finds = [fact for step in steps for fact in step.finds]
        assert len(finds) == len(set(finds))


@each_genre
def test_the_step_taken_at_a_stall_is_among_the_lighter_ones(genre):
    taken = typical = 0
    for explanation in solves(genre):
        marks, steps = at_first_stall(explanation)
        rivals = [burden_of(*hint.steps) for hint in Coach(explanation.puzzle).available(marks)]
        taken, typical = taken + burden_of(*steps), typical + sum(rivals) / len(rivals)
    assert taken < typical


@each_genre
def test_a_hard_idea_opens_with_its_cue_and_an_easy_one_has_none(genre):
    for before, idea in hard_ideas(genre):
        remarks = [remark for panel in panels(before, idea) for remark in panel.remarks]
        assert [remark.tone for remark in remarks].count("cue") == 1
        assert remarks[0].tone == "cue" or idea.step.cases
    explanation = solves(genre)[0]
    told = ideas(explanation.board, explanation.steps)
    assert told[0].band < Band.HARD
    assert cue(Storyboard(explanation.board, told).before(0), told[0]) is None


@each_genre
def test_a_hint_at_a_stall_starts_with_a_cue_that_draws_no_mark(genre):
    for explanation in solves(genre)[:4]:
        marks, _ = at_first_stall(explanation)
        hint = Coach(explanation.puzzle).hint(marks)
        scene = hint.scene(WHERE, marks)
        assert not hint.text(WHERE).startswith("Look ")
        assert (scene.clues or scene.regions) and not (scene.new or scene.supposed)


@each_genre
def test_the_list_at_a_stall_gives_each_steps_size_and_gain(genre):
    explanation = solves(genre)[0]
    marks, _ = at_first_stall(explanation)
    coach = Coach(explanation.puzzle)
    assert all(" move" in label and ", gives " in label for label, _ in listed(marks, coach))
    assert not any("gives" in label for label, _ in listed([], coach))


def listed(marks, coach):
    return available_steps(dict.fromkeys(marks, 0), coach).choices


@each_genre
def test_the_moves_of_a_what_if_keep_every_mark_and_come_after_what_they_use(genre):
    for before, idea in what_ifs(genre):
        for case in idea.step.cases:
            made = {fact for step in case.steps for fact in step.finds} - {CONTRADICTION}
            drawn = set()
            for move in moves_of(before.board, case):
                drawn.update(move.unsaid)
                assert made.intersection(move.step.uses) <= drawn.union(move.finds)
                drawn.update(move.finds)
            assert drawn >= made


@each_genre
def test_each_numbered_move_has_its_number_in_its_picture(genre):
    for before, idea in what_ifs(genre):
        for panel in panels(before, idea):
            said = sorted(int(label[1:-1]) for _, _, label, _ in panel.remarks if label[1:-1].isdigit())
            assert said == sorted(number for scene in (panel.scene, *panel.others) for _, number in scene.numbers)


@each_genre
def test_on_screen_a_chain_stays_listed_and_its_last_page_names_the_supposition(genre):
    seen = 0
    for before, idea in what_ifs(genre):
        moves = [page for page in step_pages(before, idea) if " · move " in page.heading]
        if len(idea.step.cases) == 1 and 1 < len(moves) <= 6:
            seen += 1
            assert all(f"({number}) " in moves[-1].text for number in range(1, len(moves) + 1))
            assert "Suppose" in moves[-1].text and (moves[-1].scene.failure or moves[-1].scene.trails)
    assert seen


def test_a_diagonal_is_one_link_with_one_arrow():
    diagonals = 0
    for before, idea in hard_ideas("slitherlink"):
        for link in links(before, idea):
            if any(trail.kind == "diagonal" for trail in figure_of(before.board, link.why).trails):
                diagonals += 1
                assert len(figure_of(before.board, link.why).trails) == 1
                assert link.also and len(links(before, idea)) < len(idea.notes)
    assert diagonals


def test_two_lines_that_meet_head_on_are_not_told_as_one():
    board = Board(read_puzzle("----\n----\n----\n----", "slitherlink"))
    rules, dot = built_in_rules(), sorted(board.points)[12]
    behind, one, other, beyond = (dot + half * board.right for half in (-3, -1, 1, 3))
    runs = [
        Step(rules["one-way-on"], (line,), say(""), uses=(start,)) for line, start in ((one, behind), (other, beyond))
    ]
    full = Step(rules["full-point"], (-(dot + board.down),), say(""), uses=(one, other))
    end = Step(rules["one-way-on"], (CONTRADICTION,), say(""), uses=full.finds)
    moves = moves_of(board, Case((behind, beyond), tuple(joined_moves([*runs, full, end]))))
    assert [move.step.finds[0] for move in moves] == [one, other, CONTRADICTION]


def test_a_fence_that_fails_is_counted_whole():
    rule = built_in_rules()["cut-parity"]
    board = rule.example.board
    found = next(iter(deductions(rule, Position(board, rule.example.known))))
    [fact] = found.finds
    last = Step(rule, (CONTRADICTION,), found.why, uses=(*found.uses, -fact), clash=fact)
    [move] = moves_of(board, Case((-fact,), (last,)))
    assert line_of(Pointer(board), move).text.endswith("Yet the loop crosses the fence once. Impossible.")


@each_genre
def test_a_what_if_names_its_cases_and_points_at_nothing_undrawn(genre):
    for before, idea in what_ifs(genre):
        said = " ".join(remark.text for panel in panels(before, idea) for remark in panel.remarks)
        assert not any(vague in said for vague in ("There are two cases", "these cells", "these edges"))
