"""A page is a picture and the words that go with it. A step has one; a what-if has one for each move.

Words are styled by the name of a role, and take their colours from the theme only when they are shown.
"""

from dataclasses import replace
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from ...puzzles.facts import CONTRADICTION
from ...rules.core.deduction import Step
from ...rules.wording.sentences import closing, reason, supposition
from ...rules.wording.words import Words
from ..draw.scene import Scene, Snapshot, step_scene, unfold
from .paragraphs import Paragraph

HEADING = Style(bold=True)
ASIDE = Style(color="#666666")
FAILURE = Style(color="#c81e1e", bold=True)
EVIDENCE, NEW, SUPPOSED = ROLES = ("evidence", "new", "supposed")


class Page(NamedTuple):
    scene: Scene
    text: Text


def page(scene: Scene, heading: str, *blocks: Text | str) -> Page:
    texts = [Text(block) if isinstance(block, str) else block for block in blocks if block]
    return Page(scene, Text.assemble((heading, HEADING), "\n", Text("\n\n").join(texts)))


def step_pages(words: Words, before: Scene, paragraph: Paragraph) -> list[Page]:
    step = paragraph.step
    pages = [_snapshot_page(words, step, snapshot) for snapshot in unfold(before, step)]
    follow_up = Text(paragraph.follow_up(words), NEW)
    follow_up.stylize(Style(bold=False))
    last = page(
        replace(step_scene(before, step), new=paragraph.finds),
        f"{step.rule.name} · conclusion" if pages else step.rule.name,
        _argument(words, step),
        follow_up,
    )
    return [*pages, last]


def _snapshot_page(words: Words, step: Step, snapshot: Snapshot) -> Page:
    owner, case, move = snapshot.owner, snapshot.case, snapshot.move
    cases = [other is case for other in owner.cases]
    heading = [step.rule.name]
    if snapshot.depth:
        heading.append(f"level {snapshot.depth + 1}")
    if len(cases) > 1:
        heading.append(f"case {cases.index(True) + 1} of {len(cases)}")
    supposed = Text(supposition(words, owner, case), SUPPOSED)
    if move is None:
        lead = reason(words, owner) if cases[0] else ""
        hint = "Space follows it move by move; ↓ skips to the conclusion." if case.steps else ""
        return page(snapshot.scene, " · ".join(heading), lead, supposed, Text(hint, ASIDE))
    counter = Text(f"Move {snapshot.number} of {len(case.steps)}: {move.rule.name}\n", ASIDE)
    return page(snapshot.scene, " · ".join(heading), supposed, Text.assemble(counter, _argument(words, move)))


def _argument(words: Words, step: Step) -> Text:
    """The reason and the conclusion, in the colours of the evidence and the new marks."""
    # The reason of a step with cases introduces them, and has been read by now.
    why = "" if step.cases else reason(words, step)
    role = FAILURE if CONTRADICTION in step.finds else NEW
    return Text.assemble((why, EVIDENCE), " " * bool(why), (closing(words, step), role))
