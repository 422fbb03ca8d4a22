"""A board and what is known about it so far."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, Plane

YES, OPEN, NO = 1, 0, -1
WALL = 2
"""The value of a point that the loop cannot visit: off the board, or blocked by a clue."""


class Moment(NamedTuple):
    """A point in a position's history."""

    facts: int = 0
    changes: int = 0
    loops: int = 0


def end_signal(board: Board, point: Place) -> Place:
    """A place to watch, which changes whenever the path that ends at `point` gets a new far end."""
    return len(Plane) * board.size + point


class Position:
    """Rules read `values`, `degree` and `far_end`. Only the solver calls `add` and `restore`."""

    def __init__(self, board: Board, facts: Iterable[Fact] = ()) -> None:
        self.board = board
        stride, size = board.stride, board.size
        given = ([WALL, NO] * (stride // 2) + [NO] * stride) * (size // stride // 2)
        for places in (board.points, board.edges, board.tiles):
            for place in places:
                given[place] = OPEN
        self._given = given
        notes = [OPEN] * (2 * len(Plane) * size)
        self.values = given + notes + [value if value == WALL else -value for value in given[:0:-1]]
        """YES, NO or OPEN for every fact. The list is mirrored, so that a negative fact indexes it too."""
        self.degree = [0] * size
        """The number of lines at each point."""
        self.far_end = [0] * size
        """For a point with one line, the other end of its path; otherwise 0."""
        self.trail: list[Fact] = []
        """The known facts, in the order they were added. The border and the blocked cells are not among them."""
        self.changes: list[Place] = []
        """Each place that changed, in order, and each `end_signal`."""
        self.loops = 0
        """How many closed loops the lines make."""
        self._old_ends: list[tuple[Place, ...]] = []
        self._ends = board.edge_ends
        self._signals = end_signal(board, 0)
        for fact in facts:
            if self.values[fact] == OPEN:
                self.add(fact)

    def holds(self, fact: Fact) -> bool:
        return self.values[fact] == YES

    def is_given(self, fact: Fact) -> bool:
        """Whether the bare board settles this fact: the border, and the blocked cells."""
        return abs(fact) < self.board.size and self._given[abs(fact)] != OPEN

    def not_given(self, facts: Iterable[Fact]) -> list[Fact]:
        size, given = self.board.size, self._given
        return [fact for fact in facts if fact >= size or given[abs(fact)] == OPEN]

    def known(self, places: Iterable[Place]) -> list[Fact]:
        """The facts that are known about `places`."""
        values = self.values
        return [place * values[place] for place in places if values[place] in (YES, NO)]

    def having(self, value: int, places: Iterable[Place]) -> list[Place]:
        values = self.values
        return [place for place in places if values[place] == value]

    def undecided(self) -> list[Place]:
        """The edges and the shadable cells that are still open."""
        return self.having(OPEN, self.board.markable)

    def exits(self, point: Place) -> list[Place]:
        """The edges at a point that are not crosses."""
        values = self.values
        return [edge for edge in self.board.around(point) if values[edge] != NO]

    def path_from(self, start: Place) -> tuple[list[Place], Place]:
        """The lines that lead on from `start`, and the point at which they stop, branch or come back."""
        values, degree, ways = self.values, self.degree, self.board.ways
        lines: list[Place] = []
        point, back = start, 0
        while not lines or (degree[point] == 2 and point != start):
            for way in ways:
                if way != back and values[point + way] == YES:
                    lines.append(point + way)
                    point, back = point + 2 * way, -way
                    break
            else:
                break
        return lines, point

    def points_changed(self, since: Moment) -> Collection[Place]:
        """The points whose marks, or whose path's far end, are newer than `since`. From the start, all of them."""
        board, points = self.board, dict[Place, None]()
        if not since.facts:
            return board.points
        ends, free, signals = self._ends, board.free, self._signals
        for place in self.changes[since.changes :]:
            if place in ends:
                a, b = ends[place]
                points[a] = points[b] = None
            elif place >= signals:
                points[place - signals] = None
            elif place in free:
                points[place] = None
        return points

    def add(self, fact: Fact) -> None:
        """Record a fact that is still open."""
        values = self.values
        values[fact], values[-fact] = YES, NO
        self.trail.append(fact)
        self.changes.append(abs(fact))
        if fact in self._ends:
            self._join(*self._ends[fact])

    def now(self) -> Moment:
        return Moment(len(self.trail), len(self.changes), self.loops)

    def restore(self, moment: Moment) -> None:
        """Take back everything added since `moment`."""
        facts, changes, self.loops = moment
        values, degree, far_end, old_ends = self.values, self.degree, self.far_end, self._old_ends
        ends = self._ends
        for fact in reversed(self.trail[facts:]):
            values[fact] = values[-fact] = OPEN
            if fact in ends:
                a, b = ends[fact]
                degree[a] -= 1
                degree[b] -= 1
                end_a, end_b, far_end[end_a], far_end[end_b], far_end[a], far_end[b] = old_ends.pop()
        del self.trail[facts:], self.changes[changes:]

    def _join(self, a: Place, b: Place) -> None:
        degree, far_end = self.degree, self.far_end
        end_a, end_b = far_end[a] or a, far_end[b] or b
        self._old_ends.append((end_a, end_b, far_end[end_a], far_end[end_b], far_end[a], far_end[b]))
        degree[a] += 1
        degree[b] += 1
        far_end[a] = far_end[b] = 0
        if degree[a] > 2 or degree[b] > 2:
            far_end[end_a] = far_end[end_b] = 0
        elif end_a == b:
            self.loops += 1
            self.changes.append(self._signals + a)
        else:
            far_end[end_a], far_end[end_b] = end_b, end_a
            self.changes += (self._signals + end_a, self._signals + end_b)
