"""Areas that are sealed off, or would be after one move."""

from collections.abc import Iterator

from ...puzzles.board import Place
from ..areas import boundary, flood, sealed_room
from ..deduction import Deduction, broken, negated, say
from ..guard import need_beyond, need_within
from ..picture import Example
from ..position import OPEN, YES, Moment, Position
from ..rule import AreaRule, Band

_LARGEST_ROOM = 120
_LARGEST_POCKET = 40


class CutOffArea(AreaRule):
    """There is only one loop. If no uncrossed route leads from an area to something that needs the loop, the loop
    stays out of that area.
    """

    id = "cut-off-area"
    name = "Cut-off area"
    band = Band.HARD
    effort = 5
    example = Example(
        "masyu",
        """
        .   .   . x . * .
                    *   *
        .   w   . x . * .
                    x   x
        .   .   .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, seen = position.board, set[Place]()
        for start in position.points_changed(since):
            if start in seen or position.degree[start] > 1 or not position.having(OPEN, board.around(start)):
                continue
            area, whole = flood(position, start, _LARGEST_ROOM, along_paths=True)
            seen |= area
            room = whole and _more_is_open(position, area) and sealed_room(position, area)
            if room and (beyond := need_beyond(position, room.points, start)):
                if within := need_within(position, room.points):
                    why = say("No route is left between {0} and {1}, and one loop needs both.", within.why, beyond.why)
                    yield broken(why, [*within.clues, *beyond.clues], [*room.uses, *within.uses, *beyond.uses])
                else:
                    why = say(
                        "Crosses cut the area round {0} off from {1}, and there is only one loop.", start, beyond.why
                    )
                    edges = position.having(OPEN, (point + way for point in sorted(area) for way in board.ways[:2]))
                    yield Deduction(negated(edges), why, beyond.clues, [*room.uses, *beyond.uses])


def _more_is_open(position: Position, area: set[Place]) -> bool:
    """A quick test that spares the common case: the area is all that is left of the board."""
    ends = position.board.edge_ends
    return any(ends[edge][0] not in area for edge in position.having(OPEN, ends))


class LastRoute(AreaRule):
    """There must be a loop, even if no clue asks for a line. If the crosses leave just one closed route, that is it."""

    id = "last-route"
    name = "Last route"
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 4
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .===. x .
        !   !   x
        .===. x .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board = position.board
        if board.demands or not (edges := position.having(OPEN, board.edges)) or position.having(YES, board.edges):
            return
        area = flood(position, board.ends(edges[0])[0], len(board.points))[0]
        if all(len(position.exits(point)) == 2 for point in area) and len(edges) == len(area):
            why = say("There must be a loop, and the crosses leave only one route for it.")
            yield Deduction(edges, why, uses=position.known(board.edges))


class JoiningEnds(AreaRule):
    """A rule about what one move would do: joining two ends that lie side by side."""

    band = Band.HARD
    in_what_ifs = False

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, far_end = position.board, position.far_end
        for a in filter(far_end.__getitem__, board.points):
            for edge in position.having(OPEN, board.around(a)[:2]):
                b = 2 * edge - a
                if far_end[b] and far_end[b] != a:
                    starts = [2 * e - p for p in (a, b) for e in position.having(OPEN, board.around(p)) if e != edge]
                    yield from filter(None, [self.objection(position, edge, starts)])

    def objection(self, position: Position, edge: Place, starts: list[Place]) -> Deduction | None:
        """Why `edge` is no line. `starts` are the points that the two ends could go to instead."""
        raise NotImplementedError


class EvenEnds(JoiningEnds):
    """Ends join up in pairs, so a sealed area holds an even number of them. A move that seals off an odd number is
    wrong.
    """

    id = "even-ends"
    name = "Even ends"
    effort = 8
    example = Example(
        "masyu",
        """
        .   .---. x .   .
                |
        .   .   .   .   .
                *
        .   .   .   .   .
                |
        .   . x .---.   .
        """,
    )

    def objection(self, position: Position, edge: Place, starts: list[Place]) -> Deduction | None:
        board = position.board
        filled = set(board.ends(edge))
        for start in starts:
            area, whole = flood(position, start, _LARGEST_POCKET, closed=filled)
            fence = boundary(position, area) if whole else []
            if len(entering := position.having(YES, fence)) % 2:
                ends = [next(point for point in board.ends(line) if point in area) for line in entering]
                lines = [line for point in sorted(filled) for line in position.having(YES, board.around(point))]
                template = (
                    "A line on {0} would seal off an area with an odd number of line ends ({1}), "
                    "and ends must join in pairs."
                )
                return Deduction([-edge], say(template, edge, ends), uses=[*position.known(fence), *lines])
        return None


class EndPairing(JoiningEnds):
    """The ends in a sealed area must join each other, so treat their paths as one. A move is wrong if it leaves some
    paths able to join only each other while something else still needs the loop.
    """

    id = "end-pairing"
    name = "End pairing"
    effort = 8
    example = Example(
        "masyu",
        """
        .   .---. x .   .   .
                |
        .   .   .   .   w   .
                *
        .   .   .   .   .   .
                |
        .   .---. x .   .   .
        """,
    )

    def objection(self, position: Position, edge: Place, starts: list[Place]) -> Deduction | None:
        a, b = position.board.ends(edge)
        far_a, far_b = position.far_end[a], position.far_end[b]
        for start in (far_a, *starts):
            area, whole = flood(position, start, _LARGEST_POCKET, True, {a, b}, {far_a: far_b, far_b: far_a})
            ends = [point for point in area if position.far_end[point]]
            room = sealed_room(position, area, joined=edge) if whole and ends else None
            if room and (beyond := need_beyond(position, room.points, start)):
                template = (
                    "After a line on {0}, the ends at {1} could only join each other, "
                    "closing a loop that leaves out {2}."
                )
                return Deduction(
                    [-edge], say(template, edge, ends, beyond.why), beyond.clues, [*room.uses, *beyond.uses]
                )
        return None
