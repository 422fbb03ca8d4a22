from collections.abc import Iterator

from ...puzzles.board import Board
from ...puzzles.genres.genre import Genre
from ...puzzles.genres.looks import THROUGH_CENTRES
from ..analysis.small_loops import named_demand
from ..core.deduction import Deduction, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example


class TwoExits(Rule):
    """A cell that the loop must visit, and that has only two exits, uses both."""

    id = "must-visit"
    name = "Two exits"
    family = "One line"
    builds_on = ("one-way-on", "line-means-clear")
    in_genre = {
        "masyu": "In Masyu that means every pearl, but no other cell: the loop may leave those out.",
        "yajilin": "In Yajilin that means every cell that cannot be shaded.",
    }
    is_bookkeeping = True
    band = Band.EASY
    example = Example(
        "yajilin",
        """
        o===.   .
        !
        .   .   .

        .   .   .
        """,
    )

    @classmethod
    def suits(cls, genre: Genre) -> bool:
        """No one dot is ever required."""
        return genre.lattice is THROUGH_CENTRES

    def sites(self, board: Board) -> Iterator[Site]:
        required = {demand.points[0]: demand for demand in board.demands if len(demand.points) == 1}
        for point in board.points:
            if point in required or board.can_mark(point):
                yield Site(point, (point, *board.around(point)), kind=point in required, detail=required.get(point))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        point, demand, exits = site.at, site.detail, position.exits(site.at)
        if (demand or position.holds(-point)) and len(exits) == 2 and position.having(OPEN, exits):
            crosses = negated(position.having(NO, position.board.around(point)))
            drawn = ", one of them drawn already" if position.degree[point] else ""
            if demand:
                need = named_demand(position.board, demand)
                why = say("The loop must visit {0}, which has only two exits{1}.", need.why, drawn)
                yield Deduction(exits, why, need.clues, crosses)
            else:
                why = say("{0} is on the loop and has only two exits{1}.", point, drawn)
                yield Deduction(exits, why, (), [-point, *crosses])
