"""The answers to a player's questions, as pages to turn one at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.check import is_solution
from ...puzzles.facts import Fact, is_mark, notes_at, place_of, to_answer
from ...rules.core.rule import Band, Rule
from ...rules.wording.words import Words, capitalised
from ...solver.engine.choosing import FULL_PAYOFF
from ..draw.scene import Scene, clash_scene, difference_scenes
from ..story.ideas import labelled_name
from ..story.openness import how_open, openness
from ..story.pages import Page, Piece
from ..story.plurals import counted, plural
from ..story.summaries import step_cell
from .clashes import clash_sentence
from .coach import Coach
from .hints import MOVE, REASONING, TECHNIQUE, WHERE, Hint

History = Mapping[Fact, int]
"""The facts on the board, oldest first, each with the number of its move."""
Query = Callable[[Coach], "CoachReply"]


class Rewind(NamedTuple):
    move: int
    """The number of the first wrong move, or 0 if a wrong mark came with the puzzle."""
    wrong: Sequence[Fact]


class Choice(NamedTuple):
    label: str
    query: Query
    cell: str = ""
    detail: str = ""


@dataclass(frozen=True)
class CoachReply:
    pages: Sequence[Page]
    hints: Sequence[Hint] = ()
    """The moves to make after the last page."""
    rewind: Rewind | None = None
    choices: Sequence[Choice] = ()
    """Further questions, offered on the last page."""
    is_help: bool = True
    """Whether it counts as a hint."""
    fills: Sequence[Fact] = ()
    """Marks to make at once."""
    teaches: Rule | None = None
    """The technique whose lesson it can open."""
    named_from: int = 0
    """The first page that names it."""
    refutes: bool = False
    """Whether it shows that a trial fails."""


def remark(heading: str, text: str, scene: Scene | None = None) -> CoachReply:
    return CoachReply([Page(heading, [("plain", text)], scene)], is_help=False)


def next_hint(history: History, coach: Coach) -> CoachReply:
    if problem := trouble(history, coach):
        return problem
    hint = coach.hint(history)
    return _ladder(history, hint, WHERE) if hint else _stuck(history, coach)


def move_made(known: Sequence[Fact], hints: Sequence[Hint]) -> CoachReply:
    last, earlier = hints[-1], [fact for hint in hints[:-1] for fact in hint.finds]
    scene = replace(last.scene(MOVE, known), following=earlier)
    page = Page("Hint 4/4: the move", [("new", last.text(MOVE))], scene, "Another hint")
    return CoachReply([page], is_help=False, teaches=last.step.rule)


def way_to_a_line(history: History, coach: Coach) -> CoachReply:
    """Every step on the way is told in full. The last asks its question."""
    if problem := trouble(history, coach):
        return problem
    if not (hints := coach.to_line(history)):
        return _stuck(history, coach)
    known, goal = list(history), hints[-1].goal
    said = f"The next {goal} is {counted(len(hints), 'step')} away. {hints[0].text(WHERE)}"
    pages = [Page(f"The next {goal}", [("plain", said)], hints[0].scene(WHERE, known), "The reasoning")]
    for number, hint in enumerate(hints, 1):
        *earlier, last = hint.pages(known, f"Step {number} of {len(hints)}: {hint.step.rule.name}", hint is hints[-1])
        pages += (
            *earlier,
            last._replace(onward=f"Make the {plural(len(hints), 'move')}" if hint is hints[-1] else "Next step"),
        )
        known = [*known, *hint.finds]
    hardest = max((hint.step.rule for hint in hints), key=lambda rule: (rule.band, rule.effort))
    return CoachReply(pages, hints, teaches=hardest, named_from=1)


def check_only(history: History, pairs: Sequence[Fact], coach: Coach) -> CoachReply:
    """Whether there is a mistake, and nothing about where."""
    if coach.verdict.status == "unknown":
        return remark("Not checked", "The solver reached its limit on this puzzle, so it cannot check your marks.")
    if not (coach.mistakes(history) or coach.allows_pairs(pairs)):
        said = "Your marks are right, but your two paired colours do not match the two sides of the loop."
        return replace(remark("There is a mistake", said), is_help=True)
    return trouble(history, coach) or remark("All correct", "Nothing on the board is wrong so far.")


def filled_in(history: History, up_to: Band | None, lesson: str, coach: Coach) -> CoachReply:
    """Routine leaves a `lesson`'s own technique to the player."""
    if problem := trouble(history, coach):
        return problem
    marks, level = coach.fill(history, up_to, lesson), f"up to {up_to}" if up_to else "that are routine"
    marks += _all_that_is_left(coach.board, {*history, *marks})
    if not marks:
        return remark("Nothing to fill in", f"There are no moves {level} here.")
    said = f"The moves {level} give {counted(len(marks), 'mark')}. One undo takes them all back."
    scene = Scene(coach.board, list(history), following=marks, steady=True)
    return replace(remark("Filled in", said, scene), fills=marks, is_help=up_to is not None)


def _all_that_is_left(board: Board, facts: Set[Fact]) -> list[Fact]:
    """The open edges, if the crosses have left nothing but the finished loop."""
    lines = [edge for edge in board.edge_ends if -edge not in facts]
    visited = {point for line in lines for point in board.ends(line)}
    is_settled = is_solution(board.puzzle, to_answer(board, [*lines, *set(board.shadable).difference(visited)]))
    return [line for line in lines if line not in facts] if is_settled else []


def how_far_to_fill(fill: Callable[[Band, Coach], CoachReply]) -> CoachReply:
    choices = [Choice(f"Up to {band}", partial(fill, band)) for band in Band if band < Band.EXTREME]
    return replace(remark("Fill in", "Make every move that follows, as one undo."), choices=choices)


def available_steps(history: History, coach: Coach) -> CoachReply:
    if problem := trouble(history, coach):
        return problem
    if not (hints := coach.available(history)):
        return _stuck(history, coach)
    choices = [
        Choice(
            labelled_name(hint.step.rule),
            partial(_chosen, history, hint),
            step_cell(hint.board, hint.step),
            _size_and_gain(hint),
        )
        for hint in hints
    ]
    heading = f"{counted(len(hints), 'step')} available"
    return CoachReply([Page(heading, [("aside", "Choose one for its reasoning.")])], choices=choices)


def _size_and_gain(hint: Hint) -> str:
    if hint.gain is None:
        return ""
    gain = f"{FULL_PAYOFF}+ marks" if hint.gain >= FULL_PAYOFF else counted(hint.gain, "mark")
    return f"{counted(hint.size, 'move')}, gives {gain}"


def about_place(history: History, place: Place, coach: Coach) -> CoachReply:
    board = coach.board
    if not (board.is_edge(place) or board.can_mark(place)):
        where = "an edge or an empty cell" if board.shadable else "an edge"
        return remark("Ask", f"Put the cursor on {where}, then ask again.")
    if place in history or -place in history:
        return why_marked(history, place, coach)
    if problem := trouble(history, coach):
        return problem
    if hint := coach.about(history, place):
        return _ladder(history, hint, TECHNIQUE)
    return remark("Not yet", "No short argument settles this place yet. Try elsewhere, or ask for a hint.")


def why_marked(history: History, place: Place, coach: Coach) -> CoachReply:
    board = coach.board
    here = [fact for fact in (place, -place, *notes_at(board, place)) if fact in history]
    if not here:
        return remark("Why?", "Put the cursor on a mark or a note that you have made, then ask again.")
    if problem := trouble(history, coach):
        return problem
    if len(here) == 1:
        return _why(history, here[0], coach)
    choices = [Choice(capitalised(Words(board).statements([fact])), partial(_why, history, fact)) for fact in here]
    return replace(remark("Why?", "Which of these?"), choices=choices)


def _marks_before(board: Board, history: History, fact: Fact) -> History:
    """Always fewer than `history`, or for an obvious mark left unmade the same. Notes are derived afresh."""
    number = history.get(fact, 0)
    marks = {other: n for other, n in history.items() if other != fact and is_mark(board, other)}
    return {other: n for other, n in marks.items() if n < number or not number}


def _why(history: History, fact: Fact, coach: Coach) -> CoachReply:
    board, words = coach.board, Words(coach.board)
    before = _marks_before(board, history, fact)
    hint = coach.why(before, fact)
    if hint is None:
        said = f"No short argument shows that {words.statements([fact])} from the marks made before it."
        return remark("Why?", said, Scene(board, list(before), new=[fact]))
    uses = dict.fromkeys(use for step in (*hint.before, hint.step) for use in step.uses if is_mark(board, use))
    choices = [Choice(capitalised(words.statements([use])), partial(_why, before, use)) for use in uses]
    *earlier, last = hint.pages(list(before), f"Why? {hint.step.rule.name}")
    ending = "Follow a reason back:" if choices else "That needs no earlier mark."
    last = last.plus(("aside", ending))._replace(scene=last.scene and replace(last.scene, new=hint.marks, supposed=()))
    return CoachReply([*earlier, last], choices=choices, is_help=False, teaches=hint.step.rule)


def trouble(history: History, coach: Coach) -> CoachReply | None:
    board = coach.board
    if coach.verdict.status == "none":
        said = "No loop satisfies this puzzle. If you copied it, look for a slip at the marked clues."
        return remark("No solution", said, clash_scene(board, coach.verdict))
    wrong = set(coach.mistakes(history))
    if not wrong:
        return None
    first = next(fact for fact in history if fact in wrong)
    number = history[first]
    before = {fact: n for fact, n in _marks_before(board, history, first).items() if fact not in wrong}
    culprit = f"Move {number}" if number else "A mark that came with the puzzle"
    clash = coach.clash(history, first)
    claim: list[Piece] = [
        ("plain", f"{culprit} says that "),
        ("new", Words(board).statements([first])),
        ("plain", ". That clashes with your earlier marks." if clash else ". That is wrong."),
    ]
    shown = Scene(board, list(before), new=[first], failure=[place_of(board, first)])
    if refutation := coach.refute(before, first):
        chain = refutation.pages(list(before), "Why it fails")
    elif clash:
        both = replace(shown, failure=[place_of(board, fact) for fact in (first, *clash)], new=[first, *clash])
        chain = [Page("Why it fails", [("plain", clash_sentence(board, clash))], both)]
    else:
        chain = [Page("Why it fails", [("plain", "No solution has it, but there is no short chain to show.")], shown)]
    pages = [
        Page(
            "There is a mistake",
            [("plain", f"Something on the board is wrong: {counted(len(wrong), 'mark')}.")],
            onward="Show the first wrong move",
        ),
        Page("The first wrong move", claim, shown, "Why it fails"),
        *chain,
    ]
    return CoachReply(pages, rewind=Rewind(number, sorted(wrong)))


def _stuck(history: History, coach: Coach) -> CoachReply:
    verdict = coach.verdict_with(history)
    if verdict.status == "many":
        spread = how_open(openness(coach.board, tuple(fact for fact in history if is_mark(coach.board, fact))))
        said = f"No technique forces any more. {spread} The heavy marks show where two differ."
        first, second = difference_scenes(coach.board, verdict)
        pages = [
            Page("One solution", [("plain", said)], first, "Another solution"),
            Page("Another solution", [("plain", said)], second),
        ]
        return CoachReply(pages, is_help=False)
    if verdict.status == "unknown":
        return remark("No hint", "The solver reached its limit on this puzzle, so it cannot vouch for a hint.")
    return remark("No hint", "The techniques find nothing more. Look for an obvious mark that you have left out.")


def _chosen(history: History, hint: Hint, _: Coach) -> CoachReply:
    return replace(_ladder(history, hint, REASONING), is_help=False)


def _ladder(history: History, hint: Hint, first_rung: int) -> CoachReply:
    known = list(history)
    pages = [
        Page("Hint 1/4: where to look", [("plain", hint.text(WHERE))], hint.scene(WHERE, known), "Which technique"),
        Page(
            "Hint 2/4: the technique", [("plain", hint.text(TECHNIQUE))], hint.scene(TECHNIQUE, known), "The reasoning"
        ),
        *hint.pages(known, f"Hint 3/4: {hint.step.rule.name}", asks=True),
    ]
    pages[-1] = pages[-1]._replace(onward="Make the move")
    return CoachReply(pages[first_rung - 1 :], [hint], teaches=hint.step.rule, named_from=TECHNIQUE - first_rung)
