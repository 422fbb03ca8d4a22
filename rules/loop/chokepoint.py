from collections.abc import Iterator

from ...puzzles.board import Place
from ..analysis.areas import boundary, pieces_by_cut_point
from ..analysis.colouring import colours
from ..analysis.small_loops import need_beyond, the_rest
from ..core.deduction import Deduction, Phrase, negated, say
from ..core.figure import Region, Trial, drawn
from ..core.position import NO, OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.doors import both_sides_need, doors_by_fence, smaller_side


def _has_cut_point(position: Position) -> bool:
    """Whether one wall of crosses reaches some point from two sides. That is quicker to see than the graph."""
    board, walls, values = position.board, colours(position, crosses_only=True).group, position.values
    return any(
        len({walls[tile] for tile in board.diagonals(point)}) < sum(values[edge] != NO for edge in board.around(point))
        for point in {end for edge in position.having(OPEN, board.edges) for end in board.ends(edge)}
    )


def _pinch(position: Position, side: set[Place], door: Place, point: Place) -> Phrase:
    """Why the ways into `side` at `point` are not enough without `door`."""
    others = [edge for edge in position.exits(point) if 2 * edge - point in side]
    if len(others) != 2:
        template = "Apart from {0}, the only way in or out is through {1}, and the loop cannot pass there twice."
        return say(template, door, point)
    template = (
        "The area has three doors: {0}, {1} and {2}. The last two meet at one {3}, so a line that left by one "
        "and returned by the other would never reach the rest."
    )
    noun = "cell" if position.board.is_cell(point) else "dot"
    return drawn(say(template, door, *others, noun), Trial(others, [point]))


class Chokepoint(AreaRule):
    """The loop passes through a point only once, so a single point is not enough to link two parts of the board.

    If both parts need the loop and their only links are one point and one edge, that edge is a line. If a point is
    the only link to a part that does not need the loop, the loop stays out of that part.
    """

    id = "chokepoint"
    name = "Chokepoint"
    family = "Connectivity"
    builds_on = ("two-doors", "cut-off-area")
    look_for = (
        "Look for two walls of crosses that meet at a single point, often diagonally, and pinch the board like an "
        "hourglass."
    )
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
            if position.degree[point] < 2:
                for d, e in board.turns[:2]:
                    for door in doors.get(frozenset((walls[point + d + e], walls[point - d - e])), ()):
                        if point in board.ends(door):
                            continue
                        side = smaller_side(position, door, {door, point + d, point - e})
                        if side and (needs := both_sides_need(position, side, point, neither=[point])):
                            why = say("The loop must reach {0}. {1}", needs.why, _pinch(position, side, door, point))
                            yield needs._replace(finds=[door], why=why)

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
                    "{0} is the only link between {1} and {2}. "
                    "The loop cannot pass there twice, which keeps it out of that area."
                )
                why = say(template, point, Region([2 * entries[0] - point, *sorted(alley)]), the_rest(beyond))
                yield Deduction(
                    negated(entries), why, beyond.clues, [*negated(position.having(NO, fence)), *beyond.uses]
                )
