"""An idea as panels on paper: a picture for every few links or moves, each with its own words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...puzzles.facts import CONTRADICTION, Fact, kind_of
from ...rules.core.deduction import Case, Step, say
from ...rules.core.figure import figure_of
from ...rules.core.rule import ROUTINE
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import closing, question, reason, sentence, supposition
from ...rules.wording.words import Words, listing
from ..draw.scene import Scene, failure_of, with_figure
from .ideas import Idea
from .links import after_links, case_result, goal, links, shared_goal
from .pointing import as_drawn, clues_of, is_argued, lead_and_routine, lettered, one_paragraph, option_by_option

_MOST_LINKS = 2
_MOST_MOVES = 3
"""In one picture. A move that needs a sentence counts as two."""
_MARKS = {
    "line": ("line", "lines"),
    "cross": ("cross", "crosses"),
    "shaded": ("shaded", "shaded"),
    "clear": ("dot", "dots"),
}

Turn = Callable[[Sequence[Step], Sequence[Fact]], Pointer]
"""Gives the words for the next picture, from its steps and its new marks."""


class Remark(NamedTuple):
    text: str
    conclusion: str = ""
    """What the idea finds, which a reader may want hidden."""
    label: str = ""
    """The number of a move."""


class Panel(NamedTuple):
    scene: Scene
    remarks: list[Remark]


def panels(before: Scene, idea: Idea, in_full: bool = False, asks: bool = False) -> list[Panel]:
    """Unless `in_full`, a routine move inside a what-if gets only its name, beside its number in the picture.

    If it `asks`, a question stands for the conclusion.
    """
    step, told, words = as_drawn(before, idea).step, list[Panel](), Pointer(before.board)

    def turn(steps: Sequence[Step], new: Sequence[Fact]) -> Pointer:
        nonlocal words
        words = words.next_picture(clues_of(before.board, *steps), new)
        return words

    for run in _runs(before, links(before, idea), _MOST_LINKS * 2, in_full=True):
        told.append(_link_panel(before, idea, run, turn, opens=not told))
        before = after_links(before, run)
    if step.cases:
        told += (panel for case in step.cases for panel in _case_panels(before, step, case, turn, in_full))
        return [*told, _result_panel(before, step, turn, asks)]
    return [*told, *_direct_panels(before, idea, turn, asks)]


def _panel(scene: Scene, words: Pointer, lines: list[Remark]) -> Panel:
    return Panel(lettered(scene, words, " ".join(f"{line.text} {line.conclusion}" for line in lines)), lines)


def _is_brief(step: Step, in_full: bool) -> bool:
    return not in_full and step.rule.effort == ROUTINE and CONTRADICTION not in step.finds


def _runs(scene: Scene, steps: Sequence[Step], most: int, in_full: bool) -> list[list[Step]]:
    """As many steps to a picture as it can show apart. Two dotted lines could not be told from each other."""
    runs: list[list[Step]] = []
    weight, has_figure = most, False
    for step in steps:
        figure = figure_of(scene.board, step.why)
        draws = bool(figure.trails or figure.regions)
        if (weight >= most and (not runs or step is not steps[-1] or step.rule.effort != ROUTINE)) or (
            draws and has_figure
        ):
            runs.append([])
            weight, has_figure = 0, False
        runs[-1].append(step)
        weight, has_figure = weight + (1 if _is_brief(step, in_full) else 2), has_figure or draws
    return runs


def _link_panel(before: Scene, idea: Idea, run: Sequence[Step], turn: Turn, opens: bool) -> Panel:
    board, clues = before.board, clues_of(before.board, *run)
    finds = [fact for link in run for fact in link.finds]
    words = turn(run, finds)
    lines = [Remark(aim)] if opens and (aim := goal(words, idea)) else []
    lines += (Remark(one_paragraph(sentence(words, link))) for link in run)
    scene = replace(before, new=finds, evidence=[fact for link in run for fact in link.uses], clues=clues)
    return _panel(with_figure(scene, figure_of(board, *(link.why for link in run))), words, lines)


def _direct_panels(before: Scene, idea: Idea, turn: Turn, asks: bool) -> Iterator[Panel]:
    step, ending = idea.step, question if asks else closing
    new = () if asks or is_argued(before.board, idea) else step.finds
    words, scene = (
        turn([step], new),
        replace(before, new=new, evidence=step.uses, clues=step.clues),
    )
    parts = list(option_by_option(words, step))
    for text, figure in parts:
        line = Remark(text, ending(words, step) if len(parts) == 1 else "")
        yield _panel(with_figure(scene, figure), words, [line])
    if len(parts) > 1:
        yield _result_panel(before, step, turn, asks)


def _result_panel(before: Scene, step: Step, turn: Turn, asks: bool) -> Panel:
    """On a clean board, apart from all that was tried."""
    new = () if asks else step.finds
    words = turn((), new)
    return _panel(replace(before, new=new), words, [Remark("", (question if asks else closing)(words, step))])


def _case_panels(before: Scene, step: Step, case: Case, turn: Turn, in_full: bool) -> Iterator[Panel]:
    board, runs = before.board, _runs(before, case.steps, _MOST_MOVES, in_full) or [[]]
    supposed, count = list(case.assume), 0
    for run in runs:
        clues = clues_of(board, *run)
        words, lines, numbers = turn(run, ()), list[Remark](), list[tuple[Fact, int]]()
        scene = replace(before, clues=clues)
        if run is runs[0]:
            lead = reason(words, step) if case is step.cases[0] else ""
            lines.append(
                Remark(
                    one_paragraph(f"{lead} {shared_goal(words, step) if lead else ''} {supposition(words, step, case)}")
                )
            )
            numbers += ((fact, 0) for fact in case.assume[:1] if run)
        for move in run:
            count += 1
            is_repeat = not in_full and count > 1 and _is_alike(move, case.steps[count - 2])
            lines.append(Remark(_move_text(words, move, in_full, is_repeat), label=f"({count})"))
            finds = [fact for fact in move.finds if fact != CONTRADICTION]
            if not finds:
                scene = replace(scene, failure=failure_of(replace(before, supposed=supposed), move))
            numbers += ((fact, count) for fact in finds[:1])
            supposed += finds
        if run is runs[-1] and (result := case_result(words, step, case)):
            lines.append(Remark(result))
        cited = [fact for move in run for fact in move.uses if fact not in supposed]
        scene = replace(scene, supposed=list(supposed), evidence=cited, numbers=numbers)
        # What a move only tries would look like what it forces.
        yield _panel(with_figure(scene, figure_of(board, *(m.why for m in run))._replace(trials=())), words, lines)


def _is_alike(move: Step, other: Step) -> bool:
    return move.rule is other.rule and move.rule.is_pattern and move.why.template == other.why.template


def _move_text(words: Pointer, move: Step, in_full: bool, is_repeat: bool) -> str:
    """Its number in the picture shows where its marks go."""
    if move.cases:
        return sentence(Words(words.board), move)
    if CONTRADICTION in move.finds or move.rule.makes_notes:
        return one_paragraph(sentence(words, move))
    told = lead_and_routine(move)
    if is_repeat or _is_brief(move, in_full):
        place = next((arg for arg in move.why.args if isinstance(arg, int) and arg not in words.board.clues), None)
        said = f"{move.rule.name} again" if is_repeat else move.rule.name
        if place and (is_repeat or move.rule.runs_on):
            said += f" at {words.place(place)}"
        if not is_repeat and len(move.finds) == 1:
            return f"{said}."
    else:
        said = one_paragraph(reason(words, move)).removesuffix(".")
    kinds = Counter(kind_of(words.board, fact) for fact in told.step.finds)
    gives = [words.fill(say("{0:n} {1}", n, _MARKS[kind][n > 1])) for kind, n in kinds.items() if kind in _MARKS]
    runs_on = any(fact > 0 for step in told.routine for fact in step.finds)
    return f"{said} ({listing(gives)}{', and a line must run on' if runs_on else ''})." if gives else f"{said}."
