"""What the uniqueness arguments share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....puzzles.board import Board, Place
from ...core.deduction import Deduction
from ...core.position import NO, OPEN, Position
from ...core.rule import Band, Rule, Site
from .swaps import Swap, places_of, second_solution
from .wrong_move import WrongMove


class UniquenessRule(Rule):
    assumes_unique = True
    family = "Uniqueness"
    band = Band.HARD
    effort = 9
    in_what_ifs = False


class SwapArea(NamedTuple):
    points: Sequence[Place]
    clues: Sequence[Place]
    """Those that can see an edge between its points, from inside it or from just outside."""
    swaps: Sequence[Swap]


def area_site(board: Board, at: Place, points: Sequence[Place], swaps: Sequence[Swap] = ()) -> Site:
    near = {place for point in points for place in (point, *board.neighbours(point), *board.diagonals(point))}
    clues = sorted(near.intersection(board.clues))
    watch = {edge for point in points for edge in board.around(point)}
    watch.update(edge for clue in clues for edge in places_of(board, clue))
    if board.shadable:
        watch.update(near & board.free)
    return Site(at, sorted(watch), detail=SwapArea(points, clues, swaps))


class TileSwapRule(UniquenessRule):
    """Rules out a mark that would complete one of a few swaps round a single tile."""

    def swaps(self, board: Board, corners: Sequence[Place]) -> list[Swap]:
        """The swaps that start from the first of a tile's `corners`, which are in order round it."""
        raise NotImplementedError

    def sites(self, board: Board) -> Iterator[Site]:
        for tile in board.tiles:
            corners = board.diagonals(tile)
            if board.free.issuperset(corners):
                rotations = (corners[first:] + corners[:first] for first in range(4))
                if swaps := [swap for rotation in rotations for swap in self.swaps(board, rotation)]:
                    yield area_site(board, tile, corners, swaps)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        area: SwapArea = site.detail
        for swap in area.swaps:
            needs = swap.needs(position.board)
            if position.having(NO, needs):
                continue
            for fact in position.having(OPEN, dict.fromkeys(needs)):
                if found := second_solution(WrongMove(position, fact, area.points), swap, area.clues):
                    yield found
                    break
