"""The loop crosses any closed fence an even number of times."""

from collections.abc import Iterator

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION
from ..colouring import OUTSIDE, Groups, colours
from ..deduction import Deduction, say
from ..picture import Example
from ..position import OPEN, Moment, Position
from ..rule import AreaRule, Band
from ..walks import evidence, route

_SHORT_FENCE = 5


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


class SingleDoor(AreaRule):
    """If one open edge is the only way between two parts of the board, it is a cross: a loop that went through
    could not come back.
    """

    id = "single-door"
    name = "Single door"
    band = Band.MEDIUM
    effort = 4
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   . x .   .   .

        .   . * .   .   .

        .   . x .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        walls = colours(position, crosses_only=True)
        for door in lone_gaps(position, walls, since):
            if (hops := walls.walk(position, *position.board.flanks(door))) is not None:
                template = (
                    "Picture a closed fence across {0}, then {1}. That first edge is its only gap, and a loop that "
                    "went through could not come back."
                )
                fence = route(hops, position.board.flanks(door))
                yield evidence(hops, say(template, door, fence), [-door])


class CutParity(AreaRule):
    """The loop leaves any area as often as it enters, so it crosses a closed fence an even number of times. If only
    one edge on the fence is open, the count decides it.

    A fence may run from border to border. It may also pass anything that is crossed a known number of times: a
    white pearl, diagonally (once); a corner marked "exactly one" or "two or none"; or a domino with one shaded cell
    and a wall at each end (once).
    """

    id = "cut-parity"
    name = "Even crossings"
    band = Band.HARD
    effort = 5
    example = Example(
        "slitherlink",
        """
        .   .   .---.   .   .

        .   .   . x .   .   .

        .   .   .===.   .   .

        .   .   . x .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        groups = colours(position)
        for _, last in groups.conflicts[:1]:
            if (hops := groups.walk(position, last.start, last.end)) is not None:
                hops.append(last)
                template = (
                    "Picture a closed fence {0}. The loop crosses it {1:times}, but must leave as often as it enters."
                )
                why = say(template, route(hops), sum(hop.odd for hop in hops))
                yield evidence(hops, why, [CONTRADICTION])
        for gap in lone_gaps(position, groups, since):
            a, b = position.board.flanks(gap)
            # A long fence from border to border is easier to see with colours.
            longest = _SHORT_FENCE if groups.group[a] == OUTSIDE else len(position.board.tiles)
            if (hops := groups.walk(position, a, b, longest)) is not None:
                crossings = sum(hop.odd for hop in hops)
                template = (
                    "Picture a closed fence across {0}, then {1}. The loop must cross it an even number of times, "
                    "and apart from that first edge it crosses {2}."
                )
                count = say("{0:times}", crossings) if crossings else "nowhere"
                why = say(template, gap, route(hops, (a, b)), count)
                yield evidence(hops, why, [gap if crossings % 2 else -gap])
