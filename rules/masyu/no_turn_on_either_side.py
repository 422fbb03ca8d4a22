from collections.abc import Iterator

from ...puzzles.genres.masyu import WHITE, through
from ..core.deduction import Deduction, say
from ..core.position import Position
from ..core.rule import Band, Site
from ..patterns.picture import Example
from .common.pearl_rule import NO_SIDE_EXIT, STRAIGHT_ON, WHITE_TOO, PearlRule, cannot_turn

_ON_BOTH_SIDES = {
    WHITE_TOO: "{0} are white pearls too",
    STRAIGHT_ON: "lines already lead straight on from {0}",
    NO_SIDE_EXIT: "{0} have no side exits",
}


class NoTurnOnEitherSide(PearlRule):
    """If the loop could not turn on either side of a white pearl going one way, it goes the other way.

    A white pearl needs a turn in a cell next to it. A neighbour cannot be the turn if it is white, if a line already
    leaves it straight on, or if each of its side exits is crossed out or leads to a black pearl, whose arm would bend.
    Look for a line aimed at a pair of white pearls.
    """

    id = "white-nearby-turn"
    name = "No turn on either side"
    family = "White pearls"
    builds_on = ("three-whites",)
    band = Band.MEDIUM
    effort = 3
    colour = WHITE
    example = Example(
        "masyu",
        """
        .   .   .   .   .
                !
        .---. * w * w   .
                !
        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl, board = site.at, position.board
        for way in board.ways[:2]:
            finds = through(board, pearl, board.across(way))
            if all(map(position.holds, finds)):
                continue
            if (one := cannot_turn(position, pearl, way)) and (other := cannot_turn(position, pearl, -way)):
                template = "Going {1:axis} through {0:clue}, the loop could not turn on either side: {2}."
                cells = (pearl - 2 * way, pearl + 2 * way)
                both = _ON_BOTH_SIDES.get(one.why.template) if one.why.template == other.why.template else None
                why = say(template, pearl, way, say(both, cells) if both else say("{0}, and {1}", other.why, one.why))
                yield Deduction(finds, why, [pearl, *one.clues, *other.clues], [*one.uses, *other.uses])
