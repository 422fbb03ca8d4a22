from collections.abc import Iterator

from ...puzzles.board import Place
from ..analysis.areas import flood, sealed_room, without_holes
from ..analysis.small_loops import need_beyond, need_within, the_rest
from ..core.deduction import Deduction, broken, negated, say
from ..core.figure import Region
from ..core.position import OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example

_LARGEST_ROOM = 120
_PARTED = "Every way out of {0} is crossed, or has two lines at one end already. Yet the loop must join {1} to {2}."


class CutOffArea(AreaRule):
    """There is only one loop. If no uncrossed route leads from an area to something that needs the loop, the loop
    stays out of that area.
    """

    id = "cut-off-area"
    name = "Cut-off area"
    family = "Connectivity"
    builds_on = ("single-door",)
    look_for = "Look for a pocket of open edges with no line in it, ringed by crosses, finished lines or the border."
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
                    why = say(
                        _PARTED,
                        Region(without_holes(position, room.points)),
                        within.why,
                        the_rest(beyond, "the rest outside"),
                    )
                    yield broken(
                        why,
                        [*within.clues, *beyond.clues],
                        [*room.uses, *within.uses, *beyond.uses],
                    )
                else:
                    region = Region(without_holes(position, room.points), say("the area round {0}", start))
                    why = say("Crosses cut {0} off from {1}, and there is only one loop.", region, the_rest(beyond))
                    edges = position.having(OPEN, (point + way for point in sorted(area) for way in board.ways[:2]))
                    yield Deduction(negated(edges), why, beyond.clues, [*room.uses, *beyond.uses])


def _more_is_open(position: Position, area: set[Place]) -> bool:
    """A quick test that spares the common case: the area is all that is left of the board."""
    ends = position.board.edge_ends
    return any(ends[edge][0] not in area for edge in position.having(OPEN, ends))
