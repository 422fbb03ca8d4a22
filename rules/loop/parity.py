from collections.abc import Iterator

from ...puzzles.facts import CONTRADICTION
from ..analysis.colouring import OUTSIDE, colours
from ..analysis.walks import evidence, route
from ..core.deduction import Deduction, say
from ..core.position import Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.gaps import circles_a_point, lone_gaps

_SHORT_FENCE = 5


class Parity(AreaRule):
    """The loop leaves any area as often as it enters, so it crosses a closed fence an even number of times. If only
    one edge on the fence is open, the count decides it.

    A fence may run from border to border. It may also pass anything that is crossed a known number of times: a
    white pearl, diagonally (once); a corner marked "exactly one" or "two or none"; or a domino with one shaded cell
    and a wall at each end (once).
    """

    id = "cut-parity"
    name = "Parity"
    family = "Parity"
    builds_on = ("single-door",)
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
                if circles_a_point(position, 0, hops):
                    break
                template = (
                    "Picture a closed fence {0}. The loop crosses it {1:times}, but must leave as often as it enters."
                )
                why = say(template, route(hops), sum(hop.odd for hop in hops))
                yield evidence(hops, why, [CONTRADICTION])
        for gap in lone_gaps(position, groups, since):
            a, b = position.board.flanks(gap)
            # A long fence from border to border is easier to see with colours.
            longest = _SHORT_FENCE if groups.group[a] == OUTSIDE else len(position.board.tiles)
            if (hops := groups.walk(position, a, b, longest)) is not None and not circles_a_point(position, gap, hops):
                crossings = sum(hop.odd for hop in hops)
                template = (
                    "Picture a closed fence across {0}, then {1}. The loop must cross it an even number of times, "
                    "and apart from that first edge it crosses {2}."
                )
                count = say("{0:times}", crossings) if crossings else "nowhere"
                why = say(template, gap, route(hops, (a, b)), count)
                yield evidence(hops, why, [gap if crossings % 2 else -gap])
