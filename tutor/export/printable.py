"""One puzzle made ready for a sheet: its picture and label, its hint and its solution."""

from typing import NamedTuple

from ...puzzles.facts import kind_of, place_of
from ...puzzles.formats import Entry
from ...rules.core.deduction import Step
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import supposition
from ...solver.explanation import Explanation
from ...solver.grading import Rank, rank_of
from ..draw.scene import Scene, answer_scene, with_figure
from ..draw.vector import draw
from ..draw.window import Window
from ..links import position_address
from ..story.ideas import heading, ideas, labelled_name
from ..story.plot import Plot
from ..story.pointing import lettered, option_by_option
from ..story.summaries import title
from .document import one_line
from .sheet_page import SheetPicture

LONGEST_HEADING = 200
_MOST_OF_LOOP = 1 / 3
"""A hint that showed more would be the answer."""


class Printable(NamedTuple):
    """All that is printed of one puzzle, without its number."""

    genre: str
    puzzle: SheetPicture
    hint: SheetPicture | None
    solution: SheetPicture | None
    rank: Rank | None
    """None if it has no grade."""
    address: str = ""
    """Opens it on the site."""


def printable(explanation: Explanation, entry: Entry | None = None, seeds: bool = True) -> Printable:
    """The `entry` gives the label its title, author and seed, and the hint its technique."""
    board, grade, verdict = explanation.board, explanation.grade, explanation.verdict
    entry = entry or Entry(1, board.puzzle)
    flaw = {"none": "no solution", "many": "several solutions"}.get(verdict.status, "not graded")
    credit = " ".join(filter(None, (shortened(entry.title), entry.author and f"by {shortened(entry.author)}")))
    parts = credit, title(board.puzzle), grade.label if grade else flaw, shortened(entry.origin) if seeds else ""
    label = " · ".join(filter(None, parts))
    answer = verdict.status == "unique" and draw(answer_scene(board, verdict.answers[0]), numbered=False)
    puzzle = SheetPicture(draw(Scene(board), numbered=False), label, goal=f"{board.genre.name}: {board.genre.goal}")
    solution = SheetPicture(answer, label) if answer else None
    hint, rank = _hint(explanation, label, entry.needs), rank_of(board.puzzle, grade) if grade else None
    return Printable(board.genre.id, puzzle, hint, solution, rank, position_address(board))


def shortened(text: str) -> str:
    text = one_line(text)
    return f"{text[:LONGEST_HEADING]}…" if len(text) > LONGEST_HEADING else text


def _key_step(explanation: Explanation, needs: str) -> Step | None:
    """The first use of the technique that it was made to need; or else its hardest turning point."""
    keys = Plot(explanation.board, ideas(explanation.board, explanation.steps)).turning_points()
    return next((step for step in explanation.steps if step.rule.id == needs), keys[0].step if keys else None)


def _hint(explanation: Explanation, label: str, needs: str) -> SheetPicture | None:
    """The key step on a bare board: only the marks that it rests on, and not what it finds."""
    board = explanation.board
    if not explanation.solved or (step := _key_step(explanation, needs)) is None:
        return None
    words = Pointer(board, () if step.cases else step.clues)
    lines = sum(kind_of(board, fact) == "line" for fact in step.uses)
    gives_away = lines > _MOST_OF_LOOP * len(explanation.verdict.answers[0].lines)
    scene = Scene(board, evidence=() if gives_away else step.uses, clues=step.clues)
    if step.cases:
        idea = f"{supposition(words, step, step.cases[0])} What follows?"
    else:
        idea, figure = next(option_by_option(words, step))
        scene = scene if gives_away else with_figure(scene, figure)
    scene = lettered(scene, words, idea)
    moment = "much of the loop" if gives_away else "the marks shown"
    when = f" Look for it once you have {moment}." if step.uses else ""
    window = Window.round(board, [place_of(board, step.finds[0]), *scene.focus])
    return SheetPicture(draw(scene, window), label, f"{heading(labelled_name(step.rule))} {idea}{when}")
