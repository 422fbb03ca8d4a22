"""Narrow places between two parts of the board."""

from collections.abc import Iterator, Sequence, Set

from ....puzzles.board import Place
from ...analysis.areas import boundary, without_holes
from ...analysis.colouring import OUTSIDE, colours
from ...analysis.sketch import Sketch
from ...analysis.small_loops import need_beyond, need_within, the_rest
from ...core.deduction import Deduction, broken, negated, say
from ...core.figure import Region
from ...core.position import NO, OPEN, YES, Position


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
    inside = side.difference(neither)
    if not within.clues:
        within = _plain_witness(position, inside) or within
    crosses = negated(position.having(NO, boundary(position, inside)))
    rest = say("{0:briefly}", [say("{0} beyond it", beyond.why), say("also the rest of the board")])
    why = say("{0} in {1}, and {2}", within.why, _area(position, inside), rest)
    return Deduction((), why, [*within.clues, *beyond.clues], [*crosses, *within.uses, *beyond.uses])


def _plain_witness(position: Position, points: Set[Place]) -> Deduction | None:
    """A line among `points`, or else a loop cell away from the doors, whose new lines would hide it."""
    board = position.board
    for line in position.having(YES, board.edges):
        if points >= set(board.ends(line)):
            return broken(say("the line on {0}", line), uses=[line])
    for point in sorted(points):
        if position.holds(-point) and all(2 * edge - point in points for edge in position.exits(point)):
            return broken(say("the loop cell {0}", point), uses=[-point])
    return None


def _area(position: Position, points: Set[Place]) -> Region:
    return Region(without_holes(position, points), say("the area round {0}", min(points)))


def one_door(sketch: Sketch) -> Deduction | None:
    """Whether the pencilled crosses leave a single way into an area that the loop must visit."""
    position, board = sketch.position, sketch.position.board
    crosses = {-fact for fact in sketch.marks if -fact in board.edge_ends}
    pockets = [(side, d) for d in _lone_doors(position, crosses) if (side := smaller_side(position, d, {d, *crosses}))]
    for side, door in sorted(pockets, key=lambda pocket: len(pocket[0])):
        fence = [-edge for edge in boundary(position, side) if sketch.holds(-edge)]
        if not (shut := [-cross for cross in fence if cross in sketch.marks]):
            continue
        area = _area(position, side)
        count = say("{0:n} doors", len(shut)) if shut[1:] else say("a door")
        closed = count if shut[2:] else say("{0:briefly}", [say("{0}, {1}", shut, count), count])
        walls = sorted({edge - point for edge in shut for point in board.ends(edge) if point in side})
        opening = say("cross out {0} at the {1:side} of {2}, leaving only one, {3}", closed, walls, area, door)
        # No ring at the door, as it would push the door's letter away.
        if sketch.holds(door):
            why = say("{0}. The line going in could not come out", opening)
            return sketch.objection(why, [door, *fence], at=())
        if (within := need_within(position, side)) and (beyond := need_beyond(position, side, board.ends(door)[0])):
            template = "{0}. The loop could go in for {1}, but not back out for {2}"
            why = say(template, opening, within.why, the_rest(beyond))
            return sketch.objection(why, [*fence, *within.uses, *beyond.uses], [*within.clues, *beyond.clues], ())
    return None


def _lone_doors(position: Position, crosses: Set[Place]) -> Iterator[Place]:
    """The edges that come to have one wall on both sides, once `crosses` join some walls together."""
    board, walls = position.board, colours(position, crosses_only=True)
    joined: list[set[int]] = []
    for edge in sorted(crosses):
        pair = {walls.group[tile] for tile in board.flanks(edge)}
        joined = [*(each for each in joined if not each & pair), pair.union(*(each for each in joined if each & pair))]
    for groups in joined:
        largest = max(groups, key=lambda group: (group == OUTSIDE, len(walls.members[group]), group))
        for group in sorted(groups - {largest}):
            for tile in walls.members[group]:
                for edge in board.around(tile):
                    if group != walls.group[2 * edge - tile] in groups and edge not in crosses:
                        yield edge
