from collections.abc import Iterator

from ..analysis.areas import flood
from ..core.deduction import Deduction, say
from ..core.position import OPEN, YES, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example


class LastRoute(AreaRule):
    """There must be a loop, even if no clue asks for a line. If the crosses leave just one closed route, that is it."""

    id = "last-route"
    name = "Last route"
    family = "Connectivity"
    builds_on = ("clue-needs-rest", "no-early-closing")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 4
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .===. x .
        !   !   x
        .===. x .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board = position.board
        if board.demands or not (edges := position.having(OPEN, board.edges)) or position.having(YES, board.edges):
            return
        area = flood(position, board.ends(edges[0])[0], len(board.points))[0]
        if all(len(position.exits(point)) == 2 for point in area) and len(edges) == len(area):
            why = say("There must be a loop, and the crosses leave only one route for it.")
            yield Deduction(edges, why, uses=position.known(board.edges))
