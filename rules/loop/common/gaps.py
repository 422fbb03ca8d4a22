"""Open edges that are alone on some closed fence."""

from collections.abc import Sequence

from ....puzzles.board import Place
from ....puzzles.facts import CORNER_PLANES, corner_of
from ...analysis.colouring import Groups, Hop
from ...core.position import OPEN, Moment, Position


def lone_gaps(position: Position, groups: Groups, since: Moment) -> list[Place]:
    """The open edges whose two sides are in one group: each is the only open edge on some fence."""
    values, group, around = position.values, groups.group, position.board.around
    gaps = (
        edge
        for tile in groups.moved_since(since)
        for edge in around(tile)
        if values[edge] == OPEN and group[2 * edge - tile] == group[tile]
    )
    return sorted(set(gaps))


def circles_a_point(position: Position, gap: Place, hops: Sequence[Hop]) -> bool:
    """Whether a fence crosses only the edges of one point. The rules about a point say that more simply."""
    board = position.board
    edges = [gap] if gap else []
    for hop in hops:
        if hop.clues:
            return False
        fact = abs(hop.uses[0])
        if fact < board.size:
            edges.append(fact)
        elif fact // board.size in CORNER_PLANES and not board.is_cell(point := corner_of(board, fact)[0]):
            edges += (point + way for way in corner_of(board, fact)[1:])
        else:
            return False
    return bool(edges) and any(set(edges) <= set(board.around(point)) for point in board.ends(edges[0]))
