"""Narrow places between two parts of the board."""

from collections.abc import Iterator, Sequence, Set
from itertools import combinations

from ...puzzles.board import Place
from ..areas import boundary, pieces_by_cut_point
from ..colouring import colours
from ..deduction import Deduction, negated, say
from ..guard import need_beyond, need_within
from ..picture import Example
from ..position import NO, OPEN, Moment, Position
from ..rule import AreaRule, Band


def doors_by_fence(position: Position) -> dict[frozenset[int], list[Place]]:
    """Open edges that lie between the same two walls of crosses. Any two of them cut the board in two."""
    board, walls = position.board, colours(position, crosses_only=True).group
    doors: dict[frozenset[int], list[Place]] = {}
    for edge in position.having(OPEN, board.edges):
        a, b = board.flanks(edge)
        if walls[a] != walls[b]:
            doors.setdefault(frozenset((walls[a], walls[b])), []).append(edge)
    return doors


def _has_cut_point(position: Position) -> bool:
    """Whether one wall of crosses reaches some point from two sides. That is quicker to see than the graph."""
    board, walls, values = position.board, colours(position, crosses_only=True).group, position.values
    return any(
        len({walls[tile] for tile in board.diagonals(point)}) < sum(values[edge] != NO for edge in board.around(point))
        for point in {end for edge in position.having(OPEN, board.edges) for end in board.ends(edge)}
    )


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
    why = say("{0}, and also {1}", within.why, beyond.why)
    return Deduction((), why, [*within.clues, *beyond.clues], [*crosses, *within.uses, *beyond.uses])


class TwoDoors(AreaRule):
    """If two parts of the board both need the loop and only two uncrossed edges join them, the loop goes in by one
    and out by the other.
    """

    id = "two-doors"
    name = "Two doors"
    band = Band.HARD
    effort = 7
    in_what_ifs = False
    example = Example(
        "masyu",
        """
        .   .   .===.   .   .

        .   w   . x .   w   .

        .   .   .===.   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        for doors in doors_by_fence(position).values():
            for pair in combinations(doors, 2):
                side = smaller_side(position, pair[0], set(pair))
                if side and (needs := both_sides_need(position, side, position.board.ends(pair[0])[0])):
                    template = "The loop must reach {0}. It needs a way there and a way back: only {1} are left."
                    yield needs._replace(finds=pair, why=say(template, needs.why, pair))
                    break


class Chokepoint(AreaRule):
    """The loop passes through a point only once, so a single point is not enough to link two parts of the board.

    If both parts need the loop and their only links are one point and one edge, that edge is a line. If a point is
    the only link to a part that does not need the loop, the loop stays out of that part.
    """

    id = "chokepoint"
    name = "Chokepoint"
    band = Band.HARD
    effort = 9
    in_what_ifs = False
    example = Example(
        "masyu",
        """
        .   .   .===.   .   .   .

        .   .   . x .   .   .   .

        .   w   .   .   .   w   .

        .   .   .   . x .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        yield from self._last_doors(position)
        yield from self._blind_alleys(position)

    def _last_doors(self, position: Position) -> Iterator[Deduction]:
        board, walls, doors = position.board, colours(position, crosses_only=True).group, doors_by_fence(position)
        for point in board.points:
            for d, e in board.turns[:2] if position.degree[point] < 2 else ():
                for door in doors.get(frozenset((walls[point + d + e], walls[point - d - e])), ()):
                    if point in board.ends(door):
                        continue
                    side = smaller_side(position, door, {door, point + d, point - e})
                    if side and (needs := both_sides_need(position, side, point, neither=[point])):
                        template = (
                            "The loop must reach {0}. Without {1}, the only way between them is through {2}, "
                            "and the loop cannot pass there twice."
                        )
                        yield needs._replace(finds=[door], why=say(template, needs.why, door, point))

    def _blind_alleys(self, position: Position) -> Iterator[Deduction]:
        board, far_end = position.board, position.far_end
        if not _has_cut_point(position):
            return
        paths = ((point, far_end[point]) for point in board.points if far_end[point])
        for point, alley in pieces_by_cut_point([*map(board.ends, position.having(OPEN, board.edges)), *paths]):
            fence = boundary(position, alley) if point else []
            entries = [edge for edge in fence if position.values[edge] != NO]
            if not point or not entries or any(point not in board.ends(edge) for edge in entries):
                continue
            if beyond := need_beyond(position, alley | {point}, point):
                template = (
                    "{0} is the only link between the area round {1} and {2}. "
                    "The loop cannot pass there twice, which keeps it out of that area."
                )
                why = say(template, point, 2 * entries[0] - point, beyond.why)
                yield Deduction(
                    negated(entries), why, beyond.clues, [*negated(position.having(NO, fence)), *beyond.uses]
                )
