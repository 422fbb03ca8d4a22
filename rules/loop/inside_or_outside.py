from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..analysis.colouring import OUTSIDE, Hop, colours
from ..analysis.walks import along_a_route, asides, crossings, route
from ..core.deduction import Deduction, Later, Phrase, say
from ..core.position import OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example

_LONGEST_WALK = 8


class InsideOrOutside(AreaRule):
    """The loop parts the board into an inside and an outside. Start beyond the border, which is outside, and
    switch sides at every line you step over.

    The loop is closed and never crosses itself, so every line has inside on one hand and outside on the other. A cross
    keeps you on the same side.
    """

    id = "inside-outside"
    name = "Inside or outside"
    family = "Colouring"
    builds_on = ("cut-parity",)
    look_for = (
        "Look for a trail of lines and crosses that leads in from the border towards an unfinished area. Colour along "
        "it."
    )
    in_genre = {
        "slitherlink": "In Slitherlink the cells get the colours.",
        "masyu": "In Masyu the corners between the cells get the colours. Stepping diagonally through a white pearl "
        "always crosses the loop once.",
        "yajilin": "In Yajilin the corners between the cells get the colours.",
    }
    band = Band.HARD
    effort = 6
    burden = 6
    makes_notes = True
    sweep = "Beyond the border is outside. Follow the dotted routes, changing side wherever they cross the loop."
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .
        x   |   x
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        found_notes=("inside r2c3",),
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        groups, values = colours(position), position.values
        waiting = sorted(t for t in position.having(OPEN, groups.moved_since(since)) if groups.group[t] == OUTSIDE)
        walks: dict[Place, list[Hop]] = {}
        for tile in waiting:
            for hop in groups.hops(position, tile):
                if values[hop.end] != OPEN:
                    walks[tile] = [Hop(hop.end, tile, *hop[2:])]
                    break
        queue = list(walks)
        for tile in queue:
            hops = walks[tile]
            source = hops[0].start * values[hops[0].start]
            is_inside, clues, uses = source > 0, list[Place](), [source]
            for hop in hops:
                is_inside ^= hop.odd
                clues += hop.clues
                uses += hop.uses
            yield Deduction([tile if is_inside else -tile], say("{0}", Later(_why, (hops, source))), clues, uses)
            if len(hops) < _LONGEST_WALK:
                for hop in groups.hops(position, tile):
                    if values[hop.end] == OPEN and hop.end not in walks:
                        walks[hop.end] = [*hops, hop]
                        queue.append(hop.end)


def _why(board: Board, hops: list[Hop], source: Fact) -> Phrase:
    return along_a_route(board, source, hops[-1].end, route(hops, source), crossings(hops), asides(hops))
