"""Narrow places between two parts of the board."""

from collections.abc import Sequence, Set

from ....puzzles.board import Place
from ...analysis.areas import boundary
from ...analysis.colouring import colours
from ...analysis.small_loops import need_beyond, need_within
from ...core.deduction import Deduction, negated, say
from ...core.figure import Region
from ...core.position import NO, OPEN, Position


def doors_by_fence(position: Position) -> dict[frozenset[int], list[Place]]:
    """Open edges that lie between the same two walls of crosses. Any two of them cut the board in two."""
    board, walls = position.board, colours(position, crosses_only=True).group
    doors: dict[frozenset[int], list[Place]] = {}
    for edge in position.having(OPEN, board.edges):
        a, b = board.flanks(edge)
        if walls[a] != walls[b]:
            doors.setdefault(frozenset((walls[a], walls[b])), []).append(edge)
    return doors


def smaller_side(position: Position, door: Place, shut: Set[Place]) -> set[Place] | None:
    """The points on one side of `door` when the edges in `shut` are closed, or None if the two sides meet."""
    values, ways = position.values, position.board.ways
    queues = [[point] for point in position.board.ends(door)]
    sides = [set(queue) for queue in queues]
    for index in range(len(position.board.points) + 1):
        for queue, side, other in zip(queues, sides, sides[::-1], strict=True):
            if index == len(queue):
                return side
            for way in ways:
                point = queue[index] + 2 * way
                if values[point - way] != NO and point - way not in shut and point not in side:
                    if point in other:
                        return None
                    side.add(point)
                    queue.append(point)
    return None


def both_sides_need(
    position: Position, side: set[Place], near: Place, neither: Sequence[Place] = ()
) -> Deduction | None:
    """Names something on each side that needs the loop, and cites the crosses between the sides."""
    within = need_within(position, side.difference(neither))
    beyond = within and need_beyond(position, side.union(neither), near)
    if not (within and beyond):
        return None
    crosses = negated(position.having(NO, boundary(position, side.difference(neither))))
    why = say("{0} in {1}, and {2} beyond it", within.why, Region(sorted(side.difference(neither))), beyond.why)
    return Deduction((), why, [*within.clues, *beyond.clues], [*crosses, *within.uses, *beyond.uses])
