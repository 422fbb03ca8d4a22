"""Diagonals of 2s carry a corner's state along with them."""

from collections.abc import Sequence

from ....puzzles.board import Board, Place, Way
from ...core.figure import Trail
from ...core.rule import Band, Rule


def twos_from(board: Board, dot: Place, d: Way, e: Way) -> tuple[list[Place], Place]:
    """The 2s on the diagonal that starts at a dot, and the first cell after them."""
    twos: list[Place] = []
    cell = dot + d + e
    while board.clues.get(cell) == "2":
        twos.append(cell)
        cell += 2 * (d + e)
    return twos, cell


def along(twos: Sequence[Place], step: Way) -> Trail:
    """The diagonal through some 2s, from the dot a `step` before the first to the dot after the last."""
    return Trail([[twos[0] - step, *(place for two in twos for place in (two, two + step))]], "diagonal")


class DiagonalRule(Rule):
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    is_pattern = True
