"""An idea as pages on a screen: its gist, with its links kept for "why?". A what-if grows a move at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...puzzles.facts import CONTRADICTION
from ...rules.core.deduction import Case
from ...rules.core.figure import figure_of
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import closing, question, supposition
from ...rules.wording.words import capitalised
from ..draw.scene import Scene, failure_of, with_figure
from .cues import cue
from .ideas import Idea
from .link_pages import LinkPager
from .links import after_links, case_result, links
from .moves import line_of, moves_of, verdict
from .pages import Page, Passage, Piece, TextRole, page
from .panels import Panel, Remark, note_panels, panels
from .pointing import as_drawn, clues_of, is_argued, lettered

_HOW_TO_FOLLOW = "Space follows it move by move; ↓ skips to the conclusion."
_LISTED_MOVES = 6
"""Earlier moves leave the list and lose their numbers, which would otherwise run into each other."""


def step_pages(before: Scene, idea: Idea) -> list[Page]:
    """For a walk or a lesson. The last page has the new marks."""
    pager = LinkPager(before, idea, idea.name)
    if not is_argued(before.board, idea):
        return [pager.result(argued=False)]
    argument = _argument(before, idea, idea.name, asks=False, prompt=_HOW_TO_FOLLOW)
    return [*map(_unfinished, argument), pager.result(argued=True)]


def argument_pages(before: Scene, idea: Idea, heading: str, asks: bool = False) -> list[Page]:
    """For a hint. All are on the position before the idea. If it `asks`, a question stands for the conclusion."""
    if not (is_argued(before.board, idea) or idea.notes):
        return list(LinkPager(before, idea, heading, asks).argument())
    *earlier, last = _argument(before, idea, heading, asks)
    return [*map(_unfinished, earlier), last]


def _unfinished(shown: Page) -> Page:
    return shown._replace(onward="Follow it on", in_what_if=True)


def _argument(before: Scene, idea: Idea, heading: str, asks: bool, prompt: str = "") -> list[Page]:
    step, pager = idea.step, LinkPager(before, idea, heading, asks)
    if any(move.cases for case in step.cases for move in case.steps) or not all(n.rule.makes_notes for n in idea.notes):
        return [*pager.argument(prompt), *([pager.verdict()] if step.cases else [])]
    chain = links(before, idea)
    if step.cases:
        gist = [shown for panel in note_panels(before, idea) for shown in _panel_pages(panel, heading)]
        moves = _Chain(after_links(before, chain), as_drawn(before, idea), heading, asks).pages(prompt)
    else:
        gist = [shown for panel in panels(before, idea, asks=asks) for shown in _panel_pages(panel, heading)]
        moves = ()
    if chain and (len(chain) > 1 or not step.cases):
        gist[-1] = gist[-1]._replace(links=[_unfinished(link) for link in pager.links()])
    return [*gist, *moves]


def _panel_pages(panel: Panel, heading: str) -> Iterator[Page]:
    """A screen has room for one option at a time. Each page keeps the words of those before it."""
    scenes = [panel.scene, *panel.others]
    tagged = [index for index, remark in enumerate(panel.remarks) if remark.label[1:2].isalpha()]
    ends = [*tagged[1:], len(panel.remarks)] if panel.others else [len(panel.remarks)]
    for number, (scene, end) in enumerate(zip(scenes, ends, strict=True), 1):
        which = f" · option {number} of {len(scenes)}" if panel.others else ""
        yield page(scene, heading + which, _listed(panel.remarks[:end]))


def _listed(remarks: Sequence[Remark]) -> list[Piece]:
    pieces: list[Piece] = []
    for remark in remarks:
        role: TextRole = "evidence" if remark.tone == "plain" else "aside"
        said = " ".join(filter(None, (remark.label, remark.text)))
        ending: Piece = "strong" if remark.conclusion.endswith("?") else "new", remark.conclusion
        pieces.append(("plain", "\n" if pieces else ""))
        pieces.append((role, f"{said} " if said and ending[1] else said))
        pieces.append(ending)
    return pieces


class _Chain:
    """The pages of a what-if: each supposition, then its moves in a list that grows."""

    def __init__(self, before: Scene, idea: Idea, heading: str, asks: bool) -> None:
        self._before, self._idea, self._heading, self._asks = before, idea, heading, asks
        self._board, self._words = before.board, Pointer(before.board)

    def pages(self, prompt: str) -> Iterator[Page]:
        cases = self._idea.step.cases
        for number, case in enumerate(cases, 1):
            heading = self._heading + (f" · case {number} of {len(cases)}" if cases[1:] else "")
            yield from self._case(case, heading, prompt if number == 1 and case.steps else "")

    def _case(self, case: Case, heading: str, prompt: str) -> Iterator[Page]:
        step, board = self._idea.step, self._board
        words = self._words = self._words.next_picture()
        scene, moves = replace(self._before, supposed=case.assume), moves_of(board, case)
        lead = cue(self._before, self._idea) if case is step.cases[0] else None
        opening = capitalised(words.fill(lead)) if lead else ""
        supposed: Piece = "supposed", supposition(words, step, case)
        yield self._page(scene, heading, opening, supposed, ("aside", prompt), *(() if moves else self._end(case)))
        lines: list[str] = []
        for number, move in enumerate(moves, 1):
            text, subject = line_of(words, move)
            lines.append(f"({number}) {text}")
            fails = CONTRADICTION in move.step.finds
            new = [fact for fact in move.step.finds if fact != CONTRADICTION]
            scene = replace(
                scene,
                supposed=[*scene.supposed, *move.finds],
                numbers=[*scene.numbers, (subject, number)][-_LISTED_MOVES:],
            )
            shown = replace(scene, new=new, evidence=move.step.uses, clues=clues_of(board, move.step))
            shown = replace(shown, failure=failure_of(scene, move.step)) if fails else shown
            earlier = "".join(f"{line}\n" for line in lines[-_LISTED_MOVES:-1])
            said: list[Piece] = [("aside", earlier), ("failure" if fails else "evidence", lines[-1])]
            yield self._page(
                with_figure(shown, figure_of(board, move.step.why)),
                f"{heading} · move {number} of {len(moves)}",
                supposed,
                said,
                *(self._end(case) if move is moves[-1] else ()),
            )

    def _end(self, case: Case) -> list[Passage]:
        step, words = self._idea.step, self._words
        if case is not step.cases[-1]:
            return [case_result(words, step, case)]
        if self._asks:
            return [("strong", question(words, step))]
        return [("new", verdict(words, step) or closing(words, step))]

    def _page(self, scene: Scene, heading: str, *passages: Passage) -> Page:
        shown = page(scene, heading, *passages)
        return shown._replace(scene=lettered(scene, self._words, shown.text.partition("\n")[2]))
