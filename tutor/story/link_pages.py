"""An idea in full on a screen: a page for each link, and for each supposition and move of a search."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ...puzzles.facts import Fact
from ...rules.core.deduction import Step
from ...rules.core.figure import figure_of
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import question, reason, supposition
from ..draw.scene import Scene, Snapshot, step_scene, unfold, with_figure
from .ideas import Idea
from .links import after_links, case_result, goal, links, shared_goal
from .pages import Page, Passage, Piece, page
from .pointing import (
    as_drawn,
    clues_of,
    conclusion_piece,
    lead_and_routine,
    lettered,
    option_by_option,
    reason_piece,
)

_ONLY_NEEDED = "Moves that the argument does not need are left out."
_ROUTES_APART = 5
_RECENT_MOVES = 4
"""Only these keep their numbers, which would otherwise run into each other."""


class LinkPager:
    """Makes the pages of one idea, in order, as each adds notes and letters for the next."""

    def __init__(self, before: Scene, idea: Idea, heading: str, asks: bool = False) -> None:
        self._before, self._idea, self._heading = before, as_drawn(before, idea), heading
        self._board, self._words = before.board, Pointer(before.board)
        self._asks = asks

    def argument(self, prompt: str = "") -> Iterator[Page]:
        step = self._idea.step
        yield from self.links()
        if step.cases:
            yield from (self._snapshot(snapshot, prompt) for snapshot in unfold(self._before, step))
        else:
            yield from self._options()

    def verdict(self) -> Page:
        return self._page(self._before, self._heading, self._ending(self._turn()))

    def result(self, argued: bool) -> Page:
        idea, step = self._idea, self._idea.step
        following = [fact for move in idea.routine for fact in move.finds]
        figure = figure_of(self._board, step.why)
        scene = replace(step_scene(self._before, step), following=following)
        scene = with_figure(scene, figure._replace(trials=()) if argued else figure)
        words = self._turn(step, new={*step.finds, *following})
        said = [conclusion_piece(words, step)] if argued else _argument(words, step)
        heading = f"{self._heading} · conclusion" if argued else self._heading
        return self._page(scene, heading, said, ("follow-up", idea.follow_up(words)))

    def _ending(self, words: Pointer) -> Piece:
        step = self._idea.step
        return ("strong", question(words, step)) if self._asks else conclusion_piece(words, step)

    def _turn(self, *steps: Step, new: Collection[Fact] = ()) -> Pointer:
        self._words = self._words.next_picture(clues_of(self._board, *steps), new)
        return self._words

    def _page(self, scene: Scene, heading: str, *passages: Passage) -> Page:
        shown = page(scene, heading, *passages)
        return shown._replace(scene=lettered(scene, self._words, "".join(text for _, text in shown.pieces)))

    def links(self) -> Iterator[Page]:
        chain = links(self._before, self._idea, _ROUTES_APART)
        for number, link in enumerate(chain, 1):
            before, words = self._before, self._turn(link, new=link.finds)
            aim: Piece = "plain" if number == 1 else "aside", goal(words, self._idea)
            scene = with_figure(step_scene(before, link), figure_of(self._board, link.why))
            yield self._page(scene, f"{self._heading} · link {number} of {len(chain) + 1}", aim, _argument(words, link))
            self._before = after_links(before, [link])

    def _options(self) -> Iterator[Page]:
        step = self._idea.step
        scene, words = replace(self._before, evidence=step.uses, clues=step.clues), self._turn(step)
        parts = list(option_by_option(words, step))
        for number, (text, figure) in enumerate(parts, 1):
            said: list[Piece] = [("evidence", f"{text} ")]
            if number == len(parts):
                said.append(self._ending(words))
            which = f" · part {number} of {len(parts)}" if len(parts) > 1 else ""
            yield self._page(with_figure(scene, figure), self._heading + which, said)

    def _snapshot(self, snapshot: Snapshot, prompt: str) -> Page:
        owner, case, move, heading = snapshot.owner, snapshot.case, snapshot.move, self._heading
        case_number = next(number for number, other in enumerate(owner.cases, 1) if other is case)
        if snapshot.depth:
            heading += f" · level {snapshot.depth + 1}"
        if len(owner.cases) > 1:
            heading += f" · case {case_number} of {len(owner.cases)}"
        words = self._turn()
        lead = "" if move else f"{reason(words, owner) if case_number == 1 else ''} {shared_goal(words, owner)}".strip()
        supposed: Piece = "supposed", supposition(words, owner, case)
        if move is None:
            advice = f"{_ONLY_NEEDED} {prompt}".strip() if case.steps and case_number == 1 else ""
            return self._page(snapshot.scene, heading, lead, supposed, ("aside", advice))
        named = words.boxed
        told = lead_and_routine(move)
        words = self._turn(move, new=move.finds)
        words.boxed.update(named)
        counter: Piece = "aside", f"Move {snapshot.number} of {len(case.steps)}: {move.rule.name}\n"
        said: list[Piece] = [counter, *_argument(words, told.step), ("follow-up", f" {told.follow_up(words)}".rstrip())]
        ending = case_result(words, owner, case) if move is case.steps[-1] else ""
        scene = replace(snapshot.scene, numbers=list(snapshot.scene.numbers)[-_RECENT_MOVES:])
        if told.routine:
            routine = [fact for step in told.routine for fact in step.finds]
            scene = replace(scene, new=told.step.finds, evidence=told.step.uses, supposed=[*scene.supposed, *routine])
        return self._page(with_figure(scene, figure_of(self._board, move.why)), heading, supposed, said, ending)


def _argument(words: Pointer, step: Step) -> list[Piece]:
    # The reason of a step with cases introduces them, and has been read by now.
    return [conclusion_piece(words, step)] if step.cases else [reason_piece(words, step), conclusion_piece(words, step)]
