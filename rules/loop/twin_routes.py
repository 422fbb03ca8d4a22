from collections.abc import Iterator, Sequence, Set

from ...puzzles.board import Board, Place
from ..core.deduction import Deduction
from ..core.position import OPEN, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.swaps import Route, Swap, lines_of, second_solution
from .common.uniqueness_rule import SwapArea, UniquenessRule, area_site
from .common.wrong_move import WrongMove

_LEAST_LINES = 2
"""With fewer drawn in an area, one move cannot settle a route through it."""


class TwinRoutes(UniquenessRule):
    """If two ways through a small area join the same ends in the same pairs, and no clue can tell them apart, neither
    is the answer.

    Putting one in place of the other keeps a single loop, so the puzzle would have two solutions. In Slitherlink the
    two must give each number the same count. In Masyu both must suit every pearl, even one just outside the area. In
    Yajilin they must cover the same cells.
    """

    id = "twin-routes"
    name = "Twin routes"
    genres = ("slitherlink", "masyu", "yajilin")
    builds_on = ("free-bump", "unseen-swap", "no-early-closing")
    look_for = (
        "Late in a puzzle, look for a small unfinished patch with few clues near it. Sketch two ways to join up its "
        "ends."
    )
    example = Example(
        "yajilin",
        """
        .   .   .   .   .

        .   o---o   o   .
            x   |   |
        .   . * o   o   .

        .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        """Each block of three points by three."""
        steps = [2 * (down * board.stride + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        for tile in board.tiles:
            centre = tile + board.stride + 1
            points = [centre + step for step in steps if centre + step in board.free]
            if len(points) > 4:
                yield area_site(board, centre, points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        board = position.board
        area: SwapArea = site.detail
        edges = [point + way for point in area.points for way in (1, board.stride) if point + 2 * way in area.points]
        if len(position.having(YES, edges)) < _LEAST_LINES:
            return
        for edge in position.having(OPEN, edges):
            for fact in (edge, -edge):
                move = WrongMove(position, fact, area.points)
                for swap in _swaps(move, area.points, edges):
                    if found := second_solution(move, swap, area.clues):
                        yield found
                        break


def _swaps(move: WrongMove, points: Sequence[Place], edges: Sequence[Place]) -> list[Swap]:
    """The other ways to join the ends of the area's lines, smallest change first."""
    board = move.position.board
    routes = _routes(board, points, {edge for edge in edges if move.holds(edge)})
    room = {point for route in routes for point in route[1:-1]}
    if not board.shadable:
        room.update(point for point in points if all(move.holds(-edge) for edge in board.around(point)))
    swaps = [_difference(routes, others) for others in _reroutings(board, routes, room)]
    # A change to the four sides of one tile has a name of its own.
    swaps = [swap for swap in swaps if len(lines_of(swap.old + swap.new)) > 4]
    if board.shadable:
        swaps = [swap for swap in swaps if not swap.left]
    return sorted(swaps, key=lambda swap: len(lines_of(swap.old + swap.new)))


def _routes(board: Board, points: Sequence[Place], lines: Set[Place]) -> list[Route]:
    """The open paths that `lines` make. There are none if they branch."""
    onward = {point: [2 * edge - point for edge in board.around(point) if edge in lines] for point in points}
    if any(len(others) > 2 for others in onward.values()):
        return []
    routes: list[Route] = []
    for start in points:
        if len(onward[start]) == 1:
            route = [start]
            while ahead := [point for point in onward[route[-1]] if point not in route]:
                route += ahead
            if start < route[-1]:
                routes.append(tuple(route))
    return routes


def _reroutings(board: Board, routes: Sequence[Route], room: Set[Place]) -> Iterator[tuple[Route, ...]]:
    """Every way to join the same pairs of ends through `room`."""
    if not routes:
        yield ()
        return
    for first in _paths(board, routes[0][:1], routes[0][-1], room):
        for rest in _reroutings(board, routes[1:], room - set(first)):
            yield first, *rest


def _paths(board: Board, begun: Route, end: Place, room: Set[Place]) -> Iterator[Route]:
    for point in board.neighbours(begun[-1]):
        if point == end:
            yield *begun, end
        elif point in room and point not in begun:
            yield from _paths(board, (*begun, point), end, room)


def _difference(routes: Sequence[Route], others: Sequence[Route]) -> Swap:
    """The routes that differ, less what they share at each end."""
    old: list[Route] = []
    new: list[Route] = []
    for route, other in zip(routes, others, strict=True):
        if route != other:
            while route[1] == other[1]:
                route, other = route[1:], other[1:]
            while route[-2] == other[-2]:
                route, other = route[:-1], other[:-1]
            old.append(route)
            new.append(other)
    return Swap(tuple(old), tuple(new))
