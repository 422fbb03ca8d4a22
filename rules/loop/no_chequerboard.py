from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example


class NoChequerboard(Rule):
    """The four colours round a point never make a chequerboard, as four lines would meet there. So if two diagonal
    ones match and a third differs, the fourth matches the first two.
    """

    id = "no-chequers"
    name = "No chequerboard"
    family = "Colouring"
    builds_on = ("colour-edge",)
    look_for = (
        "As you colour, watch for a point with three of its four colours known, and the odd one out between the other "
        "two."
    )
    band = Band.HARD
    effort = 5
    makes_notes = True
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .

        .   .   .   .   .

        .   .   .   .   .

        .   .   .   .   .
        """,
        notes=("inside r2c2", "inside r3c3", "outside r2c3"),
        found_notes=("inside r3c2",),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(point, board.diagonals(point), kind=()) for point in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if len(blank := position.having(OPEN, site.watch)) == 1:
            values, tiles = position.values, site.watch
            index = tiles.index(blank[0])
            if values[tiles[index - 1]] == values[tiles[index - 3]] != values[tiles[index - 2]]:
                known = position.known(tiles)
                template = "{0:facts}. If inside and outside alternated round {1}, four lines would meet there."
                why = say(template, known, site.at)
                yield Deduction([blank[0] * values[tiles[index - 1]]], why, uses=known)
