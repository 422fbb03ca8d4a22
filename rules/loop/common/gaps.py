"""Open edges that are alone on some closed fence."""

from ....puzzles.board import Place
from ...analysis.colouring import Groups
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
