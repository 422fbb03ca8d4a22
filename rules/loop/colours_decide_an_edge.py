from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example


class ColoursDecideAnEdge(Rule):
    """An edge between inside and outside is a line. An edge with the same colour on both sides is a cross.

    The loop is the boundary of the inside. You cannot get from inside to outside without stepping over it, and stepping
    over it always changes the colour.
    """

    id = "colour-edge"
    name = "Colours decide an edge"
    family = "Colouring"
    builds_on = ("inside-outside",)
    look_for = (
        "After colouring, look for an open edge with a colour on both sides, often where two trails of colour meet."
    )
    band = Band.HARD
    effort = 6
    burden = 3
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .
                !
        .   .   .   .   .

        .   .   .   .   .
        """,
        notes=("inside r2c2", "outside r2c3"),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(edge, (edge, *board.flanks(edge)), kind=()) for edge in board.edges)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if position.values[site.at] == OPEN and len(sides := position.known(site.watch[1:])) == 2:
            unlike = (sides[0] > 0) != (sides[1] > 0)
            noted = position.not_given(sides)
            border = "" if noted == sides else "Beyond the border is outside. "
            verdict = "The loop runs wherever inside meets outside, as at {0}."
            if not unlike:
                verdict = "Both sides of {0} are {1}, and the loop runs only where inside meets outside."
            side = "inside" if sides[0] > 0 else "outside"
            why = say("{0:given}{1}{2}", noted, border, say(verdict, site.at, side))
            yield Deduction([site.at if unlike else -site.at], why, uses=sides)
