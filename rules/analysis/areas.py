"""Areas that the loop cannot leave, and the marks that show it."""

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import NamedTuple

from ...puzzles.board import Place
from ...puzzles.facts import Fact
from ..core.position import NO, OPEN, YES, Position


def flood(
    position: Position,
    start: Place,
    most: int,
    along_paths: bool = False,
    closed: Set[Place] = frozenset(),
    far_ends: Mapping[Place, Place] | None = None,
) -> tuple[set[Place], bool]:
    """The points that open edges lead to from `start`, and whether that is all of them or `most` cut it short.

    It never enters `closed`. With `along_paths` it also jumps from an end to its far end, or to that in `far_ends`.
    """
    values, far_end, ways = position.values, position.far_end, position.board.ways
    reached, queue = {start}, [start]
    for point in queue:
        for way in ways:
            if values[point + way] == OPEN and (other := point + 2 * way) not in reached and other not in closed:
                reached.add(other)
                queue.append(other)
        if along_paths and (other := far_end[point]):
            other = far_ends.get(point, other) if far_ends else other
            if other not in reached:
                reached.add(other)
                queue.append(other)
        if len(queue) > most:
            return reached, False
    return reached, True


def boundary(position: Position, points: Set[Place]) -> list[Place]:
    """The edges that lead out of `points`."""
    ways = position.board.ways
    return [point + way for point in sorted(points) for way in ways if point + 2 * way not in points]


def without_holes(position: Position, points: Set[Place]) -> list[Place]:
    """An area to draw as one piece: with any settled patch that it alone borders."""
    board, area = position.board, set(points)

    def is_settled(point: Place) -> bool:
        return not position.having(OPEN, board.around(point)) and all(
            2 * line - point in points for line in position.having(YES, board.around(point))
        )

    seen = set(points)
    for start in [other for point in sorted(points) for other in board.neighbours(point) if other in board.free]:
        if start not in seen and is_settled(start):
            patch, is_hole = [start], True
            for point in patch:
                for other in board.neighbours(point):
                    if other in board.free and other not in points and other not in patch:
                        if is_settled(other):
                            patch.append(other)
                        else:
                            is_hole = False
            seen.update(patch)
            area.update(patch if is_hole else ())
    return sorted(area)


class Room(NamedTuple):
    points: set[Place]
    uses: list[Fact]


def sealed_room(position: Position, area: Iterable[Place], joined: Place | None = None) -> Room | None:
    """An area with the paths that leave it, and the marks that keep the loop in. None if there is a way out.

    `joined` is an open edge between two ends, to be taken as a line.
    """
    board, values = position.board, position.values
    filled = board.ends(joined) if joined else ()
    points, uses = set(area), dict[Fact, None]()
    queue = sorted(points)
    for point in queue:
        for edge in board.around(point):
            if values[edge] == YES or edge == joined:
                uses[edge] = None
                if 2 * edge - point not in points:
                    points.add(2 * edge - point)
                    queue.append(2 * edge - point)
    for point in queue:
        if position.degree[point] + (point in filled) < 2:
            for edge in board.around(point):
                if 2 * edge - point in points:
                    continue
                if values[edge] == NO:
                    uses[-edge] = None
                elif 2 * edge - point in filled:
                    uses.update(dict.fromkeys(position.having(YES, board.around(2 * edge - point))))
                else:
                    return None
    return Room(points, [fact for fact in uses if fact != joined])


def pieces_by_cut_point(
    links: Iterable[tuple[int, int]], alone: Iterable[int] = ()
) -> Iterator[tuple[int | None, set[int]]]:
    """The connected pieces of a graph, with None; then those that taking out one cut point leaves, with that point."""
    import networkx as nx  # slow to import, and most puzzles never get here

    graph: nx.Graph[int] = nx.Graph(links)
    graph.add_nodes_from(alone)
    yield from ((None, piece) for piece in nx.connected_components(graph))
    neighbours = {node: list(others) for node, others in graph.adjacency()}
    for point in sorted(nx.articulation_points(graph)):
        seen = {point}  # which may be linked to itself
        for start in graph[point]:
            if start not in seen:
                piece = _reachable(neighbours, start, point)
                seen |= piece
                yield point, piece


def _reachable(neighbours: Mapping[int, list[int]], start: int, avoiding: int) -> set[int]:
    """A view of the graph without one node would be ten times as slow."""
    reached, queue = {start, avoiding}, [start]
    for node in queue:
        for other in neighbours[node]:
            if other not in reached:
                reached.add(other)
                queue.append(other)
    return set(queue)
