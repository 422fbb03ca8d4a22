"""Help inside a trial. It follows the supposition by the rules, and never asks the solution about it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from ...puzzles.facts import CONTRADICTION, Fact, is_mark
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ...rules.wording.words import Words
from ...solver.engine.engine import Engine
from ...solver.engine.notes import steps_behind
from ..draw.scene import Scene, failure_of
from ..story.pages import Page
from ..story.plurals import counted
from .coach import Coach
from .hints import Hint
from .play_advice import CoachReply, History, remark, trouble


class Trial(NamedTuple):
    settled: History
    """The marks from before any trial."""
    facts: Collection[Fact]
    """All that is on the board."""
    supposed: Collection[Fact]
    """The player's own marks in the innermost trial, as opposed to those that were filled in."""

    @property
    def pencilled(self) -> list[Fact]:
        return [fact for fact in self.facts if fact not in self.settled]


def followed(trial: Trial, up_to: Band, coach: Coach) -> CoachReply:
    """All that the trial's marks force; or if they lead to a contradiction, only the way to it."""
    if problem := _problem(trial, coach):
        return problem
    board, steps = coach.board, list(_consequences(trial, up_to, coach))
    if steps and CONTRADICTION in steps[-1].finds:
        sources = {fact: step for step in steps for fact in step.finds}
        chain = steps_behind(steps[-1].uses, sources)
        marks = [fact for step in chain for fact in step.finds if is_mark(board, fact)]
        return _contradiction(trial, Hint(board, steps[-1], tuple(s for s in chain if s.rule.makes_notes)), marks)
    marks = [fact for step in steps for fact in step.finds if is_mark(board, fact)]
    gives = f"give {counted(len(marks), 'mark')}, and no contradiction" if marks else "find nothing more"
    said = f"Techniques up to {up_to} {gives}. That does not show that the trial is right."
    return replace(remark("Followed" if marks else "Nothing follows", said), fills=marks)


def next_in_trial(trial: Trial, coach: Coach) -> CoachReply:
    if problem := _problem(trial, coach):
        return problem
    notes: dict[Fact, Step] = {}
    for step in _consequences(trial, Band.HARD, coach):
        if step.rule.makes_notes and CONTRADICTION not in step.finds:
            notes |= dict.fromkeys(step.finds, step)
            continue
        hint = Hint(coach.board, step, tuple(steps_behind(step.uses, notes)))
        if CONTRADICTION in step.finds:
            return _contradiction(trial, hint, [])
        *earlier, last = _pencilled(trial, hint.pages(trial.facts, f"In the trial: {step.rule.name}"))
        return CoachReply([*earlier, last._replace(onward="Pencil it in")], [hint], is_help=False)
    return remark("Nothing follows", "No direct technique follows from the trial's marks. It may be right or wrong.")


def checked_before(trial: Trial, coach: Coach) -> CoachReply:
    said = "Nothing from before the trial is wrong. The trial's own marks are not checked, as that would spoil it."
    return trouble(trial.settled, coach) or remark("All correct", said)


def _problem(trial: Trial, coach: Coach) -> CoachReply | None:
    """A contradiction proves nothing if it may come from an earlier mistake."""
    if not trial.pencilled:
        return remark("Suppose something first", "Make one mark that you want to test, and then follow it.")
    return trouble(trial.settled, coach)


def _consequences(trial: Trial, up_to: Band, coach: Coach) -> Iterator[Step]:
    """The steps that rest on the trial, each after any others that it needs."""
    rules = Registry(rule for rule in coach.rules.direct().up_to(up_to) if not rule.assumes_unique)
    aside, tainted = dict[Fact, Step](), set(trial.pencilled)
    for step in Engine(coach.board, rules, trial.facts, trial.pencilled[-1]).run():
        if tainted.isdisjoint(step.uses) and CONTRADICTION not in step.finds:
            aside |= dict.fromkeys(step.finds, step)
            continue
        for needed in (*steps_behind(step.uses, aside), step):
            yield needed
            for fact in needed.finds:
                aside.pop(fact, None)
        tainted.update(step.finds)


def _contradiction(trial: Trial, hint: Hint, marks: list[Fact]) -> CoachReply:
    """Its last page says what follows, which depends on how much the player has supposed."""
    *earlier, last = _pencilled(trial, hint.pages([*trial.facts, *marks], "A contradiction"), marks)
    if len(trial.supposed) == 1:
        ending = f"So it cannot be that {Words(hint.board).statements(trial.supposed)}."
    else:
        ending = "So the trial's marks cannot all be right. If each followed from the first, then the first is wrong."
    scene = last.scene and replace(last.scene, failure=last.scene.failure or failure_of(last.scene, hint.step))
    pages = [*earlier, last.plus(("strong", ending))._replace(onward="", scene=scene)]
    return CoachReply(pages, is_help=False, fills=marks, refutes=True)


def _pencilled(trial: Trial, pages: list[Page], more: Collection[Fact] = ()) -> list[Page]:
    def marked(scene: Scene) -> Scene:
        return replace(scene, supposed=[*scene.supposed, *trial.pencilled, *more])

    return [page._replace(scene=page.scene and marked(page.scene)) for page in pages]
