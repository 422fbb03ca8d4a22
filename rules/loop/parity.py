from collections.abc import Iterator

from ...puzzles.facts import CONTRADICTION
from ..analysis.colouring import OUTSIDE, colours
from ..analysis.walks import asides, evidence, fence, tally
from ..core.deduction import Deduction, Later, Phrase, say
from ..core.figure import Trail
from ..core.position import Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.gaps import circles_a_point, lone_gaps

_SHORT_FENCE = 5


def crossed_oddly(trail: Trail | Later, times: Phrase | Later, aside: str) -> Phrase:
    template = "{0} splits the board, so crossings come in pairs.{2} Yet the loop crosses the fence {1}."
    return say(template, trail, times, aside)


class Parity(AreaRule):
    """The loop leaves any area as often as it enters, so it crosses a closed fence an even number of times. If only
    one edge on the fence is open, the count decides it.

    A fence may run from border to border. It may also pass anything that is crossed a known number of times.
    """

    id = "cut-parity"
    name = "Parity"
    family = "Parity"
    builds_on = ("single-door",)
    look_for = (
        "Look for a nearly finished patch with one open edge leading out. Trace a fence round it across marked edges, "
        "and count the lines."
    )
    in_genre = {
        "slitherlink": 'In Slitherlink, a corner marked "exactly one" is one crossing, and "two or none" is none.',
        "masyu": "In Masyu, going diagonally through a white pearl is one crossing.",
        "yajilin": "In Yajilin, a domino with one shaded cell and a wall at each end is one crossing.",
    }
    band = Band.HARD
    effort = 5
    burden = 12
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
                yield evidence(hops, crossed_oddly(fence(hops), tally(hops), asides(hops)), [CONTRADICTION])
        for gap in lone_gaps(position, groups, since):
            a, b = position.board.flanks(gap)
            # A long fence from border to border is easier to see with colours.
            longest = _SHORT_FENCE if groups.group[a] == OUTSIDE else len(position.board.tiles)
            if (hops := groups.walk(position, a, b, longest)) is not None and not circles_a_point(position, gap, hops):
                crossings = sum(hop.odd for hop in hops)
                template = (
                    "{1} splits the board, so crossings come in pairs.{3} "
                    "Leaving {0} aside, the loop crosses the fence {2}, and the rest of the fence is settled."
                )
                why = say(template, gap, fence(hops, gap), tally(hops), asides(hops))
                yield evidence(hops, why, [gap if crossings % 2 else -gap])
