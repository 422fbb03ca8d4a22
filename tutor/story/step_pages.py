"""A step as pages. A direct step has one; a what-if has one for each supposition and each move."""

from dataclasses import replace

from ...puzzles.facts import CONTRADICTION
from ...rules.core.deduction import Step
from ...rules.wording.sentences import closing, reason, supposition
from ...rules.wording.words import Words
from ..draw.scene import Scene, Snapshot, step_scene, unfold
from .pages import Page, Piece, page
from .paragraphs import Paragraph, labelled_name

_HOW_TO_FOLLOW = "Space follows it move by move; ↓ skips to the conclusion."


def step_pages(words: Words, before: Scene, paragraph: Paragraph) -> list[Page]:
    step, name = paragraph.step, labelled_name(paragraph.step.rule)
    pages = what_if_pages(words, before, step, name, _HOW_TO_FOLLOW)
    last = page(
        replace(step_scene(before, step), new=paragraph.finds),
        f"{name} · conclusion" if pages else name,
        _argument(words, step),
        ("follow-up", paragraph.follow_up(words)),
    )
    return [*pages, last]


def what_if_pages(words: Words, before: Scene, step: Step, heading: str, prompt: str = "") -> list[Page]:
    """Everything up to the conclusion. `prompt` goes under each supposition that has moves to follow."""
    return [
        _snapshot_page(words, snapshot, heading, prompt)._replace(onward="Follow it on", in_what_if=True)
        for snapshot in unfold(before, step)
    ]


def _snapshot_page(words: Words, snapshot: Snapshot, heading: str, prompt: str) -> Page:
    owner, case, move = snapshot.owner, snapshot.case, snapshot.move
    case_number = next(number for number, other in enumerate(owner.cases, 1) if other is case)
    if snapshot.depth:
        heading += f" · level {snapshot.depth + 1}"
    if len(owner.cases) > 1:
        heading += f" · case {case_number} of {len(owner.cases)}"
    supposed: Piece = "supposed", supposition(words, owner, case)
    if move is None:
        lead = reason(words, owner) if case_number == 1 else ""
        return page(snapshot.scene, heading, lead, supposed, ("aside", prompt if case.steps else ""))
    counter: Piece = "aside", f"Move {snapshot.number} of {len(case.steps)}: {move.rule.name}\n"
    return page(snapshot.scene, heading, supposed, [counter, *_argument(words, move)])


def _argument(words: Words, step: Step) -> list[Piece]:
    """The reason and the conclusion."""
    conclusion: Piece = "failure" if CONTRADICTION in step.finds else "new", closing(words, step)
    # The reason of a step with cases introduces them, and has been read by now.
    why = "" if step.cases else reason(words, step)
    return [("evidence", f"{why} "), conclusion] if why else [conclusion]
