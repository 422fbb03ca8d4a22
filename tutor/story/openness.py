"""How open a puzzle with several solutions is, in a sentence and a picture."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Fact
from ...puzzles.search.sat import LoopSat
from ...rules.core.figure import Region
from ...solver.drafts.survey import Survey, some_solutions, survey
from ..draw.scene import Scene

_CAP, _BUDGET = 200, 250_000
"""Enough to tell a slip from a sketch, at little cost beside the command's own work."""


class Openness(NamedTuple):
    survey: Survey
    solutions: int
    is_all: bool


@lru_cache(maxsize=2)
def openness(board: Board, marks: Sequence[Fact] = ()) -> Openness:
    found = survey(board, marks, _BUDGET)
    with LoopSat(board) as sat:
        counted, is_all = some_solutions(sat, _CAP, marks, _BUDGET // 2)
    return Openness(found, len(counted) if is_all else max(2, len(counted), len(found.samples)), is_all)


def how_open(known: Openness) -> str:
    found = known.survey
    count = f"{known.solutions:,}" if known.is_all else f"at least {known.solutions:,}"
    edges = f"{'' if found.is_complete else 'at least '}{found.open_edges:,} of its {len(found.board.edges):,} edges"
    return f"It has {count} solutions, which differ on {edges}." if found.open_edges else f"It has {count} solutions."


def shared_scene(found: Survey) -> Scene:
    """What all the solutions have, with the rest marked as an area."""
    return Scene(found.board, found.forced, regions=[Region(found.open_cells)] if found.open_cells else ())
