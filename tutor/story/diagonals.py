"""Corner marks that travel down a diagonal, told as one link with one arrow."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from ...puzzles.board import Board, Place, Way
from ...puzzles.facts import CORNER_PLANES, Fact, Plane, corner_of
from ...rules.core.deduction import Step, say
from ...rules.core.figure import Trail

Corner = tuple[Place, Way, Way]
_PASSED_ON = {
    frozenset({Plane.AT_LEAST_ONE, Plane.AT_MOST_ONE}): (
        "Along {1}, that line enters each 2 at one corner and leaves by the opposite one."
    ),
    frozenset({Plane.BOTH_OR_NEITHER}): "Along {1}, each dot and each 2 then has two or none on its far side too.",
}
_HALF = "A 2 needs two lines and a dot takes at most two, so each one along {1} passes that on."


def with_whole_diagonals(board: Board, steps: Iterable[Step]) -> list[Step]:
    """ "At least one" and "at most one" that travel together are told once, as "exactly one"."""
    runs: list[list[Step]] = []
    for step in steps:
        before = (run for run in runs if _is_pass(board, run[-1]) and set(step.uses) <= set(run[-1].finds))
        if _is_pass(board, step) and (run := next(before, None)):
            run.append(step)
        else:
            runs.append([step])
    joined: list[list[Step]] = []
    for run in runs:
        if twin := next((other for other in joined if _run_together(board, run, other)), None):
            joined.remove(twin)
            run = [replace(a, finds=a.finds + b.finds, uses=a.uses + b.uses) for a, b in zip(twin, run, strict=True)]
        joined.append(run)
    return [_as_one(board, run) if len(run) > 1 else run[0] for run in joined]


def _corner(board: Board, facts: Sequence[Fact]) -> Corner | None:
    """If the facts are all notes on one corner."""
    corners = {corner_of(board, fact) if fact // board.size in CORNER_PLANES else None for fact in facts}
    return corners.pop() if len(corners) == 1 else None


def _is_pass(board: Board, step: Step) -> bool:
    """Whether it only carries a mark across a dot or a 2."""
    start, end = _corner(board, step.uses), _corner(board, step.finds)
    if not (start and end and end[1:] == (-start[1], -start[2])) or board.is_cell(start[0]):
        return False
    return start[0] == end[0] or (sum(start) == sum(end) and board.clues.get(sum(start)) == "2")


def _run_together(board: Board, run: Sequence[Step], other: Sequence[Step]) -> bool:
    return len(run) == len(other) > 1 and all(
        _corner(board, a.finds + b.finds) and _corner(board, a.uses + b.uses) for a, b in zip(run, other, strict=True)
    )


def _as_one(board: Board, run: Sequence[Step]) -> Step:
    corners = [corner_of(board, note) for note in (run[0].uses[0], *(step.finds[0] for step in run))]
    dots = list(dict.fromkeys(corner[0] for corner in corners))
    places = [dots[0], *(place for a, b in pairwise(dots) for place in ((a + b) // 2, b))]
    template = _PASSED_ON.get(frozenset(Plane(note // board.size) for note in run[-1].finds), _HALF)
    return replace(
        run[-1],
        why=say("{0:given}" + template, run[0].uses, Trail([places], "diagonal")),
        clues=tuple(clue for step in run for clue in step.clues),
        uses=run[0].uses,
        also=tuple(fact for step in run[:-1] for fact in step.finds),
    )
