"""A hard idea as a cue, a gist and its links."""

import re
from functools import cache

import pytest
from explained import explained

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
from looptutor.solver.checks.soundness import deductions
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.coach.hints import WHERE
from looptutor.tutor.coach.play_advice import available_steps
from looptutor.tutor.story.cues import cue, watched_path
from looptutor.tutor.story.ideas import ideas
from looptutor.tutor.story.letters import LETTER
from looptutor.tutor.story.links import links
from looptutor.tutor.story.moves import line_of, moves_of
from looptutor.tutor.story.panels import panels
from looptutor.tutor.story.pointing import as_drawn
from looptutor.tutor.story.step_pages import step_pages
from looptutor.tutor.story.storyboard import Storyboard

each_genre = pytest.mark.parametrize("genre", GENRES)


@cache
def solves(genre):
    return [explained(p) for p, band in library() if p.genre == genre and band in ("hard", "expert") and p.rows <= 8]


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
    assert all(" move" in row.detail and ", gives " in row.detail for row in listed(marks, coach))
    assert not any(row.detail for row in listed([], coach))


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


VAGUE = re.compile(
    "(dots|cells) both their lines|a (dot|cell) both its lines|a cell with two lines|passage beyond|a fence by"
    r"|shut (a|two) door|between two dots|white pearl at \w+ has \w+ ways|, then [^(.]*\(the (dot|cell)"
)


@cache
def with_panels(genre):
    return [(before, idea, panels(before, idea)) for before, idea in hard_ideas(genre)]


@each_genre
def test_nothing_is_pointed_at_without_a_name(genre):
    for _, _, shown in with_panels(genre):
        assert not VAGUE.search(" ".join(remark.text for panel in shown for remark in panel.remarks))


@each_genre
def test_a_letter_names_one_thing_throughout_a_step(genre):
    for _, _, shown in with_panels(genre):
        meant = {}
        for scene in (panel.scene for panel in shown if not panel.others):
            for letter in dict(scene.letters).values():
                places = {place for place, own in scene.letters if own == letter}
                assert meant.setdefault(letter, places) == places


@each_genre
def test_what_a_cue_says_to_watch_shows_at_the_start_and_at_the_failure(genre):
    for before, idea, shown in with_panels(genre):
        if len(idea.step.cases) == 1:
            opening = next(panel for panel in shown if panel.remarks[0].tone == "cue")
            watched = LETTER.findall(opening.remarks[0].text.partition(", and watch ")[2])
            assert set(watched) <= set(dict(shown[-1].scene.letters).values())
            assert set(watched_path(before, as_drawn(before, idea).step)) <= set(opening.scene.evidence)


@each_genre
def test_a_lone_chain_of_up_to_fifteen_moves_has_at_most_five_in_a_picture(genre):
    for _, idea, shown in with_panels(genre):
        counts = [len(panel.scene.numbers) for panel in shown]
        assert len(idea.step.cases) != 1 or sum(counts) > 15 or max(counts) <= 5


def test_a_pearl_among_its_like_is_first_named_in_full():
    board = Board(read_puzzle("-----\n-w-w-\n-b---\n-----", "masyu"))
    white, black = board.cell((2, 2)), board.cell((3, 2))
    words = Pointer(board, [white, black])
    assert [words.clue(pearl) for pearl in (white, white, black)] == [
        "the white pearl at r2c2",
        "the white pearl",
        "the black pearl",
    ]


def reason_of(rule, rows, clear):
    board = Board(read_puzzle(rows, "yajilin"))
    position = Position(board, [-board.cell(spot) for spot in clear])
    return board, next(iter(deductions(built_in_rules()[rule], position)))


def test_an_arrow_without_room_shows_and_counts_the_room_that_is_left():
    board, found = reason_of("tight-run", ". . . . . .\n3> . . . . .\n. . . . . .", [(2, 3), (2, 6)])
    assert list(found.finds) == [CONTRADICTION]
    assert Pointer(board).fill(found.why).endswith("its open cells hold at most 1 + 1.")
    assert [region.capacity for region in figure_of(board, found.why).regions] == [1, 1]


@pytest.mark.parametrize("is_upright", [False, True])
def test_the_cell_that_would_be_stranded_is_named_with_its_wall(is_upright):
    rows = "2v . .\n" + ". . .\n" * 6 if is_upright else "2> . . . . . .\n" + ". . . . . . .\n" * 2
    clear = [(place, 1) if is_upright else (1, place) for place in (3, 5)]
    board, found = reason_of("one-in-domino", rows, clear)
    sides = "above and below" if is_upright else "left and right of"
    assert f"the cells {sides} A would strand it against the border" in Pointer(board).fill(found.why)


@pytest.mark.parametrize("top, bottom", [("-b---", "-----"), ("---b-", "-----"), ("-----", "-b---")])
def test_the_side_on_which_a_white_pearl_turns_is_named_as_the_reader_sees_it(top, bottom):
    board = Board(read_puzzle(f"{top}\n-----\n--w--\n-----\n{bottom}", "masyu"))
    pearl = board.cell((3, 3))
    [choice] = built_in_rules()["turn-transfer"].choices(Position(board, [pearl - board.down, pearl + board.down]))
    assert {Pointer(board, [pearl]).fill(option.name): option.facts for option in choice.options} == {
        "the loop turns just above the white pearl": (-(pearl - 3 * board.down),),
        "the loop turns just below the white pearl": (-(pearl + 3 * board.down),),
    }
