"""Narrow places between two parts of the board."""

from collections.abc import Iterator, Sequence, Set
from itertools import count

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
    return next(filter(None, _flooding(position, door, shut)), None)


def _flooding(position: Position, door: Place, shut: Set[Place]) -> Iterator[set[Place] | None]:
    """None for each point by which both sides grow, and last the side that is complete, unless they meet."""
    values, around = position.values, position.board.around
    a, b = position.board.ends(door)
    one, two = {a}, {b}
    floods = (([a], one, two), ([b], two, one))
    for index in count():
        for queue, side, other in floods:
            if index == len(queue):
                yield side
                return
            start = queue[index]
            for edge in around(start):
                if values[edge] != NO and (point := edge + edge - start) not in side and edge not in shut:
                    if point in other:
                        return
                    side.add(point)
                    queue.append(point)
        yield None


def _pockets(position: Position, crosses: Set[Place]) -> Iterator[tuple[set[Place], Place]]:
    """Each area that `crosses` leave with one door, smallest first. Flooded in step, the large ones cost little."""
    floods = [(door, _flooding(position, door, {door, *crosses})) for door in _lone_doors(position, crosses)]
    while floods:
        growing, floods = floods, []
        for door, flood in growing:
            if side := next(flood, ()):
                yield side, door
            elif side is None:
                floods.append((door, flood))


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
    for side, door in _pockets(position, crosses):
        fence = [-edge for edge in boundary(position, side) if sketch.holds(-edge)]
        if not (shut := [-cross for cross in fence if cross in sketch.marks]):
            continue
        area = _area(position, side)
        doors = say("{0:n} doors", len(shut)) if shut[1:] else say("a door")
        closed = doors if shut[2:] else say("{0:briefly}", [say("{0}, {1}", shut, doors), doors])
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
    group, members = walls.group, walls.members
    joined: list[set[int]] = []
    for a, b in map(board.flanks, sorted(crosses)):
        groups, apart = {group[a], group[b]}, list[set[int]]()
        for each in joined:
            if group[a] in each or group[b] in each:
                groups |= each
            else:
                apart.append(each)
        joined = [*apart, groups]
    for groups in joined:
        largest = OUTSIDE if OUTSIDE in groups else max(groups, key=lambda wall: (len(members[wall]), wall))
        for wall in sorted(groups - {largest}):
            for edge, beyond in walls.border(wall):
                if beyond in groups and edge not in crosses:
                    yield edge
